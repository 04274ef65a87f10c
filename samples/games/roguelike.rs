//! A dungeon level to play in the terminal: `cargo run --example roguelike -- SEED`.
//!
//! The monsters share one distance map a turn. A shut door is a wall tile, which an edit opens.

use std::error::Error;
use std::io::{self, BufRead, Write};

use mazekit::{Algorithm, Generator, Maze, Position};

type Outcome<T> = Result<T, Box<dyn Error>>;

const HELP: &str = "Reach >. Type w, a, s or d to move, . to wait or q to quit, and then Enter.
Walk into a door (+) to open it, and into a monster (M) to slay it.";
/// The key for each side of a tile, clockwise from north.
const KEYS: &str = "wdsa";
/// A monster sleeps while the player is more than so many steps away.
const HEARING: f64 = 15.0;
const FULL_HEALTH: usize = 10;

struct Level {
    maze: Maze,
    shut_doors: Vec<Position>,
    monsters: Vec<Position>,
    player: Position,
    health: usize,
}

impl Level {
    fn new(seed: u64) -> Outcome<Self> {
        let mut maze = Generator::new(51, 19).algorithm(Algorithm::Rooms).seed(seed).generate()?;
        let player = maze.start().ok_or("a dungeon has a start")?;
        let is_in_room = |(row, column): Position| {
            maze.rooms().any(|(rows, columns)| rows.contains(&row) && columns.contains(&column))
        };
        let is_doorway = |&tile: &Position| !is_in_room(tile) && maze.neighbours(tile).any(is_in_room);
        let shut_doors: Vec<Position> = maze.cells().filter(is_doorway).collect();
        let corners = maze.rooms().map(|(rows, columns)| (rows.start, columns.start));
        let monsters = corners.filter(|&corner| corner != player).collect();
        for &door in &shut_doors {
            maze.set_floor(door, false)?;
        }
        Ok(Self { maze, shut_doors, monsters, player, health: FULL_HEALTH })
    }

    fn move_player(&mut self, side: usize) -> Outcome<()> {
        let ahead = self.maze.beyond(self.player, side);
        if let Some(index) = self.shut_doors.iter().position(|&door| Some(door) == ahead) {
            self.maze.set_floor(self.shut_doors.swap_remove(index), true)?;
        } else if let Some(index) = self.monsters.iter().position(|&monster| Some(monster) == ahead) {
            self.monsters.swap_remove(index);
        } else if let Some(next) = self.maze.neighbour(self.player, side) {
            self.player = next;
        }
        Ok(())
    }

    fn move_monsters(&mut self) -> Outcome<()> {
        let chase = self.maze.distances_to([self.player])?;
        for index in 0..self.monsters.len() {
            let monster = self.monsters[index];
            let is_awake = chase.distance(monster).is_some_and(|steps| steps <= HEARING);
            match chase.next_step(monster).filter(|_| is_awake) {
                Some(next) if next == self.player => self.health = self.health.saturating_sub(1),
                Some(next) if !self.monsters.contains(&next) => self.monsters[index] = next,
                _ => {}
            }
        }
        Ok(())
    }

    fn symbol(&self, tile: Position) -> char {
        match tile {
            _ if tile == self.player => '@',
            _ if self.monsters.contains(&tile) => 'M',
            _ if self.shut_doors.contains(&tile) => '+',
            _ if self.maze.ends().any(|end| end == tile) => '>',
            _ if self.maze.is_floor(tile) => '.',
            _ => '#',
        }
    }

    fn draw(&self, out: &mut impl Write) -> io::Result<()> {
        for row in 0..self.maze.height() {
            let line: String = (0..self.maze.width()).map(|column| self.symbol((row, column))).collect();
            writeln!(out, "{line}")?;
        }
        writeln!(out, "Health {}, monsters {}", self.health, self.monsters.len())
    }

    fn verdict(&self) -> Option<&'static str> {
        if self.maze.ends().any(|end| end == self.player) {
            Some("You escape.")
        } else {
            (self.health == 0).then_some("You die.")
        }
    }

    /// Takes a turn for each key, and draws the level after each line of them.
    fn play(&mut self, input: impl BufRead, out: &mut impl Write) -> Outcome<&'static str> {
        self.draw(out)?;
        for line in input.lines() {
            for key in line?.chars() {
                match KEYS.find(key) {
                    Some(side) => self.move_player(side)?,
                    None if key == 'q' => return Ok("You give up."),
                    None if key != '.' => continue,
                    None => {}
                }
                self.move_monsters()?;
                if let Some(verdict) = self.verdict() {
                    self.draw(out)?;
                    return Ok(verdict);
                }
            }
            self.draw(out)?;
        }
        Ok("You give up.")
    }
}

fn main() -> Outcome<()> {
    let seed = std::env::args()
        .nth(1)
        .map_or(Ok(1), |text| text.parse())
        .map_err(|_| "the seed is a whole number")?;
    let mut out = io::stdout().lock();
    writeln!(out, "{HELP}")?;
    let verdict = Level::new(seed)?.play(io::stdin().lock(), &mut out)?;
    Ok(writeln!(out, "{verdict}")?)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The player at one end of a corridor, a monster at the other, and a door between them.
    fn corridor() -> Level {
        let maze =
            Maze::from_tiles(6, 1, |(_, column)| column != 1).unwrap().with_ends((0, 0), [(0, 5)]).unwrap();
        Level { maze, shut_doors: vec![(0, 1)], monsters: vec![(0, 4)], player: (0, 0), health: 2 }
    }

    fn played(mut level: Level, keys: &str) -> (&'static str, Vec<String>) {
        let mut out = Vec::new();
        let verdict = level.play(keys.as_bytes(), &mut out).unwrap();
        (verdict, String::from_utf8(out).unwrap().lines().step_by(2).map(str::to_owned).collect())
    }

    #[test]
    fn a_monster_waits_behind_a_door_and_then_gives_chase() {
        let (verdict, frames) = played(corridor(), "...\nd\n.\n.\n..\n");
        assert_eq!(frames, ["@+..M>", "@+..M>", "@..M.>", "@.M..>", "@M...>", "@M...>"]);
        assert_eq!(verdict, "You die.");
    }

    #[test]
    fn a_player_who_fights_gets_out() {
        assert_eq!(played(corridor(), "ddddddd").0, "You escape.");
        assert_eq!(played(corridor(), "ddqddddd").0, "You give up.");
    }

    #[test]
    fn every_level_can_be_left_through_its_doors() {
        for seed in 0..20 {
            let mut level = Level { monsters: Vec::new(), ..Level::new(seed).unwrap() };
            let mut open = level.maze.clone();
            level.shut_doors.iter().for_each(|&door| open.set_floor(door, true).unwrap());
            assert_eq!(level.maze.distances_to(open.ends()).unwrap().distance(level.player), None);
            let (way_out, mut at, mut keys) =
                (open.distances_to(open.ends()).unwrap(), level.player, String::new());
            while let Some(next) = way_out.next_step(at) {
                let side = (0..4).position(|side| open.neighbour(at, side) == Some(next)).unwrap();
                keys += &KEYS[side..=side].repeat(1 + usize::from(level.shut_doors.contains(&next)));
                at = next;
            }
            assert_eq!(level.play(keys.as_bytes(), &mut io::sink()).unwrap(), "You escape.");
        }
    }
}
