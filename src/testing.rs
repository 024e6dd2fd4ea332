//! Test fixtures: small mazes, reference searches, a fake clock and a minimal game loop.

use std::cell;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::time::{Duration, Instant};

use crate::Settings;
use crate::bot::Bot;
use crate::maze::checks::MapRows;
use crate::maze::{BORDER_COST, Cell, Direction, Maze, Setup, Turn};
use crate::random::Random;
use crate::schedule::Clock;

pub fn parse_setup(rows: &[impl AsRef<str>], drill_time: u8) -> Setup {
    let mut map = MapRows::default();
    for row in rows {
        map.push(row.as_ref().as_bytes()).unwrap();
    }
    map.finish(drill_time).unwrap()
}

/// Random rock and coins inside a wall, with an exit on the left and the right. The start is the left exit.
pub fn random_setup(side: usize, random: &mut Random) -> Setup {
    let rock_fraction = 0.25 + 0.4 * random.next_f64();
    let mut symbol = |row: usize, column: usize| match (row, column) {
        (1, 0) => '^',
        _ if (row, column) == (side / 2, side - 1) => '.',
        _ if row.min(column) == 0 || row.max(column) == side - 1 || random.next_f64() < rock_fraction => '#',
        _ if random.one_in(8) => '*',
        _ => '.',
    };
    let rows: Vec<String> = (0..side).map(|row| (0..side).map(|column| symbol(row, column)).collect()).collect();
    parse_setup(&rows, 1 + random.next_below(60) as u8)
}

/// Reference BFS: the open cells within `depth` steps of `center`, with their distances.
pub fn bfs_distances(maze: &Maze, center: Cell, depth: u32) -> BTreeMap<Cell, u32> {
    let mut distances = BTreeMap::from([(center, 0)]);
    let mut queue = VecDeque::from([center]);
    while let Some(cell) = queue.pop_front().filter(|cell| distances[cell] < depth) {
        for next in maze.neighbors(cell) {
            if maze.is_open(next) && !distances.contains_key(&next) {
                distances.insert(next, distances[&cell] + 1);
                queue.push_back(next);
            }
        }
    }
    distances
}

/// Reference Dijkstra. `edges` returns a node's (neighbor, cost) pairs.
pub fn dijkstra_distances(source: u32, edges: impl Fn(u32) -> Vec<(u32, u32)>) -> BTreeMap<u32, u32> {
    let (mut settled, mut queue) = (BTreeMap::new(), BTreeSet::from([(0, source)]));
    while let Some((distance, node)) = queue.pop_first() {
        if *settled.entry(node).or_insert(distance) == distance {
            queue.extend(
                edges(node)
                    .iter()
                    .filter(|edge| !settled.contains_key(&edge.0))
                    .map(|edge| (distance + edge.1, edge.0)),
            );
        }
    }
    settled
}

/// The distance in steps from `source` to every cell, by paths that cross no exit.
pub fn step_distances(source: Cell, maze: &Maze) -> BTreeMap<Cell, u32> {
    dijkstra_distances(source, |cell| {
        let is_passable = cell == source || !maze.exits().contains(&cell);
        let next = maze.neighbors(cell).into_iter().filter(|&next| is_passable && maze.entry_cost(next) != BORDER_COST);
        next.map(|next| (next, maze.entry_cost(next).into())).collect()
    })
}

/// A turn with a collapse sampled as the statement specifies. A collapse that would cover the player is dropped.
pub fn turn_with_collapse(maze: &Maze, max_depth: usize, random: &mut Random) -> Turn {
    let center = maze.open_cells().nth(random.next_below(maze.open_count())).unwrap();
    let mut collapsed = bfs_distances(maze, center, random.next_below(max_depth + 1) as u32);
    if collapsed.contains_key(&maze.player()) {
        collapsed.clear();
    }
    Turn { collapsed: collapsed.keys().map(|&cell| maze.position_of(cell)).collect(), ..turn_without_collapse(maze) }
}

pub fn turn_without_collapse(maze: &Maze) -> Turn {
    Turn { collapsed: Vec::new(), position: maze.position_of(maze.player()) }
}

thread_local! {
    static NOW: cell::Cell<Instant> = Instant::now().into();
    /// The seconds by which each read advances the fake clock, to simulate the work between reads.
    pub static SECONDS_PER_CLOCK_READ: cell::Cell<f64> = const { cell::Cell::new(0.0) };
}

/// Advances the fake clock by `seconds` and returns its time.
pub fn advance_time(seconds: f64) -> Instant {
    NOW.set(NOW.get() + Duration::from_secs_f64(seconds));
    NOW.get()
}

/// A clock that advances only through [`advance_time`] and [`SECONDS_PER_CLOCK_READ`].
pub fn fake_clock() -> Clock {
    Clock::start(|| advance_time(SECONDS_PER_CLOCK_READ.get()))
}

pub fn low_effort_settings() -> Settings {
    Settings { effort: 0.005, time_limit: None, ..Settings::default() }
}

pub struct PlayedGame {
    pub moves: Vec<Direction>,
    pub maze: Maze,
    pub bot: Bot,
}

/// Plays on the fake clock until the bot exits. `make_turn` builds each turn from the maze after the bot's move.
pub fn play_game(setup: &Setup, settings: &Settings, mut make_turn: impl FnMut(&Maze) -> Turn) -> PlayedGame {
    let (mut maze, mut bot, mut moves) = (Maze::new(setup), Bot::new(setup, settings, fake_clock()), Vec::new());
    loop {
        let turn = make_turn(&maze);
        maze.apply_turn(&turn);
        let (from, direction) = (maze.player(), bot.play_turn(&turn));
        assert_ne!(maze.entry_cost(maze.neighbors(from)[direction as usize]), BORDER_COST, "a move off the map");
        maze.apply_move(direction);
        moves.push(direction);
        if maze.player() != from && maze.exits().contains(&maze.player()) {
            maze.apply_turn(&turn_without_collapse(&maze));
            return PlayedGame { moves, maze, bot };
        }
        assert!(moves.len() < 500_000, "the bot did not exit within 500,000 moves");
    }
}
