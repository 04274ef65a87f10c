//! Damaged and hostile files get an error, never a panic or a hang.

use mazekit::{ErrorKind, Format, Generator, Reader, Solver};
use proptest::prelude::*;

use crate::oracle::{seeded, written};

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn damaged_files_never_panic(
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..4, any::<u8>()), 1..5),
        seed in 0..50_u64,
    ) {
        let maze = Generator::new(3, 3).seed(seed).ends(mazekit::Ends::Random).generate().unwrap();
        for format in Format::all().filter(|format| format.is_readable() && format.is_writable()) {
            // A damaged picture may be traced, which takes a thousand times as long as any text.
            if seed % 10 > 0 && matches!(format, Format::Png | Format::Gif | Format::Jpeg) {
                continue;
            }
            let mut bytes = written(format, &maze);
            for &(at, kind, byte) in &edits {
                let at = at.index(bytes.len().max(1)).min(bytes.len());
                match kind {
                    0 => bytes.truncate(at),
                    1 => bytes.insert(at, byte),
                    2 => bytes.insert(at, b"0129 \n,+-|#[{\"SE"[usize::from(byte) % 16]),
                    _ => drop(bytes.drain(at..bytes.len().min(at + usize::from(byte) % 9))),
                }
            }
            for reader in [Reader::new(), Reader::new().format(format)] {
                match reader.read(&bytes[..]) {
                    Ok(puzzle) => prop_assert!(Solver::new().solve(puzzle).is_ok()),
                    Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
                }
            }
        }
    }

    #[test]
    fn random_bytes_are_refused(
        // A binary micromouse file has 256 bytes and no signature.
        bytes in prop_oneof![256..=256_usize, 20..2000_usize]
            .prop_flat_map(|length| prop::collection::vec(any::<u8>(), length)),
    ) {
        prop_assert!(Reader::new().read(&bytes[..]).is_err());
    }
}

pub fn hostile_files() -> Vec<(Vec<u8>, &'static str)> {
    let brackets = "[".repeat(200_000);
    let bomb: String = (1..30)
        .map(|level| format!("a{level}: &a{level} [*a{0}, *a{0}, *a{0}, *a{0}]\n", level - 1))
        .collect();
    let npy = |shape| {
        [
            &b"\x93NUMPY\x01\x00\x50\x00"[..],
            format!("{:80}", format!("{{'descr': '|u1', 'fortran_order': False, 'shape': ({shape}), }}"))
                .as_bytes(),
        ]
        .concat()
    };
    let png = |side: u32| {
        let mut bytes = Vec::new();
        png::Encoder::new(&mut bytes, side, side)
            .write_header()
            .unwrap()
            .write_chunk(png::chunk::IDAT, &[0; 9])
            .unwrap();
        bytes
    };
    let bmp = [&b"BM\0\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0\x20\x4e\0\0\x20\x4e\0\0\x01\0\x18\0"[..], &[0; 40]]
        .concat();
    vec![
        ("4000000000\n1 1\n1 1\nSE".into(), "claims"),
        ("type octile\nheight 3000000000\nwidth 3000000000\nmap\n..".into(), "claims"),
        (npy("3000000000, 3000000000"), "limit"),
        (npy("30000, 30000"), "claims"),
        (png(2_000_000_000), "limit"),
        (png(39_000), "claims"),
        (bmp, "100 megapixels"),
        (brackets.clone().into(), "64 levels"),
        (format!("{{\"nodes\": {brackets}").into(), "64 levels"),
        (format!("format: mazekit-maze\nrows: {brackets}").into(), "64 levels"),
        (format!("format: mazekit-maze\nrows:\n{}x", "- ".repeat(200_000)).into(), "64 levels"),
        (format!("a0: &a0 [x]\n{bomb}").into(), "aliases"),
        (format!("format: mazekit-maze\nrows: {}", "x".repeat(16 << 20)).into(), "16 MiB"),
        ("{\"format\": \"mazekit-maze\", \"version\": 99}".into(), "newer"),
    ]
}

#[test]
fn limits_are_named() {
    for (bytes, expected) in hostile_files() {
        let error = Reader::new().read(&bytes[..]).unwrap_err().to_string();
        assert!(error.contains(expected), "{expected}: {error}");
    }
    for (width, height) in [(1_000_000, 1_000_000), (usize::MAX, 2), (33_167, 33_167), (400_000_001, 1)] {
        assert_eq!(Generator::new(width, height).generate().unwrap_err().kind(), ErrorKind::Limit);
    }
    let vast = Generator::new(20_001, 20_000);
    for (options, expected) in [
        (vast.clone().algorithm(mazekit::Algorithm::Kruskal), "400 million cells for kruskal"),
        (vast.clone().braid(0.5), "400 million cells with `braid`"),
        (vast.shape(mazekit::Shape::Hex), "400 million cells; use"),
        (Generator::new(40_002, 40_000).algorithm(mazekit::Algorithm::Scatter), "400 million cells; use"),
    ] {
        let error = options.generate().unwrap_err();
        assert!(error.kind() == ErrorKind::Limit && error.to_string().contains(expected), "{error}");
    }
    let large = Generator::new(400, 400).generate().unwrap();
    assert!(Format::Matrix.write(&large, Vec::new()).unwrap_err().to_string().contains("`to: edges`"));
    let render = |cell, picture| {
        mazekit::Renderer::new().cell(cell).render(&large, picture, Vec::new()).unwrap_err().kind()
    };
    assert_eq!(render(101, mazekit::Picture::Png), ErrorKind::Limit);
}
