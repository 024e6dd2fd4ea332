//! Dijkstra's algorithm with a bucket queue, A* on top of it, and breadth-first search.

mod astar;
mod bfs;
mod label;
mod queue;
#[cfg(test)]
mod tests;

pub use bfs::Bfs;
pub use label::{CellCounts, Predecessor};

use label::Label;
use queue::{BucketQueue, Popped};

const NO_PARENT: u32 = u32::MAX;

/// A node whose shortest distance is final.
#[derive(Clone, Copy, Debug)]
pub struct SettledNode<L = ()> {
    /// A grid cell or a site ID.
    pub node: u32,
    /// The cost of the shortest path to `node`.
    pub distance: u32,
    /// The caller's data for that path.
    pub label: L,
    entry_index: u32,
}

#[derive(Clone, Copy, Debug, Default)]
struct Entry {
    node: u32,
    parent: u32,
    label: u32,
}

/// An incremental Dijkstra search: the caller settles nodes and relaxes their edges. The arrays are reused, so a search
/// takes time proportional to the nodes that it reaches.
#[derive(Clone, Debug)]
pub struct Dijkstra {
    /// The bitwise complement of each tentative distance, so that zeroed memory means "not reached".
    inverted_distances: Vec<u32>,
    queue: BucketQueue<Entry>,
}

impl Dijkstra {
    /// A search over the nodes `0..node_count`.
    pub fn new(node_count: usize) -> Self {
        Self { inverted_distances: vec![0; node_count], queue: BucketQueue::new() }
    }

    /// Clears the previous search and starts a new one from `sources`.
    #[inline]
    pub fn restart(&mut self, sources: impl IntoIterator<Item = u32>) {
        for entry in self.queue.drain() {
            self.inverted_distances[entry.node as usize] = 0;
        }
        for node in sources {
            self.add_source(node, 0);
        }
    }

    /// Adds a source at an initial `distance`. Call it before the first node is settled.
    pub fn add_source(&mut self, node: u32, distance: u32) {
        self.push_if_shorter(Entry { node, parent: NO_PARENT, label: 0 }, distance);
    }

    /// Settles and returns the nearest unsettled node.
    #[inline]
    pub fn settle_next<L: Label>(&mut self) -> Option<SettledNode<L>> {
        loop {
            let Popped { key: distance, index: entry_index, item: Entry { node, label, .. } } = self.queue.pop()?;
            if self.inverted_distances[node as usize] == !distance {
                return Some(SettledNode { node, distance, label: L::unpack(label), entry_index });
            }
        }
    }

    /// Relaxes the edge to `node` from the last settled node. If it is on the shortest path, `node` settles with
    /// `label`.
    #[inline]
    pub fn relax<L: Label>(&mut self, from: &SettledNode<L>, node: u32, cost: u32, label: L) {
        self.push_if_shorter(
            Entry { node, parent: from.entry_index, label: label.pack() },
            from.distance.saturating_add(cost),
        );
    }

    /// The shortest path to `settled` in reverse order, ending at its source.
    #[inline]
    pub fn trace_path_back<L>(&self, settled: &SettledNode<L>) -> impl Iterator<Item = u32> {
        std::iter::successors(self.queue.get(settled.entry_index), |child| self.queue.get(child.parent))
            .map(|entry| entry.node)
    }

    #[inline]
    fn push_if_shorter(&mut self, entry: Entry, distance: u32) {
        let best = &mut self.inverted_distances[entry.node as usize];
        self.queue.push_if(!distance > *best, distance, entry);
        *best = (*best).max(!distance);
    }
}
