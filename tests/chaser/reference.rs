//! The reference solver: plain retrograde analysis over all pairs of squares, without the solver's optimizations.

use std::collections::VecDeque;

use crate::mazes::{Case, Maze, STYLES, SplitMix64, solve_as_race};

pub struct Reference {
    /// For each square, the squares that B can reach from it in one turn.
    pub reachable: Vec<Vec<usize>>,
    /// A's optimal move count, indexed by A's square and then B's, with A to move.
    pub moves: Vec<Vec<Option<usize>>>,
}

impl Reference {
    pub fn new(maze: &Maze, speed: usize) -> Self {
        let (size, open_squares) = (maze.open.len(), maze.open_squares());
        let mut reachable = vec![Vec::new(); size];
        let mut moves = vec![vec![None; size]; size];
        let mut queue = VecDeque::new();
        for &square in &open_squares {
            let distances = maze.compute_distances(square);
            reachable[square] = open_squares.iter().copied().filter(|&b| distances[b] <= speed).collect();
            for &b in open_squares.iter().filter(|&&b| b != square && maze.is_on_border(square)) {
                moves[square][b] = Some(1);
                queue.push_back((square, b, 1));
            }
        }
        // For each position with B to move, the number of replies not yet proven to lose. A capture never loses, so a
        // position that allows one never reaches 0.
        let mut unrefuted_replies = vec![reachable.iter().map(Vec::len).collect::<Vec<_>>(); size];
        while let Some((a, b, length)) = queue.pop_front() {
            for &previous_b in &reachable[b] {
                unrefuted_replies[a][previous_b] -= 1;
                for previous_a in maze.open_neighbors(a).take(if unrefuted_replies[a][previous_b] == 0 { 4 } else { 0 })
                {
                    if previous_a != previous_b && moves[previous_a][previous_b].is_none() {
                        moves[previous_a][previous_b] = Some(length + 1);
                        queue.push_back((previous_a, previous_b, length + 1));
                    }
                }
            }
        }
        Self { reachable, moves }
    }
}

/// Positions on one seeded maze.
pub struct Sample {
    pub reference: Reference,
    pub cases: Vec<Case>,
    /// The number of cases for which `solve_as_race` gives the wrong answer.
    pub nontrivial_count: usize,
}

impl Sample {
    /// Samples up to `count` positions from each of three classes: those that `solve_as_race` solves, those that it
    /// gets wrong, and those whose optimal path is not a shortest path to any exit.
    pub fn new(height: usize, width: usize, count: usize, rng: &mut SplitMix64) -> Self {
        let exit_count = rng.choose(&[2, 4, 6, 6, 9, 9, 14, 14, height + width, 4 * (height + width)]).unwrap();
        let maze = Maze::generate(rng.choose(&STYLES).unwrap(), height, width, exit_count, rng);
        let speed = rng.choose(&[1, 1, 1, 1, 1, 1, 2, 2, 2, 3, 5, 100]).unwrap();
        let reference = Reference::new(&maze, speed);
        let (open_squares, exits) = (maze.open_squares(), maze.compute_exit_distances());
        let pairs =
            open_squares.iter().flat_map(|&a| open_squares.iter().map(move |&b| (a, b))).filter(|(a, b)| a != b);
        let [mut trivial, mut nontrivial, mut with_detour] = [const { Vec::new() }; 3];
        for (a, b) in pairs {
            match reference.moves[a][b] {
                Some(moves) if exits.iter().all(|distances| distances[a] != moves - 1) => with_detour.push((a, b)),
                Some(moves) if solve_as_race(&exits, a, b, speed) != Some(moves) => nontrivial.push((a, b)),
                _ => trivial.push((a, b)),
            }
        }
        let mut cases = Vec::new();
        for pairs in [&trivial, &nontrivial, &with_detour] {
            let sampled = (0..count.min(pairs.len())).filter_map(|_| rng.choose(pairs));
            cases.extend(sampled.map(|(a, b)| Case { maze: maze.clone(), a, b, speed }));
        }
        Self { reference, cases, nontrivial_count: count.min(nontrivial.len()) + count.min(with_detour.len()) }
    }
}

/// Parses cases in the plain format with row counts.
pub fn parse_cases(text: &str) -> Vec<Case> {
    let mut tokens = text.split_whitespace();
    let mut cases = Vec::new();
    while let Some(count) = tokens.next() {
        let rows: Vec<_> = tokens.by_ref().take(count.parse().unwrap()).collect();
        let symbols = rows.concat();
        let maze = Maze { width: rows[0].len(), open: symbols.chars().map(|symbol| symbol != 'X').collect() };
        let speed = tokens.next().unwrap().parse().unwrap();
        cases.push(Case { maze, a: symbols.find('A').unwrap(), b: symbols.find('B').unwrap(), speed });
    }
    cases
}
