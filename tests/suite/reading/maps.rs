//! Tiled and Moving AI maps.

use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use mazekit::{Maze, Reader};
use ruzstd::encoding::{CompressionLevel, compress_to_vec};

const WALL_TILE: &str =
    r#"<tileset firstgid="1" tilewidth="10" tileheight="10"><tile id="1" type="wall"/></tileset>"#;

/// A map of 4 by 2 tiles.
fn tmx(inside: &str) -> String {
    format!(
        r#"<map orientation="orthogonal" width="4" height="2" tilewidth="10" tileheight="10">{inside}</map>"#
    )
}

fn layer(name: &str, numbers: &str) -> String {
    format!(r#"<layer name="{name}"><data encoding="csv">{numbers}</data></layer>"#)
}

fn drawing(maze: &Maze) -> String {
    let row =
        |row| (0..maze.width()).map(|column| if maze.is_floor((row, column)) { '.' } else { '#' }).collect();
    (0..maze.height()).map(row).collect::<Vec<String>>().join("/")
}

#[track_caller]
fn check(text: &str, walls: &str, warning: Option<&str>) {
    let reader = Reader::new();
    assert_eq!(drawing(&reader.read_maze(text.as_bytes()).unwrap()), walls, "{text}");
    let notes = reader.read_with_notes(text.as_bytes()).unwrap().1.join("\n");
    assert!(warning.map_or(!notes.contains("warning"), |words| notes.contains(words)), "{notes}");
}

#[test]
fn every_encoding_gives_the_same_tiles() {
    let numbers = [1, 2, 1, 1, 1, 1, 0xa000_0002_u32, 1];
    let bytes = numbers.map(u32::to_le_bytes).concat();
    let (mut zlib, mut gzip) =
        (ZlibEncoder::new(vec![], Compression::fast()), GzEncoder::new(vec![], Compression::fast()));
    zlib.write_all(&bytes).and(gzip.write_all(&bytes)).unwrap();
    let zstd = compress_to_vec(&bytes[..], CompressionLevel::Fastest);
    for (name, packed) in
        [("zlib", zlib.finish().unwrap()), ("gzip", gzip.finish().unwrap()), ("zstd", zstd), ("", bytes)]
    {
        let data = format!(
            "<data encoding='base64' compression='{name}'>\n {}\n</data>",
            BASE64_STANDARD.encode(packed)
        );
        check(&tmx(&format!("{WALL_TILE}<layer>{data}</layer>")), ".#../..#.", None);
    }
    let tiles = numbers.map(|number| format!("<tile gid='{number}'/>")).concat();
    check(&tmx(&format!("{WALL_TILE}<layer><data>{tiles}</data></layer>")), ".#../..#.", None);
}

#[test]
fn layers_are_walls_by_their_names_groups_and_properties() {
    let (ground, some) = (layer("Ground", "1,1,1,1,1,1,1,1"), "0,3,0,0,0,0,0,0");
    let solid = layer("Trees", some)
        .replace("<data", "<properties><property name='walkable' value='false'/></properties><data");
    for (layers, walls) in [
        (layer("Collision", some), ".#../...."),
        (solid, ".#../...."),
        (
            format!(
                "<group name='Walls' offsetx='10'><group offsety='10'>{}</group></group>",
                layer("a", some)
            ),
            "..../..#.",
        ),
        (
            layer("No collision", some) + &layer("Wallpaper", some) + &layer("walls", "0,0,3,0,0,0,0,0"),
            "..#./....",
        ),
    ] {
        check(&tmx(&format!("{ground}{layers}")), walls, None);
    }
}

#[test]
fn a_guess_at_the_walls_is_a_warning() {
    check(&tmx(&layer("Floor", "1,0,1,1,1,1,1,1")), ".#../....", Some("without floor"));
    check(&tmx(&layer("Tile Layer 1", "0,1,0,0,0,0,0,0")), ".#../....", Some("its one layer"));
    check(
        &tmx(&format!("{WALL_TILE}{}", layer("a", "1,1,1,1,1,1,1,1"))),
        "..../....",
        Some("all of it is floor"),
    );
    let fence = "<tileset firstgid='1' tilewidth='10' tileheight='10'><tile id='1'><objectgroup>\
        <object width='2' height='10'/></objectgroup></tile></tileset>";
    check(&tmx(&format!("{fence}{}", layer("a", "1,2,1,1,1,1,1,1"))), ".#../....", Some("only part"));
}

#[test]
fn obstacles_block_the_tiles_under_them() {
    for (object, walls, warning) in [
        ("<object x='10' width='20' height='10'/>", ".##./....", None),
        ("<object x='20' width='20' height='10' rotation='90'/>", ".#../.#..", None),
        ("<object gid='7' x='10' y='10' width='10' height='10'/>", ".#../....", None),
        ("<object><polygon points='0,0 40,0 0,20'/></object>", "###./#...", Some("grid")),
        ("<object x='22'><polyline points='0,0 0,20'/></object>", "..#./..#.", Some("grid")),
    ] {
        check(&tmx(&format!("<objectgroup name='Collisions'>{object}</objectgroup>")), walls, warning);
    }
}

#[test]
fn an_object_takes_its_class_from_its_tile() {
    let text = tmx(
        "<tileset firstgid='1' objectalignment='center'><tile id='0' type='start'/><tile id='1' type='wall'/>\
        </tileset><objectgroup><object gid='1' x='25' y='11' width='10' height='10'/></objectgroup>",
    );
    assert_eq!(Reader::new().read_maze(text.as_bytes()).unwrap().start(), Some((1, 2)));
}

#[test]
fn an_infinite_map_is_cut_to_its_tiles() {
    let text = r#"{"orientation": "orthogonal", "infinite": true, "width": 30, "height": 20, "tilewidth": 8, "tileheight": 8,
        "tilesets": [{"firstgid": 1, "tileproperties": {"1": {"collides": "true"}}}],
        "layers": [{"objects": [{"name": "Start", "x": 4, "y": 12, "point": true}]}, {"chunks": [
            {"x": -2, "y": 0, "width": 2, "height": 2, "data": [0, 2, 0, 1]},
            {"x": 0, "y": 0, "width": 2, "height": 2, "data": [1, 1, 1, 2]}]}]}"#;
    check(text, "#../..#", None);
    assert_eq!(Reader::new().read_maze(text.as_bytes()).unwrap().start(), Some((1, 1)));
}

#[test]
fn moving_ai_terrain_may_be_lower_case_and_water_is_no_land() {
    check("type octile\nheight 2\nwidth 3\nmap\n.gt\nos.\n", "..#/#..", None);
    check("type octile\nheight 1\nwidth 3\nmap\n..W\n", "..#", None);
}

#[cfg(feature = "cli")]
mod on_disk {
    use super::{layer, tmx};
    use crate::command::Desk;

    #[test]
    fn side_files_are_read_and_a_missing_one_is_named() {
        let desk = Desk::new();
        let objects = "<objectgroup><object name='start' x='5' y='5'/><object template='goal.tx' x='30' y='10'/></objectgroup>";
        let layers = layer("a", "1,2,1,1,1,1,1,1") + &layer("Flowers", "3,0,0,0,0,0,0,0");
        desk.write("m.tmx", tmx(&format!("<tileset firstgid='1' source='set.tsx'/>{layers}{objects}")));
        desk.refuses("solve m.tmx", "", "set.tsx");
        desk.write(
            "set.tsx",
            "<tileset tilewidth='10' objectalignment='topleft'><tile id='1' class='Wall'/></tileset>",
        );
        assert!(desk.feed("solve m.tmx", "").err.contains("goal.tx"));
        desk.write(
            "goal.tx",
            "<template><tileset firstgid='1' source='set.tsx'/><object name='goal' gid='1' width='10' height='10'/></template>",
        );
        let outcome = desk.feed("convert m.tmx -o copy.tmx", "");
        assert!(outcome.err.contains("dropped: 'Flowers'"), "{outcome:?}");
        let maze = mazekit::Reader::new().read_maze(&desk.bytes("copy.tmx")[..]).unwrap();
        assert_eq!((&*super::drawing(&maze), maze.ends().next()), (".#../....", Some((1, 3))));
    }

    #[test]
    fn scenarios_may_be_short_scaled_or_without_a_path() {
        let desk = Desk::new();
        for (line, code) in [
            ("0 m.map 0 0 1 0 1", 0),
            ("0 m.map 4 1 0 0 3 0 0", 0),
            ("0 m.map 4 1 0 0 1 0 0", 1),
            ("0 m.map 4 1 0 0 3 0 3", 1),
            ("0 m.map 8 2 0 0 3 1 3.41421", 0),
            ("0 m.map 1 0 0 1 0 1", 2),
        ] {
            desk.write("m.scen", line);
            let outcome =
                desk.feed("solve --scenarios m.scen", "type octile\nheight 1\nwidth 4\nmap\n..@.\n");
            assert_eq!(outcome.code, code, "{line}: {outcome:?}");
        }
    }
}

#[test]
fn tiles_layers_and_properties_mark_the_ends() {
    let tile = |id, name, value| {
        format!(
            r#"<tile id="{id}"><properties><property name="{name}" value="{value}"/></properties></tile>"#
        )
    };
    let marked = WALL_TILE
        .replace("</tileset>", &format!("{}{}</tileset>", tile(2, "Start", ""), tile(3, "type", "exit")));
    let objects = r#"<objectgroup name="Finish"><object x="15" y="15"/></objectgroup>
        <objectgroup><object name="Player_Spawn_Point" x="35" y="5"/><object name="enemy_spawn"/></objectgroup>"#;
    let walls = layer("level", "1,2,1,1,1,1,1,1");
    for inside in
        [format!("{marked}{}", layer("level", "1,2,1,3,1,4,1,1")), format!("{WALL_TILE}{walls}{objects}")]
    {
        let maze = Reader::new().read_maze(tmx(&inside).as_bytes()).unwrap();
        assert_eq!((maze.start(), maze.ends().collect()), (Some((0, 3)), vec![(1, 1)]), "{inside}");
    }
    check(&tmx(&format!("{WALL_TILE}{walls}")), ".#../....", Some("nothing in this map is called the start"));
}

#[test]
fn an_unnamed_tile_that_lines_the_border_is_the_wall() {
    let rows = layer("Tile Layer 1", "7,7,7,7,7,7,3,3,3,7,7,3,7,3,7,7,3,3,3,7,7,7,7,7,7");
    let map = tmx(&rows).replace(r#"width="4" height="2""#, r#"width="5" height="5""#);
    check(&map, "#####/#...#/#.#.#/#...#/#####", Some("tile 7, which lines its border"));
}

#[test]
fn properties_and_names_say_what_blocks_the_way_and_what_does_not() {
    let map = |properties: &str| {
        let set = format!(
            "<tileset firstgid='1'><tile id='0' type='wall'/><tile id='1'><properties>{properties}</properties></tile></tileset>"
        );
        tmx(&format!("{set}{}", layer("Tiles", "1,2,3,3,3,3,3,3")))
    };
    check(&map("<property name='type' value='wall'/>"), "##../....", None);
    check(&map("<property name='blocked' value=''/>"), "##../....", None);
    check(&map("<property name='wallTexture' value=''/>"), "#.../....", None);
    check(&map("<property name='blocksLight' type='bool' value='true'/>"), "#.../....", None);
    for kind in ["shadow_wall", "block_light"] {
        check(&map(&format!("<property name='type' value='{kind}'/>")), "##../....", None);
    }
    let layers = layer("Collision", "1,0,0,0,0,0,0,0") + &layer("Wall Shadows", "0,0,0,0,2,0,0,0");
    check(&tmx(&layers), "#.../....", None);
}

#[test]
fn large_tiles_and_holes_in_the_ground_get_a_warning() {
    let walls = layer("Walls", "0,0,0,0,0,1,0,0");
    let set = |width| format!("<tileset firstgid='1' tilewidth='{width}' tileheight='20'/>");
    check(&tmx(&format!("{}{walls}", set(20))), "..../.#..", Some("larger than the map's grid"));
    check(&tmx(&format!("{}{walls}", set(10))), "..../.#..", None);
    check(&tmx(&(layer("Ground", "2,2,2,0,2,2,2,2") + &walls)), "..../.#..", Some("have no tile"));
    check(&tmx(&(layer("Ground", "2,2,2,2,2,0,2,2") + &walls)), "..../.#..", None);
}

#[test]
fn walls_beyond_a_layer_of_collisions_get_a_warning() {
    let map = |walls| tmx(&(layer("Collisions", "1,1,0,0,0,0,0,0") + &layer("Walls", walls)));
    check(&map("2,0,2,0,0,0,0,0"), "###./....", Some("'Walls' is taken for wall even where"));
    check(&map("2,0,0,0,0,0,0,0"), "##../....", None);
}
