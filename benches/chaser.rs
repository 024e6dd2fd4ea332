//! Benchmarks Chaser, including parsing: `cargo bench --bench chaser`.
//!
//! With `-- STYLE SIDE`, prints the generated cases instead, for timing a process or another solver.

#[path = "../tests/chaser/mazes.rs"]
mod mazes;

use std::hint::black_box;
use std::io;
use std::time::{Duration, Instant};

use collapsing_maze::chase;
use collapsing_maze::chaser::{self, Mode};
use mazes::{Case, Maze, STYLES, SplitMix64, Style, UNREACHABLE, solve_as_race};

const SIDES: [usize; 4] = [16, 32, 64, 128];

/// The approximate total square count of a case set. It keeps sets of small mazes too large for the branch predictor to
/// memorize.
const SQUARES_PER_SET: usize = 1 << 18;

/// Each reported time is the minimum over this many runs.
const RUN_COUNT: usize = 5;

/// Generates cases in which B wins the race to A's nearest exit and, in every second case, to all exits.
fn generate_cases(style: Style, side: usize) -> String {
    let mut rng = SplitMix64(side as u64);
    let mut cases = Vec::new();
    while cases.len() < SQUARES_PER_SET / (side * side) {
        let exit_count = rng.choose(&[3, 5, 8, 14, 30]).unwrap();
        let maze = Maze::generate(style, side, side, exit_count, &mut rng);
        let speed = rng.choose(&[1, 1, 1, 2, 2, 3]).unwrap();
        let (open_squares, exits) = (maze.open_squares(), maze.compute_exit_distances());
        let a = rng.choose(&open_squares).unwrap();
        let Some(nearest) = exits.iter().map(|distances| distances[a]).min().filter(|&steps| steps != UNREACHABLE)
        else {
            continue;
        };
        let is_hard = |&b: &usize| {
            solve_as_race(&exits, a, b, speed).is_none_or(|moves| cases.len() % 2 == 0 && moves > nearest + 1)
        };
        if let Some(b) = rng.choose(&open_squares.into_iter().filter(|&b| b != a).filter(is_hard).collect::<Vec<_>>()) {
            cases.push(Case { maze, a, b, speed }.to_string());
        }
    }
    cases.concat()
}

fn measure_min_time(operation: impl Fn()) -> Duration {
    let time = |_| {
        let start = Instant::now();
        operation();
        start.elapsed()
    };
    (0..RUN_COUNT).map(time).min().unwrap()
}

fn measure_time_per_case(text: &str) -> Duration {
    let solve_all = || chaser::run(text.as_bytes(), io::sink(), Mode::default()).unwrap().cases;
    measure_min_time(|| _ = solve_all()) / solve_all() as u32
}

/// Returns the mean time of a `chase` call. `text` is in the plain format with row counts.
fn measure_time_per_call(text: &str) -> Duration {
    let (mut tokens, mut cases) = (text.split_whitespace(), Vec::new());
    while let Some(count) = tokens.next() {
        let rows: Vec<_> = tokens.by_ref().take(count.parse().unwrap()).collect();
        cases.push((rows, tokens.next().unwrap().parse().unwrap()));
    }
    measure_min_time(|| cases.iter().for_each(|(rows, speed)| drop(black_box(chase(rows, *speed)))))
        / cases.len() as u32
}

fn main() {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    if let [name, side] = &arguments[..] {
        let style = STYLES.into_iter().find(|style| format!("{style:?}").eq_ignore_ascii_case(name));
        print!(
            "{}",
            generate_cases(
                style.expect("STYLE must be corridors, loops, rubble or hall"),
                side.parse().expect("SIDE must be an integer")
            )
        );
        return;
    }
    let small = include_str!("../tests/data/chaser/small.in").repeat(100);
    println!(
        "small.in {:.1?} per case, {:.1?} per chase() call",
        measure_time_per_case(&small),
        measure_time_per_call(&small)
    );
    println!("large.in {:.1?} per case", measure_time_per_case(include_str!("../tests/data/chaser/large.in")));
    for style in STYLES {
        let times =
            SIDES.map(|side| format!("{side}x{side} {:.1?}", measure_time_per_case(&generate_cases(style, side))));
        println!("{style:?}: {}", times.join(", "));
    }
}
