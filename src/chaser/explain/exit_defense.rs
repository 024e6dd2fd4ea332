//! Strategy extraction for a game that A cannot win: B's defense of each exit, from the solver's blocking sets.

use anyhow::{Context, Result};

use super::bfs::Bfs;
use super::principal_variation::Turn;
use crate::chaser::case::{Case, Players, Square};
use crate::chaser::solver::{Scope, Solver};

/// How A's attempt to reach an exit ends, with B's final square.
#[derive(Clone, Copy)]
pub enum Outcome {
    Captured(Square),
    /// A's next step would be onto B.
    Blocked(Square),
}

/// A's shortest path to one exit, with B's replies.
pub struct ExitDefense {
    pub exit: Square,
    /// The length of the path.
    pub distance: u16,
    /// An earlier exit whose defense has the same first `shared_turn_count` turns, which `turns` omits.
    pub shared_with: Option<Square>,
    pub shared_turn_count: usize,
    /// The position after the shared turns.
    pub players: Players,
    pub turns: Vec<Turn>,
    pub outcome: Outcome,
}

/// B's reply when A enters a node, and the exit whose defense first listed it.
#[derive(Clone, Copy)]
struct Reply {
    b: Square,
    exit: Option<Square>,
}

/// Returns a defense for each border square that A can enter from the interior, in order of distance from A.
///
/// B captures A if possible, and otherwise moves to the nearest square of the blocking set. Its replies thus depend
/// only on A's previous steps, not on A's target exit.
pub fn compute_exit_defenses(case: &Case) -> Result<Vec<ExitDefense>> {
    let mut solver = Solver::new();
    let analysis = solver.select_analysis(case);
    analysis.run(case, u32::MAX, Scope::AllExits);
    let (graph, mut bfs) = (analysis.graph(), Bfs::new(case));
    let nodes = graph.nodes();
    let mut replies = vec![None; nodes.len()];
    let mut defenses = Vec::new();
    for &exit_node in graph.exits() {
        let exit = graph.square(exit_node);
        let path: Vec<_> = std::iter::successors(Some(exit_node), |&node| nodes[node].parents().next()).collect();
        let mut remaining_path = path.into_iter().rev().skip(1).peekable();
        let (mut a, mut shared, mut shared_turn_count) = (case.a, Reply { b: case.b, exit: None }, 0);
        while let Some((node, reply)) = remaining_path.peek().and_then(|&node| Some((node, replies[node]?))) {
            remaining_path.next();
            (a, shared, shared_turn_count) = (graph.square(node), reply, shared_turn_count + 1);
        }
        let (players, mut b, mut turns) = (Players { a, b: shared.b }, shared.b, Vec::new());
        let outcome = loop {
            if a == b {
                break Outcome::Captured(b);
            }
            let node = remaining_path.next().context("A reaches an exit although the answer is -1")?;
            let next = graph.square(node);
            if next == b {
                break Outcome::Blocked(b);
            }
            let capture = bfs.find_nearest_within(b, case.speed, |square| square == next);
            let reply_square =
                capture.or_else(|| bfs.find_nearest_within(b, case.speed, |square| analysis.is_blocking(node, square)));
            let reply_square = reply_square.context("B cannot reach the blocking set")?;
            turns.push(Turn {
                step: a.direction_to(next).context("consecutive squares of A are not adjacent")?,
                reply: bfs.find_path(b, reply_square),
            });
            (a, b) = (next, reply_square);
            replies[node] = Some(Reply { b, exit: Some(exit) });
        };
        let distance = nodes[exit_node].depth;
        defenses.push(ExitDefense {
            exit,
            distance,
            shared_with: shared.exit,
            shared_turn_count,
            players,
            turns,
            outcome,
        });
    }
    Ok(defenses)
}
