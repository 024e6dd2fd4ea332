//! Plays a maze with collapses at the bounds of every tuning constant, through the public API.

use std::collections::{BTreeSet, HashMap};

use collapsing_maze::{CollapsingMaze, Settings, StrategyKind, Tuning};
use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng};

type Position = (i32, i32);

const SIDE: i32 = 81;
const START: Position = (40, 0);
const DRILL_TIME: i32 = 12;
const MAX_STEPS: usize = 50_000;
const OFFSETS: [Position; 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

/// The parameters of a game in the test maze.
#[derive(Debug)]
struct TestCase {
    collapse_rate: f64,
    max_depth: u32,
    effort: f64,
}

/// The cheapest case is first. A later one runs only for the constants that had no effect on the earlier ones.
const TEST_CASES: &[TestCase] = &[
    TestCase { collapse_rate: 0.06, max_depth: 8, effort: 0.005 },
    TestCase { collapse_rate: 0.02, max_depth: 4, effort: 0.1 },
    TestCase { collapse_rate: 0.1, max_depth: 14, effort: 0.1 },
    TestCase { collapse_rate: 0.08, max_depth: 8, effort: 0.1 },
];

/// A row of `--list-tuning`: `NAME DEFAULT MIN to MAX step STEP DESCRIPTION`.
#[derive(Debug)]
struct Constant {
    name: String,
    default: f64,
    min: f64,
    max: f64,
    step: f64,
}

fn list_constants() -> Vec<Constant> {
    let table = Tuning::default().to_string();
    let rows = table.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let constants: Vec<_> = rows
        .map(|row| {
            let fields: Vec<&str> = row.split_whitespace().collect();
            let [default, min, max, step] = [1, 2, 4, 6].map(|index| fields[index].parse().unwrap());
            Constant { name: fields[0].to_owned(), default, min, max, step }
        })
        .collect();
    assert!(constants.iter().any(|constant| constant.name == "caution"), "{table}");
    constants
}

/// A lattice of corridors with random gaps and coins. The exits are the two ends of the middle row.
fn generate_maze(rng: &mut TestRng) -> Vec<String> {
    let mut generate_cell = |row: i32, column: i32| match (row, column) {
        START => '^',
        _ if row == START.0 => '.',
        _ if row.min(column) == 0 || row.max(column) == SIDE - 1 => '#',
        _ if (row % 4 != 0 && column % 8 != 0) || rng.random_bool(0.05) => '#',
        _ if rng.random_bool(0.15) => '*',
        _ => '.',
    };
    (0..SIDE).map(|row| (0..SIDE).map(|column| generate_cell(row, column)).collect()).collect()
}

fn find_cells(maze: &[String], symbols: &str) -> BTreeSet<Position> {
    let cells = (0..SIDE).flat_map(|row| (0..SIDE).map(move |column| (row, column)));
    cells
        .filter(|&(row, column)| symbols.as_bytes().contains(&maze[row as usize].as_bytes()[column as usize]))
        .collect()
}

/// Samples a collapse as the statement specifies: the open cells within a random depth of a random open cell.
fn sample_collapse(open_cells: &BTreeSet<Position>, max_depth: u32, rng: &mut TestRng) -> BTreeSet<Position> {
    let center = *open_cells.iter().nth(rng.random_range(0..open_cells.len())).unwrap();
    let mut cells = BTreeSet::from([center]);
    for _ in 0..rng.random_range(0..=max_depth) {
        let neighbors = cells.iter().flat_map(|cell| OFFSETS.map(|offset| (cell.0 + offset.0, cell.1 + offset.1)));
        cells.extend(neighbors.filter(|cell| open_cells.contains(cell)).collect::<Vec<_>>());
    }
    cells
}

/// Plays `case` with the constant `name` set to `value`, and returns the moves. Collapses on the player are dropped.
///
/// Panics unless the bot stays on the map, collects a coin, and exits within [`MAX_STEPS`].
fn play_game(case: &TestCase, strategy: StrategyKind, name: &str, value: f64) -> Vec<usize> {
    let label = format!("{case:?}, {strategy}, {name} = {value}");
    let mut settings = Settings { strategy, effort: case.effort, time_limit: None, ..Settings::default() };
    settings.tuning.set(name, value).unwrap();
    let mut rng = TestRng::deterministic_rng(RngAlgorithm::XorShift);
    let maze = generate_maze(&mut rng);
    let (mut open_cells, mut coins) = (find_cells(&maze, "^.*"), find_cells(&maze, "*"));
    let mut bot = CollapsingMaze::with_settings(&maze, DRILL_TIME, &settings).unwrap();
    let (mut player, mut has_coin) = (START, false);
    let (mut moves, mut drill_steps, mut collapsed) = (Vec::new(), HashMap::new(), BTreeSet::new());
    while moves.len() < MAX_STEPS {
        let (rows, columns): (Vec<i32>, Vec<i32>) = std::mem::take(&mut collapsed).into_iter().unzip();
        let direction = bot.make_move(&rows, &columns, player.0, player.1).unwrap() as usize;
        moves.push(direction);
        let target = (player.0 + OFFSETS[direction].0, player.1 + OFFSETS[direction].1);
        assert!((0..SIDE).contains(&target.0) && (0..SIDE).contains(&target.1), "{label}: move to {target:?}");
        if open_cells.contains(&target) {
            player = target;
            has_coin |= coins.remove(&player);
            if [START, (START.0, SIDE - 1)].contains(&player) {
                assert!(has_coin, "{label}: exit without a coin");
                return moves;
            }
        } else if *drill_steps.entry(target).and_modify(|steps| *steps += 1).or_insert(1) == DRILL_TIME {
            open_cells.insert(target);
        }
        if rng.random_bool(case.collapse_rate) {
            collapsed = sample_collapse(&open_cells, case.max_depth, &mut rng);
            if collapsed.contains(&player) {
                collapsed.clear();
            }
            for cell in &collapsed {
                open_cells.remove(cell);
                coins.remove(cell);
                drill_steps.remove(cell);
            }
        }
    }
    panic!("{label}: no exit within {MAX_STEPS} steps");
}

#[test]
fn set_accepts_exactly_the_listed_range() {
    for constant in list_constants() {
        let Constant { name, default, min, max, step } = &constant;
        assert!((min..=max).contains(&default) && *step > 0.0, "{constant:?}");
        let is_accepted = [min - 1.0, *min, *max, max + 1.0].map(|value| Tuning::default().set(name, value).is_ok());
        assert_eq!(is_accepted, [false, true, true, false], "{constant:?}");
    }
}

#[test]
fn every_constant_affects_play_and_finishes_game_at_both_bounds() {
    let mut constants = list_constants();
    for case in TEST_CASES {
        constants.retain(|Constant { name, min, max, .. }| {
            let [moves_at_min, moves_at_max] = [*min, *max].map(|value| {
                StrategyKind::ALL.iter().map(|&strategy| play_game(case, strategy, name, value)).collect::<Vec<_>>()
            });
            moves_at_min == moves_at_max
        });
    }
    assert!(constants.is_empty(), "the moves are equal at both bounds of {constants:?}");
}
