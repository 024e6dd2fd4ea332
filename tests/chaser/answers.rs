//! Compares the solver with the stored answers and with the reference solver.

use crate::mazes::{Case, Maze, SplitMix64};
use crate::reference::{Reference, Sample, parse_cases};
use crate::{EXAMPLES, LARGE_CASES, SMALL_CASES, solve};

const SMALL_ANSWERS: &str = include_str!("../data/chaser/small.out");

fn format_expected_answer(reference: &Reference, case: &Case) -> String {
    reference.moves[case.a][case.b].map_or("-1".into(), |moves| moves.to_string())
}

/// Solves all samples in one run, so that state leaking between cases is detected. Returns the number of nontrivial
/// cases.
fn assert_matches_reference(samples: impl Iterator<Item = Sample>) -> usize {
    let (mut texts, mut expected, mut nontrivial_count) = (Vec::new(), Vec::new(), 0);
    for sample in samples {
        texts.extend(sample.cases.iter().map(Case::to_string));
        expected.extend(sample.cases.iter().map(|case| format_expected_answer(&sample.reference, case)));
        nontrivial_count += sample.nontrivial_count;
    }
    let output = solve(&texts.concat(), false);
    assert_eq!(output.lines().count(), texts.len());
    for ((actual, expected), text) in output.lines().zip(expected).zip(texts) {
        assert_eq!(actual, expected, "in\n{text}");
    }
    nontrivial_count
}

#[test]
fn solver_matches_stored_answers() {
    assert_eq!(solve(EXAMPLES, false), "-1\n5\n106\n");
    assert_eq!(solve(SMALL_CASES, false), SMALL_ANSWERS);
    assert_eq!(solve(LARGE_CASES, false), include_str!("../data/chaser/large.out"));
}

#[test]
fn reference_matches_stored_answers() {
    for (case, expected) in parse_cases(SMALL_CASES).iter().zip(SMALL_ANSWERS.lines()) {
        assert_eq!(format_expected_answer(&Reference::new(&case.maze, case.speed), case), expected);
    }
}

#[test]
fn small_mazes_match_reference() {
    let mut rng = SplitMix64(1);
    let nontrivial_count = assert_matches_reference(
        (0..1000).map(|_| Sample::new(7 + rng.next_below(10), 7 + rng.next_below(10), 30, &mut rng)),
    );
    assert!(nontrivial_count > 2000, "only {nontrivial_count} cases were nontrivial");
}

#[test]
fn every_bitboard_size_matches_reference() {
    let mut rng = SplitMix64(2);
    let shapes = [17, 32, 33, 48, 49, 64, 65, 128].into_iter().flat_map(|side| [(side, 9), (7, side)]);
    let shapes = shapes.chain([(24, 24), (33, 20)]).flat_map(|shape| [shape; 4]);
    let nontrivial_count =
        assert_matches_reference(shapes.map(|(height, width)| Sample::new(height, width, 40, &mut rng)));
    assert!(nontrivial_count > 400, "only {nontrivial_count} cases were nontrivial");
}

#[test]
fn all_positions_of_tiny_mazes_match_reference() {
    for (height, width) in [(1, 4), (4, 1), (2, 3), (3, 3)] {
        let games = (0..1 << (height * width)).flat_map(|bits| [(bits, 1), (bits, 2)]);
        assert_matches_reference(games.map(|(bits, speed)| {
            let maze = Maze { width, open: (0..height * width).map(|square| bits >> square & 1 == 1).collect() };
            let open_squares = maze.open_squares();
            let pairs =
                open_squares.iter().flat_map(|&a| open_squares.iter().map(move |&b| (a, b))).filter(|(a, b)| a != b);
            let cases = pairs.map(|(a, b)| Case { maze: maze.clone(), a, b, speed }).collect();
            Sample { reference: Reference::new(&maze, speed), cases, nontrivial_count: 0 }
        }));
    }
}

#[test]
fn solves_maximum_size_maze_at_any_speed() {
    // A is 2 steps from the border. B is 252 steps from A's exit, and has two turns to reach it.
    let mut rows = vec![".".repeat(128); 128];
    rows[0].replace_range(..1, "B");
    rows[125].replace_range(125..126, "A");
    let maze_text = rows.join("\n");
    assert_eq!(solve(&format!("{maze_text} 125"), false), "3\n");
    assert_eq!(solve(&format!("{maze_text} 126"), false), "-1\n");
    for speed in ["4294967296", "4294967297", "18446744073709551617", &"9".repeat(500)] {
        assert_eq!(solve(&format!("{maze_text} {speed}"), false), "-1\n");
        assert_eq!(solve(&format!("XXXXX BXA.. XXXXX {speed}"), false), "3\n");
    }
}
