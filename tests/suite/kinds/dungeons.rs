//! Rooms and caves.

use mazekit::{
    Algorithm, Animation, Ends, Format, Generator, Mask, Maze, Picture, Position, Reader, Renderer,
};
use serde_json::{Value, json};

use crate::oracle::{distances, fewest_steps, text_of, written};

const DUNGEONS: [Algorithm; 2] = [Algorithm::Rooms, Algorithm::Caves];

fn is_connected(maze: &Maze) -> bool {
    distances(maze, maze.start().unwrap()).len() == maze.cells().count()
}

fn gaps(maze: &Maze) -> Vec<Position> {
    maze.cells()
        .filter(|&(row, column)| row % (maze.height() - 1) == 0 || column % (maze.width() - 1) == 0)
        .collect()
}

fn usual(algorithm: Algorithm, seed: u64) -> Generator {
    Generator::new(61, 41).algorithm(algorithm).seed(seed)
}

#[test]
fn all_floor_is_connected_at_any_size() {
    let sides = [1, 2, 3, 4, 5, 6, 9, 16, 63, 64];
    for algorithm in DUNGEONS {
        for (seed, (width, height)) in
            (0..).zip(sides.into_iter().flat_map(|width| sides.map(|height| (width, height))))
        {
            let maze = Generator::new(width, height).algorithm(algorithm).seed(seed).generate().unwrap();
            assert_eq!((maze.is_tiles(), maze.width(), maze.height()), (true, width, height));
            assert!(is_connected(&maze) && fewest_steps(&maze).is_some(), "{algorithm} {width}x{height}");
            assert!(width.min(height) < 3 || gaps(&maze).is_empty(), "{algorithm} {width}x{height}");
        }
    }
}

#[test]
fn rooms_are_apart_and_joined_by_corridors_with_loops() {
    for seed in 0..10 {
        let maze = usual(Algorithm::Rooms, seed).generate().unwrap();
        let rooms_at = |(row, column): Position| {
            maze.rooms().filter(|(rows, columns)| rows.contains(&row) && columns.contains(&column)).count()
        };
        let area: usize = maze.rooms().map(|(rows, columns)| rows.len() * columns.len()).sum();
        assert!(maze.rooms().count() >= 10);
        assert_eq!(maze.cells().filter(|&tile| rooms_at(tile) == 1).count(), area);
        assert!(maze.cells().all(|tile| maze.neighbours(tile).count() > 1));
        assert!(maze.ends().chain(maze.start()).all(|tile| rooms_at(tile) == 1));
        // Euler's formula, less the loops that each room has within itself.
        let links = maze.cells().map(|tile| maze.neighbours(tile).count()).sum::<usize>() / 2;
        let within: usize = maze.rooms().map(|(rows, columns)| (rows.len() - 1) * (columns.len() - 1)).sum();
        assert!(
            (2..=maze.rooms().count()).contains(&(links + 1 - maze.cells().count() - within)),
            "seed {seed}"
        );
    }
}

#[test]
fn caves_are_wide_and_fill_about_half() {
    for seed in 0..10 {
        let maze = usual(Algorithm::Caves, seed).generate().unwrap();
        let floor = maze.cells().count();
        assert!((30..70).contains(&(100 * floor / (61 * 41))), "{floor}");
        assert!(2 * maze.cells().filter(|&tile| maze.neighbours(tile).count() == 4).count() > floor);
    }
}

#[test]
fn floor_keeps_to_a_mask() {
    let is_inside = |(row, column): Position| !(10..30).contains(&row) || !(15..45).contains(&column);
    for (algorithm, seed) in
        DUNGEONS.into_iter().flat_map(|algorithm| (0..5).map(move |seed| (algorithm, seed)))
    {
        let maze = usual(algorithm, seed).mask(Mask::new(61, 41, is_inside).unwrap()).generate().unwrap();
        assert!(
            is_connected(&maze) && maze.cells().all(is_inside) && maze.cells().count() > 300,
            "{algorithm}"
        );
        let thread = Mask::new(61, 41, |(row, _)| row == 2).unwrap();
        assert!(is_connected(&usual(algorithm, seed).mask(thread).generate().unwrap()));
    }
}

#[test]
fn tunnels_lead_to_openings_and_to_chosen_tiles() {
    for (algorithm, seed) in
        DUNGEONS.into_iter().flat_map(|algorithm| (0..5).map(move |seed| (algorithm, seed)))
    {
        let base = usual(algorithm, seed);
        for generator in [
            base.clone().ends(Ends::Sides),
            base.clone().ends(Ends::Openings),
            base.clone().start("0,7").end("20,60"),
        ] {
            let maze = generator.generate().unwrap();
            let mut ends: Vec<Position> = maze.ends().chain(maze.start()).collect();
            ends.sort_unstable();
            assert!(is_connected(&maze) && gaps(&maze) == ends, "{generator:?}");
            assert!(gaps(&generator.closed(true).generate().unwrap()).is_empty());
        }
        let maze = base.start("2,2").end("40,60").generate().unwrap();
        assert!(is_connected(&maze) && maze.start() == Some((2, 2)) && maze.ends().eq([(40, 60)]));
    }
}

#[test]
fn the_document_and_tiled_keep_the_rooms() {
    let maze = usual(Algorithm::Rooms, 1).generate().unwrap();
    let read = |bytes: &[u8]| Reader::new().read_maze(bytes);
    for format in [Format::Json, Format::Yaml] {
        assert!(read(&written(format, &maze)).unwrap().rooms().eq(maze.rooms()));
    }
    let mut document: Value = serde_json::from_str(&text_of(Format::Json, &maze)).unwrap();
    assert_eq!(document["version"], 2);
    document["rooms"][0]["width"] = u64::MAX.into();
    assert!(read(document.to_string().as_bytes()).unwrap_err().to_string().contains("the room at"));

    let (map, xml): (Value, _) =
        (serde_json::from_str(&text_of(Format::Tiled, &maze)).unwrap(), text_of(Format::Tmx, &maze));
    assert_eq!(map["nextobjectid"], maze.rooms().count() + 3);
    for (index, (rows, columns)) in maze.rooms().enumerate() {
        let [x, y, width, height] =
            [columns.start, rows.start, columns.len(), rows.len()].map(|tiles| 16 * tiles);
        let object = &map["layers"][2]["objects"][index];
        assert_eq!(
            json!(["type", "x", "y", "width", "height"].map(|key| &object[key])),
            json!(["room", x, y, width, height])
        );
        assert!(xml.contains(&format!(r#"type="room" x="{x}" y="{y}" width="{width}" height="{height}""#)));
    }
    for format in [Format::Tiled, Format::Tmx] {
        assert_eq!(read(&written(format, &maze)).unwrap(), maze);
    }
}

#[test]
fn the_record_makes_each_kind_again_for_a_film() {
    let small = |algorithm| Generator::new(10, 8).algorithm(algorithm).seed(1);
    for generator in [
        small(Algorithm::Rooms).ends(Ends::Sides),
        small(Algorithm::Caves),
        small(Algorithm::Contest),
        small(Algorithm::Prim).start("0,3,N").unsolvable(true),
    ] {
        let stored =
            Reader::new().read_maze(&written(Format::Json, generator.generate().unwrap())[..]).unwrap();
        Renderer::new()
            .cell(4)
            .animate(Animation::Generate)
            .render(&stored, Picture::Gif, &mut Vec::new())
            .unwrap();
    }
}
