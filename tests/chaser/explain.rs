//! Replays the output of `--explain`, checking legality against the rules and optimality against the reference solver.

use std::collections::HashMap;

use crate::mazes::{Case, SplitMix64, UNREACHABLE};
use crate::reference::{Reference, Sample, parse_cases};
use crate::{LARGE_CASES, SMALL_CASES, solve};

/// The square indices of both players.
#[derive(Clone, Copy)]
struct Players {
    a: usize,
    b: usize,
}

/// Returns the square adjacent to `square` in `direction`, or `None` if it is out of bounds.
fn find_adjacent(case: &Case, square: usize, direction: &str) -> Option<usize> {
    let width = case.maze.width;
    match direction {
        "north" => square.checked_sub(width),
        "south" => Some(square + width).filter(|&next| next < case.maze.open.len()),
        "west" => (!square.is_multiple_of(width)).then(|| square - 1),
        "east" => Some(square + 1).filter(|next| !next.is_multiple_of(width)),
        _ => panic!("{direction} is not a direction"),
    }
}

fn format_square(case: &Case, square: usize) -> String {
    format!("({}, {})", square / case.maze.width + 1, square % case.maze.width + 1)
}

/// Asserts that the turn in `line` is legal, and returns the resulting squares of A and B.
fn apply_turn(case: &Case, Players { a, mut b }: Players, number: usize, line: &str) -> Players {
    let line = line.trim_start().strip_prefix(&format!("{number}. A ")).unwrap();
    let (a_text, b_text) = line.split_once("; B ").unwrap();
    let (direction, end) = a_text.split_once(" to ").unwrap();
    let a = find_adjacent(case, a, direction).unwrap();
    assert!(case.maze.open[a] && a != b && end == format_square(case, a), "{case}{line}");
    let (runs, end) = b_text.split_once(" to ").unwrap_or_else(|| ("", b_text.strip_prefix("stays at ").unwrap()));
    let runs = runs.split_terminator(", ").map(|run| run.split_once(' ').unwrap());
    let steps: Vec<_> =
        runs.flat_map(|(count, direction)| std::iter::repeat_n(direction, count.parse().unwrap())).collect();
    for direction in &steps {
        b = find_adjacent(case, b, direction).unwrap();
        assert!(case.maze.open[b], "{case}{line}");
    }
    assert!(steps.len() <= case.speed && end == format_square(case, b), "{case}{line}");
    Players { a, b }
}

/// Replays the explanation of `case`. Returns whether A's path is longer than a shortest path to its exit.
fn replay_explanation(case: &Case, reference: Option<&Reference>) -> bool {
    let output = solve(&case.to_string(), true);
    let mut lines = output.lines();
    let Ok(moves) = lines.next().unwrap().parse::<usize>() else {
        replay_exit_defenses(case, reference, &output);
        return false;
    };
    let (mut a, mut b) = (case.a, case.b);
    assert!(lines.next().unwrap().contains(&format!(
        "A starts at {} and B at {}",
        format_square(case, a),
        format_square(case, b)
    )));
    for number in 1..moves {
        let previous_b = b;
        Players { a, b } = apply_turn(case, Players { a, b }, number, lines.next().unwrap());
        assert!(
            case.maze.compute_distances(a)[previous_b] > case.speed,
            "B could capture at move {number} of\n{case}{output}"
        );
        if let Some(reference) = reference {
            let is_winning =
                |&reply: &usize| reference.moves[a][reply].is_some_and(|remaining| remaining <= moves - number);
            assert!(
                reference.reachable[previous_b].iter().all(is_winning),
                "A plays suboptimally at move {number} of\n{case}{output}"
            );
            assert_eq!(
                reference.moves[a][b],
                Some(moves - number),
                "B plays suboptimally at move {number} of\n{case}{output}"
            );
        }
    }
    let last = lines.next().unwrap().trim_start().strip_prefix(&format!("{moves}. A ")).unwrap();
    assert_eq!(find_adjacent(case, a, last.strip_suffix(" out of the maze").unwrap()), None);
    case.maze.compute_distances(case.a)[a] + 1 < moves
}

/// Asserts that every exit is listed once, that A takes a shortest path to it, and that no position is winning for A.
fn replay_exit_defenses(case: &Case, reference: Option<&Reference>, output: &str) {
    let mut interior = case.maze.clone();
    let border: Vec<_> = interior.open_squares().into_iter().filter(|&square| interior.is_on_border(square)).collect();
    for &square in &border {
        interior.open[square] = false;
    }
    let from_start = interior.compute_distances(case.a);
    let mut games = HashMap::<_, Vec<_>>::new();
    let mut unlisted: HashMap<_, _> = border
        .into_iter()
        .filter_map(|exit| {
            Some((
                exit,
                interior
                    .open_neighbors(exit)
                    .find(|&interior_neighbor| from_start[interior_neighbor] != UNREACHABLE)?,
            ))
        })
        .map(|(exit, interior_neighbor)| (format_square(case, exit), interior_neighbor))
        .collect();
    assert!(output.contains(if unlisted.is_empty() { "A is enclosed" } else { "B can stop every escape" }));
    for block in output.split("\n\n").filter_map(|block| block.strip_prefix("  Exit at ")) {
        let lines: Vec<_> = block.lines().collect();
        let (exit, rest) = lines[0].rsplit_once(", ").unwrap();
        let interior_neighbor = unlisted.remove(exit).unwrap();
        assert!(rest.starts_with(&format!("{} step", from_start[interior_neighbor] + 1)), "{case}{block}");
        let mut game = vec![Players { a: case.a, b: case.b }];
        for line in &lines[1..lines.len() - 1] {
            if let Some(shared) = line.strip_prefix("    Up to turn ") {
                let (turns, other) = shared.trim_end_matches('.').split_once(" as for ").unwrap();
                game = games[other][..=turns.parse().unwrap()].to_vec();
            } else {
                game.push(apply_turn(case, game[game.len() - 1], game.len(), line));
            }
        }
        assert!(
            game.iter().all(|&Players { a, b }| reference.is_none_or(|reference| reference.moves[a][b].is_none())),
            "{case}{block}"
        );
        let Players { a, b } = game[game.len() - 1];
        assert!(
            format_square(case, a) == exit
                || game.len() - 1 + interior.compute_distances(interior_neighbor)[a] == from_start[interior_neighbor]
        );
        let action = if a == b { "catches A" } else { "blocks the path" };
        assert!(a == b || case.maze.open_neighbors(a).any(|next| next == b), "{case}{block}");
        assert_eq!(lines[lines.len() - 1], format!("    B {action} at {}.", format_square(case, b)));
        games.insert(exit, game);
    }
    assert!(unlisted.is_empty(), "{case}{output}");
}

#[test]
fn small_case_explanations_are_legal_and_optimal() {
    for case in parse_cases(SMALL_CASES) {
        replay_explanation(&case, Some(&Reference::new(&case.maze, case.speed)));
    }
}

#[test]
fn large_case_explanations_are_legal() {
    for case in parse_cases(LARGE_CASES) {
        replay_explanation(&case, None);
    }
}

#[test]
fn variations_with_detours_are_legal_and_optimal() {
    let mut rng = SplitMix64(3);
    let mut detour_count = 0;
    for _ in 0..300 {
        let sample = Sample::new(8 + rng.next_below(11), 8 + rng.next_below(11), 10, &mut rng);
        detour_count += sample.cases.iter().filter(|case| replay_explanation(case, Some(&sample.reference))).count();
    }
    assert!(detour_count > 20, "only {detour_count} variations contain a detour");
}

#[test]
fn draws_both_paths() {
    let expected = "\
4
  A starts at (3, 3) and B at (4, 6), as (row, column).
  1. A north to (2, 3); B 1 north to (3, 6)
  2. A west to (2, 2); B 1 west to (3, 5)
  3. A north to (1, 2); B 1 west to (3, 4)
  4. A north out of the maze

  A's path   B's path
  X^XXXX     X.XXXX
  X^<XXX     X..XXX
  XXA...     XXAb<<
  XXXXXB     XXXXXB

";
    assert_eq!(solve("X.XXXX X..XXX XXA... XXXXXB 1", true), expected);
}

#[test]
fn draws_exits_and_final_squares_of_b() {
    let output = solve("XX.X.XX XX...XX XXXAXXX XXXBXXX 2", true);
    assert!(output.ends_with("\n\n  XXoXoXX\n  XX.b.XX\n  XXXAXXX\n  XXXBXXX\n\n"), "{output}");
}
