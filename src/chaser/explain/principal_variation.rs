//! Principal variation extraction: optimal play for both sides, from the solver's blocking sets.

use anyhow::{Context, Result, ensure};

use super::bfs::Bfs;
use crate::chaser::case::{Case, Direction, Square};
use crate::chaser::solver::{Scope, Solver};

/// A's step and B's reply.
pub struct Turn {
    pub step: Direction,
    pub reply: Vec<Direction>,
}

/// Returns the turns of a game that A wins in `moves` moves. The last turn leaves the maze and has no reply.
///
/// Ties between B's optimal replies are broken by distance to A, so that B visibly pursues A in a lost game.
pub fn compute_principal_variation(case: &Case, moves: u32) -> Result<Vec<Turn>> {
    let mut position = case.clone();
    let mut bfs = Bfs::new(case);
    let are_connected = bfs.find_nearest(case.a, |square| square == case.b).is_some();
    let (mut first_solver, mut second_solver) = (Solver::new(), Solver::new());
    let (full_horizon, reduced_horizon) = (first_solver.select_analysis(case), second_solver.select_analysis(case));
    let mut turns = Vec::new();
    while !case.is_on_border(position.a) {
        // Blocking sets are valid only while A's distance from the analysis root increases, so the analysis is rerun
        // whenever A steps back.
        let remaining_moves = moves - turns.len() as u32;
        full_horizon.run(&position, remaining_moves, Scope::Reduced);
        reduced_horizon.run(&position, remaining_moves - 1, Scope::Reduced);
        let mut current = 0;
        loop {
            let reachable = bfs.find_reachable(position.b, if are_connected { case.speed } else { 0 });
            let is_winning = |&node: &usize| reachable.iter().all(|&b| !full_horizon.is_blocking(node, b));
            let Some(next) = full_horizon.graph().children(current).find(is_winning) else { break };
            let a = full_horizon.graph().square(next);
            let step = position.a.direction_to(a).context("consecutive squares of A are not adjacent")?;
            let mut optimal_replies = vec![0_u128; case.rows.len()];
            for b in reachable.into_iter().filter(|&b| reduced_horizon.is_blocking(next, b)) {
                optimal_replies[usize::from(b.row)] |= 1 << b.column;
            }
            let is_optimal = |b: Square| optimal_replies[usize::from(b.row)] >> b.column & 1 == 1;
            let b = if are_connected {
                bfs.find_nearest(a, is_optimal).context("no reply of B delays A for the computed move count")?
            } else {
                position.b
            };
            turns.push(Turn { step, reply: bfs.find_path(position.b, b) });
            (position.a, position.b, current) = (a, b, next);
        }
        ensure!(current > 0, "a winning position has no winning move");
    }
    let step = Direction::ALL
        .into_iter()
        .find(|&step| !case.contains(position.a.step(step)))
        .context("A's last square is not on the border")?;
    turns.push(Turn { step, reply: Vec::new() });
    Ok(turns)
}
