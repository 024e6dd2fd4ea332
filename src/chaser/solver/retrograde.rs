//! Retrograde analysis with iterative deepening, generic over the tile type and the bitboard size.

use super::bitboard::Bitboard;
use super::graph::Graph;
use super::tile::{TILE_SIDE, Tile};
use super::{Analysis, Scope};
use crate::chaser::case::{Case, MAX_SIDE, Square};

/// The analysis of mazes of up to `16 * N` rows and columns. Only its allocations persist between cases.
pub struct RetrogradeAnalysis<T, const N: usize> {
    graph: Graph,
    blocking_sets: BlockingSets<T, N>,
    /// Indexed by the parity of the move limit: a step to a parent adds two moves to A's path, so its update is
    /// deferred by two iterations.
    pending_updates: [PendingUpdates<T, N>; 2],
}

/// Pairs of a node and its blocking set dilated by B's speed.
type PendingUpdates<T, const N: usize> = Vec<(usize, Bitboard<T, N>)>;

impl<T: Tile, const N: usize> Analysis for RetrogradeAnalysis<T, N> {
    fn run(&mut self, case: &Case, horizon: u32, scope: Scope) -> Option<u32> {
        T::with_target_features(
            #[inline(always)]
            || {
                let b_component = self.initialize(case, scope);
                self.deepen_iteratively(case, &b_component, horizon)
            },
        )
    }

    fn graph(&self) -> &Graph {
        &self.graph
    }

    fn is_blocking(&self, node: usize, b: Square) -> bool {
        self.blocking_sets.bitboards[node].contains(b)
    }
}

impl<T: Tile, const N: usize> RetrogradeAnalysis<T, N> {
    pub fn new() -> Self {
        let blocking_sets = BlockingSets { bitboards: Vec::new(), changed: NodeSet::default() };
        Self { graph: Graph::default(), blocking_sets, pending_updates: [Vec::new(), Vec::new()] }
    }

    /// Initializes the blocking sets for a move limit of 0, and returns B's connected component.
    #[inline(always)]
    fn initialize(&mut self, case: &Case, scope: Scope) -> Bitboard<T, N> {
        let open = Bitboard::<T, N>::from_rows(&case.rows).remove_dominated(&compute_pinned_squares(case, scope));
        self.graph.build(case, TILE_SIDE * N, |square| open.contains(square));
        let b_component = Bitboard::from_square(case.b).dilate(u32::MAX, &open);
        // Reserve the maximum capacity: untouched pages cost nothing, whereas reallocation copies every bitboard.
        let square_count = (TILE_SIDE * N).pow(2);
        self.blocking_sets.bitboards.clear();
        self.blocking_sets.bitboards.reserve(square_count);
        self.blocking_sets.bitboards.resize(self.graph.nodes().len(), b_component);
        for updates in &mut self.pending_updates {
            updates.clear();
            updates.reserve(square_count);
        }
        b_component
    }

    /// Increases the move limit until B's start leaves the blocking set of A's start, and returns that limit. Returns
    /// `None` at a fixed point or beyond `horizon`.
    #[inline(always)]
    fn deepen_iteratively(&mut self, case: &Case, b_component: &Bitboard<T, N>, horizon: u32) -> Option<u32> {
        let Self { graph, blocking_sets, pending_updates } = self;
        let nodes = graph.nodes();
        let moves_via_exit = |exit: usize| u32::from(nodes[exit].depth) + 1;
        let mut exits = graph.exits().iter().copied().peekable();
        let mut move_limit = 0;
        while blocking_sets.bitboards[0].contains(case.b) {
            move_limit =
                if pending_updates.iter().all(Vec::is_empty) { moves_via_exit(*exits.peek()?) } else { move_limit + 1 };
            if move_limit > horizon {
                return None;
            }
            while let Some(exit) = exits.next_if(|&exit| moves_via_exit(exit) == move_limit) {
                blocking_sets.intersect_with(exit, &Bitboard::from_square(graph.square(exit)));
            }
            let updates = &mut pending_updates[move_limit as usize % 2];
            for (node, dilated) in &*updates {
                for child in nodes[*node].cycle_children() {
                    blocking_sets.intersect_with(child, dilated);
                }
            }
            updates.clear();
            // Propagate changes to the parents in reverse BFS order, which visits each node at most once per iteration.
            while let Some(node) = blocking_sets.changed.pop_max() {
                let dilated = blocking_sets.bitboards[node].dilate(case.speed, b_component);
                for parent in nodes[node].parents() {
                    blocking_sets.intersect_with(parent, &dilated);
                }
                for child in nodes[node].cycle_children() {
                    if !blocking_sets.bitboards[child].is_subset_of(&dilated) {
                        updates.push((node, dilated));
                        break;
                    }
                }
            }
        }
        Some(move_limit)
    }
}

/// Returns the squares that `remove_dominated` must keep: both players' squares, and the border squares that are
/// adjacent to an open interior square.
#[inline(always)]
fn compute_pinned_squares<T: Tile, const N: usize>(case: &Case, scope: Scope) -> Bitboard<T, N> {
    let (rows, last) = (&case.rows, case.rows.len() - 1);
    let border_columns = 1 | 1 << (case.width - 1);
    let mut pinned = [0; MAX_SIDE];
    for row in 1..last {
        pinned[row] = border_columns & (rows[row] << 1 | rows[row] >> 1);
    }
    pinned[0] = rows[1] & !border_columns;
    pinned[last] = rows[last - 1] & !border_columns;
    if scope == Scope::AllExits {
        // Also pin the squares adjacent to the border, so that every exit stays reachable from the interior.
        for (row, pinned) in pinned.iter_mut().enumerate().take(last).skip(1) {
            *pinned |= if row == 1 || row + 1 == last { rows[row] } else { 2 | 1 << (case.width - 2) };
        }
    }
    for player in [case.a, case.b] {
        pinned[usize::from(player.row)] |= 1 << player.column;
    }
    Bitboard::from_rows(&pinned[..=last])
}

struct BlockingSets<T, const N: usize> {
    /// For each node, the squares from which B prevents an escape within the remaining moves.
    bitboards: Vec<Bitboard<T, N>>,
    /// The worklist: nodes whose blocking set has shrunk since it was last propagated.
    changed: NodeSet,
}

impl<T: Tile, const N: usize> BlockingSets<T, N> {
    #[inline(always)]
    fn intersect_with(&mut self, node: usize, allowed: &Bitboard<T, N>) {
        let has_shrunk = self.bitboards[node].intersect_with(allowed);
        self.changed.insert_if(has_shrunk, node);
    }
}

/// A bitset of node indices.
struct NodeSet {
    words: [u64; MAX_SIDE * MAX_SIDE / 64],
    /// An upper bound on the index of the last nonzero word.
    last: usize,
}

impl Default for NodeSet {
    fn default() -> Self {
        Self { words: [0; _], last: 0 }
    }
}

impl NodeSet {
    #[inline(always)]
    fn insert_if(&mut self, condition: bool, node: usize) {
        self.words[node / 64] |= u64::from(condition) << (node % 64);
        self.last = self.last.max(node / 64);
    }

    #[inline(always)]
    fn pop_max(&mut self) -> Option<usize> {
        while self.words[self.last] == 0 {
            self.last = self.last.checked_sub(1)?;
        }
        let bit = self.words[self.last].ilog2() as usize;
        self.words[self.last] ^= 1 << bit;
        Some(self.last * 64 + bit)
    }
}
