//! A's move graph: the squares reachable from its start in breadth-first search (BFS) order, and the edges that optimal
//! play can use.

use std::hint::select_unpredictable;

use crate::chaser::case::{Case, Square};

/// Sentinels in `Graph::node_indices`: a wall, and an open square that the BFS has not visited.
const WALL: u16 = u16::MAX;
const UNVISITED: u16 = u16::MAX - 1;

/// A square that A can reach. A grid is bipartite, so each neighbor is a parent (`depth - 1`) or a child (`depth + 1`).
#[derive(Clone, Copy, Default)]
#[repr(C, align(16))]
pub struct Node {
    /// Node indices, or [`WALL`].
    neighbors: [u16; 4],
    /// The square's index in `Graph::node_indices`.
    square_index: u16,
    /// The distance from the start.
    pub depth: u16,
    /// Bitmasks over `neighbors`, for [`Node::parents`] and [`Node::cycle_children`].
    parents: u8,
    cycle_children: u8,
}

impl Node {
    /// The neighbors at `depth - 1`.
    #[inline(always)]
    pub fn parents(&self) -> impl Iterator<Item = usize> {
        self.select_neighbors(self.parents)
    }

    /// The children from which optimal play can step to this node. A never gains by undoing its last step, because B
    /// then undoes its own, so these are only the children that lead to a cycle.
    #[inline(always)]
    pub fn cycle_children(&self) -> impl Iterator<Item = usize> {
        self.select_neighbors(self.cycle_children)
    }

    #[inline(always)]
    fn select_neighbors(&self, mut mask: u8) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let index = (mask != 0).then(|| mask.trailing_zeros() as usize % 4)?;
            mask &= mask - 1;
            Some(self.neighbors[index].into())
        })
    }

    /// Whether A can enter this node and later step to a parent without undoing a step.
    #[inline(always)]
    fn leads_to_cycle(&self) -> bool {
        (self.parents & self.parents.wrapping_sub(1) | self.cycle_children) != 0
    }
}

/// The connected component of A's start, which is node 0.
#[derive(Default)]
pub struct Graph {
    /// Longer than `node_count`, so that a node can be written speculatively, without a branch.
    nodes: Vec<Node>,
    node_count: usize,
    exits: Vec<usize>,
    /// The node index of each square, row-major with `stride` columns.
    node_indices: Vec<u16>,
    stride: usize,
}

impl Graph {
    pub fn nodes(&self) -> &[Node] {
        &self.nodes[..self.node_count]
    }

    /// The nodes on the maze's border, in order of depth. The BFS does not expand them.
    pub fn exits(&self) -> &[usize] {
        &self.exits
    }

    #[inline(always)]
    pub fn square(&self, node: usize) -> Square {
        let square_index = u32::from(self.nodes[node].square_index);
        Square::new((square_index / self.stride as u32) as usize, (square_index % self.stride as u32) as usize)
    }

    /// The neighbors of `node` at `depth + 1`.
    pub fn children(&self, node: usize) -> impl Iterator<Item = usize> {
        let neighbors = self.nodes[node].neighbors.into_iter().filter(|&next| next != WALL);
        neighbors.map(usize::from).filter(move |&next| next > node)
    }

    /// Rebuilds the graph from the squares that satisfy `is_open`. A must not be on the border, and the maze's
    /// dimensions must not exceed `stride`.
    ///
    /// The inner loop is branchless: branches on a maze's walls are unpredictable, and a misprediction costs more than
    /// processing a node.
    #[inline(always)]
    pub fn build(&mut self, case: &Case, stride: usize, is_open: impl Fn(Square) -> bool) {
        self.stride = stride;
        self.node_indices.resize(stride * stride, WALL);
        self.nodes.resize(stride * stride + 1, Node::default());
        self.exits.clear();
        let (node_indices, nodes) = (&mut self.node_indices[..stride * stride], &mut self.nodes[..=stride * stride]);
        for (row, node_indices) in node_indices.chunks_exact_mut(stride).take(case.rows.len()).enumerate() {
            for (column, node_index) in node_indices.iter_mut().enumerate() {
                *node_index = if is_open(Square::new(row, column)) { UNVISITED } else { WALL };
            }
        }
        node_indices[case.a.index(stride)] = 0;
        nodes[0] = Node { square_index: case.a.index(stride) as u16, ..Node::default() };
        let (mut current, mut node_count) = (0, 1);
        while current < node_count {
            let (square_index, depth) = (usize::from(nodes[current].square_index), nodes[current].depth);
            if case.is_on_border(Square::new(square_index / stride, square_index % stride)) {
                self.exits.push(current);
            } else {
                // These fields are final for an exit, which has only one interior neighbor.
                let child = Node {
                    neighbors: [current as u16; 4],
                    square_index: 0,
                    depth: depth + 1,
                    parents: 1,
                    cycle_children: 0,
                };
                let (mut neighbors, mut parents) = ([WALL; 4], 0);
                let adjacent = [square_index - stride, square_index + 1, square_index + stride, square_index - 1];
                for (index, next) in adjacent.into_iter().enumerate() {
                    let is_new = node_indices[next] == UNVISITED;
                    neighbors[index] = select_unpredictable(is_new, node_count as u16, node_indices[next]);
                    parents |= u8::from(node_indices[next] < current as u16) << index;
                    node_indices[next] = neighbors[index];
                    nodes[node_count] = Node { square_index: next as u16, ..child };
                    node_count += usize::from(is_new);
                }
                (nodes[current].neighbors, nodes[current].parents) = (neighbors, parents);
            }
            current += 1;
        }
        self.node_count = node_count;
        self.mark_cycle_children();
    }

    #[inline(always)]
    fn mark_cycle_children(&mut self) {
        let nodes = &mut self.nodes[..=self.node_count];
        let sentinel = self.node_count;
        nodes[sentinel] = Node::default();
        for current in (0..self.node_count).rev() {
            let mut cycle_children = 0;
            for (index, next) in nodes[current].neighbors.map(usize::from).into_iter().enumerate() {
                cycle_children |= u8::from((next > current) & nodes[next.min(sentinel)].leads_to_cycle()) << index;
            }
            nodes[current].cycle_children = cycle_children;
        }
    }
}
