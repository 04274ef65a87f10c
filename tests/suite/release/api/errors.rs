use std::collections::HashSet;
use std::io;

use mazekit::{Error, ErrorKind, Format, Generator, Measure, Reader};

use super::{Plain, cloned, small_maze};

fn boxed(error: impl Plain + std::error::Error) -> Box<dyn std::error::Error + Send + Sync> {
    error.into()
}

#[test]
fn each_kind_of_error_keeps_its_cause() {
    let kind: fn(&Error) -> ErrorKind = Error::kind;
    let from_io: fn(io::Error) -> Error = Error::from;
    let hexagons = Generator::new(3, 3).shape(mazekit::Shape::Hex).generate().unwrap();
    let errors = [
        (ErrorKind::Io, from_io(io::Error::other("unplugged"))),
        (ErrorKind::Io, Format::Grid.write(small_maze(), &mut [0; 4][..]).unwrap_err()),
        (ErrorKind::Input, Reader::new().read(io::empty()).unwrap_err()),
        (
            ErrorKind::Ambiguous,
            Reader::new().read("0 1 1 0\n1 0 0 1\n1 0 0 1\n0 1 1 0".as_bytes()).unwrap_err(),
        ),
        (ErrorKind::Usage, small_maze().with_ends((9, 9), []).unwrap_err()),
        (ErrorKind::Unsupported, hexagons.to_tiles().unwrap_err()),
        (ErrorKind::Limit, Generator::new(usize::MAX, 2).generate().unwrap_err()),
        (ErrorKind::Exhausted, Generator::new(2, 2).require(Measure::Loops, 1..=1).generate().unwrap_err()),
    ];
    let kinds: HashSet<ErrorKind> = errors.iter().map(|&(expected, _)| cloned(&expected)).collect();
    assert_eq!(kinds.len(), 7);
    for (expected, error) in errors {
        assert_eq!(kind(&error), expected, "{error}");
        assert!(!boxed(error).to_string().is_empty());
    }
}

#[test]
fn an_error_knows_its_place() {
    let [line, column]: [fn(&Error) -> Option<usize>; 2] = [Error::line, Error::column];
    let error = Reader::new().format(Format::Edges).read("S A 1\nA E x".as_bytes()).unwrap_err();
    assert_eq!((line(&error), column(&error)), (Some(2), Some(5)));
    let error = Error::from(io::Error::other("unplugged"));
    assert_eq!((line(&error), column(&error)), (None, None));
    assert!(error.to_string().contains("unplugged"));
}
