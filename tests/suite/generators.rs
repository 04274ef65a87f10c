use std::collections::HashMap;

use mazekit::{Algorithm, Difficulty, Ends, ErrorKind, Format, Generator, Mask, Maze, Measure, Shape, Stats};

use crate::oracle::{SHAPES, distances, fewest_steps, is_spanning_tree, maze, text_of, written};

const ROW_ALGORITHMS: [Algorithm; 4] =
    [Algorithm::Eller, Algorithm::Sidewinder, Algorithm::BinaryTree, Algorithm::Division];

/// These have their tests under `kinds`.
const OWN_KINDS: [Algorithm; 3] = [Algorithm::Rooms, Algorithm::Caves, Algorithm::Contest];

fn fitting_pairs() -> impl Iterator<Item = (Algorithm, Shape)> {
    let pairs = Algorithm::all()
        .filter(|algorithm| !OWN_KINDS.contains(algorithm))
        .flat_map(|algorithm| SHAPES.iter().map(move |&shape| (algorithm, shape)));
    pairs.filter(|(algorithm, shape)| {
        *shape == Shape::Square || !ROW_ALGORITHMS.contains(algorithm) && *algorithm != Algorithm::Scatter
    })
}

fn perfect_pairs() -> impl Iterator<Item = (Algorithm, Shape)> {
    fitting_pairs().filter(|(algorithm, _)| *algorithm != Algorithm::Scatter)
}

fn dead_ends(maze: &Maze) -> usize {
    maze.cells().filter(|&cell| maze.neighbours(cell).count() == 1).count()
}

#[test]
fn every_algorithm_spans_every_shape_that_it_fits() {
    for (algorithm, shape) in perfect_pairs() {
        for (width, height) in [
            (1, 1),
            (2, 1),
            (1, 2),
            (1, 9),
            (31, 2),
            (32, 3),
            (33, 3),
            (63, 4),
            (64, 5),
            (65, 3),
            (129, 2),
            (3, 65),
            (300, 300),
        ] {
            // A round maze of 170 rings has about as many cells as a square of 300.
            let height = if shape == Shape::Round { height.min(170) } else { height };
            match Generator::new(width, height).shape(shape).algorithm(algorithm).seed(5).generate() {
                Ok(maze) => assert!(is_spanning_tree(&maze), "{algorithm} {shape} {width}x{height}"),
                Err(_) => assert_eq!((shape, width), (Shape::Triangle, 1)),
            }
        }
    }
}

#[test]
fn masks_are_spanned_or_refused_but_never_hang() {
    let masks =
        ["###\n# #\n###", "## #\n## #", "#####\n    #\n#####\n#    \n#####", " # \n###\n # ", "#\n\n    #"];
    for ((algorithm, shape), text) in perfect_pairs().flat_map(|pair| masks.map(|text| (pair, text))) {
        for (side, ends) in [5, 12, 63, 64, 65, 9].into_iter().zip(Ends::all()) {
            let generator = Generator::new(side, side).shape(shape).algorithm(algorithm).ends(ends).seed(1);
            match generator.mask(Mask::read(text.as_bytes()).unwrap()).generate() {
                Ok(maze) => assert!(
                    is_spanning_tree(&maze) && fewest_steps(&maze).is_some(),
                    "{algorithm} {shape} {side} {text:?}"
                ),
                Err(error) => assert!(
                    ROW_ALGORITHMS.contains(&algorithm) && error.to_string().contains("wilson"),
                    "{error}"
                ),
            }
        }
    }
    assert!(Generator::new(5, 5).mask(Mask::new(2, 2, |_| false).unwrap()).generate().is_err());
    assert!(is_spanning_tree(&Generator::new(1, 100_000).algorithm(Algorithm::Wilson).generate().unwrap()));
}

/// The figures are W. Pullen's.
#[test]
fn dead_end_shares_match_the_published_ones() {
    use Algorithm::*;
    let published = [
        (Backtracker, 10.0),
        (HuntAndKill, 10.2),
        (BinaryTree, 25.0),
        (Sidewinder, 27.7),
        (Wilson, 29.4),
        (AldousBroder, 29.4),
        (Kruskal, 30.5),
        (Prim, 35.5),
    ];
    for (algorithm, percent) in published {
        let total: usize = (0..5)
            .map(|seed| {
                dead_ends(&Generator::new(100, 100).algorithm(algorithm).seed(seed).generate().unwrap())
            })
            .sum();
        let share = total as f64 / 500.0;
        assert!(
            (share - percent).abs() < if algorithm == HuntAndKill { 1.5 } else { 1.0 },
            "{algorithm}: {share}"
        );
    }
}

#[test]
fn random_walks_hit_the_192_mazes_of_3x3_uniformly() {
    let chi_squared = |algorithm| {
        let mut counts: HashMap<Vec<u8>, f64> = HashMap::new();
        for seed in 0..192 * 200 {
            *counts
                .entry(written(
                    Format::WallBits,
                    Generator::new(3, 3).algorithm(algorithm).seed(seed).generate().unwrap(),
                ))
                .or_default() += 1.0;
        }
        assert_eq!(counts.len(), 192);
        counts.values().map(|count| (count - 200.0).powi(2) / 200.0).sum::<f64>()
    };
    // With 191 degrees of freedom, 257 is passed once in a thousand. Kruskal shows that the test can fail.
    assert!(chi_squared(Algorithm::Wilson) < 257.0);
    assert!(chi_squared(Algorithm::AldousBroder) < 257.0);
    assert!(chi_squared(Algorithm::Kruskal) > 257.0);
}

#[test]
fn braiding_removes_its_share_of_dead_ends() {
    for &shape in SHAPES {
        let [none, half, all] = [0.0, 0.5, 1.0]
            .map(|share| Generator::new(30, 30).shape(shape).braid(share).seed(2).generate().unwrap());
        assert!(dead_ends(&half).abs_diff(dead_ends(&none) / 2) <= 2, "{shape}");
        // A triangle in a corner has only one neighbour.
        let in_corner =
            |(row, column): (usize, usize)| shape == Shape::Triangle && row % 29 == 0 && column % 29 == 0;
        assert!(all.cells().all(|cell| all.neighbours(cell).count() > 1 || in_corner(cell)), "{shape}");
    }
}

#[test]
fn ends_are_placed_as_asked() {
    let round = Generator::new(7, 7).shape(Shape::Round).generate().unwrap();
    assert_eq!((round.start().unwrap().0, round.ends().collect::<Vec<_>>()), (6, vec![(0, 0)]));
    assert_eq!(round.walls(round.start().unwrap()).next(), Some(false));

    let far = Generator::new(9, 7).ends(Ends::Farthest).seed(3).generate().unwrap();
    assert_eq!(fewest_steps(&far), far.cells().flat_map(|cell| distances(&far, cell).into_values()).max());
    for &shape in SHAPES {
        assert_eq!(Generator::new(8, 8).shape(shape).exits(4).seed(1).generate().unwrap().ends().count(), 4);
    }
    assert_eq!(Generator::new(2, 2).exits(99).generate().unwrap_err().kind(), ErrorKind::Usage);
}

#[test]
fn a_solvable_scatter_has_a_path_at_any_density() {
    for density in [0.3, 0.6, 1.0] {
        assert!(
            fewest_steps(
                &Generator::new(30, 20)
                    .algorithm(Algorithm::Scatter)
                    .density(density)
                    .solvable(true)
                    .seed(1)
                    .generate()
                    .unwrap()
            )
            .is_some()
        );
    }
}

#[test]
fn demands_are_met_or_reported_with_the_range_seen() {
    let generator = Generator::new(8, 8).seed(1);
    let found = generator.clone().require(Measure::SolutionSteps, 50..=60).generate().unwrap();
    assert!((50..=60).contains(&fewest_steps(&found).unwrap()));
    assert_eq!(generator.clone().seed(found.seed().unwrap()).generate().unwrap(), found);

    let levels = Difficulty::all().map(|level| {
        Stats::of(generator.clone().difficulty(level).generate().unwrap()).get(Measure::Difficulty)
    });
    assert!(levels.collect::<Vec<_>>().is_sorted_by(|a, b| a < b));
    let error = Generator::new(4, 4).require(Measure::Cells, 1..=3).generate().unwrap_err();
    assert!(error.kind() == ErrorKind::Exhausted && error.to_string().contains("seen 16..16"), "{error}");
}

#[test]
fn stats_match_a_count_by_hand() {
    let cells = maze("+-+-+-+-+\n         \n+ +-+ +-+\n|   | | |\n+ +-+-+-+\n| |     |\n+-+-+-+-+");
    for maze in [cells.to_tiles().unwrap(), cells] {
        let stats = Stats::of(maze);
        // Wrong turns of depth 2 and 1 count 2 and 1. Two rooms are shut off. The search pushes S, G1, G2,
        // the dead end below that, and E, and pops the dead end. Of the path's four cells, the inner two
        // are central.
        assert_eq!(
            Measure::all().map(|measure| stats.get(measure).unwrap()).collect::<Vec<_>>(),
            [12, 6, 3, 11, 0, 3, 3, 2, 2, 3, 0, 6, 50]
        );
    }
}

/// A change here breaks every stored seed. Lines are only ever added, for new algorithms and options.
#[test]
fn seeds_give_the_same_mazes_for_good() {
    let hash = |maze: Maze| {
        let rows = text_of(Format::Json, &maze).split_once("\"rows\"").unwrap().1.to_owned();
        let text = format!("{:?} {:?} {rows}", maze.start(), maze.ends().collect::<Vec<_>>());
        text.bytes().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        })
    };
    let base = |shape| Generator::new(70, 9).shape(shape).seed(2026);
    let mut cases: Vec<_> = fitting_pairs()
        .map(|(algorithm, shape)| (format!("{algorithm} {shape}"), base(shape).algorithm(algorithm)))
        .collect();
    cases.extend(
        Ends::all().map(|ends| (format!("ends {ends}"), base(Shape::Square).ends(ends).exits(3).braid(0.4))),
    );
    cases.extend(
        Difficulty::all().map(|level| (format!("difficulty {level}"), base(Shape::Square).difficulty(level))),
    );
    cases.extend(SHAPES.iter().map(|&shape| {
        (format!("mask {shape}"), base(shape).mask(Mask::read("###\n# #\n###".as_bytes()).unwrap()))
    }));
    for algorithm in OWN_KINDS.into_iter().chain([Algorithm::Prim, Algorithm::Scatter]) {
        let generator = Generator::new(70, 30).algorithm(algorithm).seed(2026);
        cases.push((format!("{algorithm} unsolvable"), generator.clone().unsolvable(true)));
        cases.extend(OWN_KINDS.contains(&algorithm).then(|| (algorithm.to_string(), generator.clone())));
        cases.extend(
            (algorithm != Algorithm::Contest)
                .then(|| (format!("{algorithm} chosen"), generator.start("0,9"))),
        );
    }
    let parts = || Mask::read("##..##\n##...#\n......\n..###.".as_bytes()).unwrap();
    for &shape in SHAPES {
        let large = || Generator::new(70, 30).shape(shape).seed(2026);
        cases.push((format!("parts {shape}"), large().mask(parts()).keep_proportions(true)));
        cases.push((format!("text {shape}"), large().text("Zoë\ni8")));
    }
    cases.extend(
        mazekit::Outline::all().map(|outline| {
            (format!("outline {outline}"), Generator::new(60, 60).outline(outline).seed(2026))
        }),
    );
    cases.push(("solution picture".to_owned(), Generator::new(36, 24).solution_picture(parts()).seed(2026)));
    cases.extend(SHAPES.iter().map(|&shape| (format!("terrain {shape}"), base(shape).terrain(9))));
    cases.push((
        "large kruskal".to_owned(),
        Generator::new(700, 700).algorithm(Algorithm::Kruskal).seed(2026),
    ));
    let mut lines: Vec<String> = cases
        .into_iter()
        .map(|(name, generator)| format!("{name} {:016x}", hash(generator.generate().unwrap())))
        .collect();
    let cheese = crate::oracle::graph(include_str!("../../samples/cheese.txt"));
    lines.push(format!("laid out {:016x}", hash(cheese.to_maze(2026).unwrap())));
    let knot = crate::oracle::graph("source,target\nS,a\na,x\na,y\na,z\nb,x\nb,y\nb,z\nc,x\nc,y\nc,z\nz,E");
    lines.push(format!("laid out as a weave {:016x}", hash(knot.to_maze(2026).unwrap())));
    let pinned: Vec<&str> = include_str!("../stored/seeds.txt").lines().collect();
    lines.retain(|line| !pinned.contains(&&**line));
    assert!(lines.is_empty(), "not in tests/stored/seeds.txt:\n{}\n", lines.join("\n"));
}
