//! The site graph: a sparse graph whose edges join adjacent Voronoi regions, so that searches skip the rock cells.
//!
//! Edges include tunnels. Each edge is a real grid path; a path of several edges may be a few steps longer than the
//! shortest grid path.

mod voronoi;

pub use voronoi::GraphInputs;

use crate::maze::{Cell, CoinId};
use crate::search::{CellCounts, Dijkstra, SettledNode};
use smallvec::SmallVec;
use voronoi::RegionAssignment;

/// An index into `SiteGraph::sites`.
pub type SiteId = u32;

/// The shortest path between two sites with adjacent regions.
#[derive(Clone, Copy, Debug)]
pub struct Edge {
    pub to: SiteId,
    pub cost: u32,
    pub cell_counts: CellCounts,
}

/// A cell that is a node of the site graph.
#[derive(Clone, Debug, Default)]
#[repr(align(64))]
pub struct Site {
    pub cell: Cell,
    /// The coin in this cell when the site was created.
    pub coin: Option<CoinId>,
    pub is_exit: bool,
    pub edges: SmallVec<[Edge; 8]>,
}

/// The sites, their edges and the assignment of cells to Voronoi regions.
#[derive(Clone, Debug, Default)]
pub struct SiteGraph {
    sites: Vec<Site>,
    free_ids: Vec<SiteId>,
    assignments: Vec<RegionAssignment>,
}

impl SiteGraph {
    #[inline]
    pub fn site(&self, id: SiteId) -> &Site {
        &self.sites[id as usize]
    }

    /// The site whose region contains `cell`. Every reachable cell has one.
    pub fn region_of(&self, cell: Cell) -> Option<SiteId> {
        self.assignments[cell as usize].site_id()
    }

    /// Whether a cell is a site.
    pub fn is_site(&self, cell: Cell) -> bool {
        self.region_of(cell).is_some_and(|site| self.site(site).cell == cell)
    }

    /// Relaxes the edges of the site just settled.
    #[inline]
    pub fn relax_edges(&self, settled: &SettledNode<CellCounts>, search: &mut Dijkstra) {
        for edge in &self.site(settled.node).edges {
            self.prefetch(edge.to);
            search.relax(settled, edge.to, edge.cost, settled.label.plus(edge.cell_counts));
        }
    }

    /// Prefetches a site that the search may settle next. Cache misses account for half of the time per site.
    #[inline]
    #[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables, clippy::unused_self, reason = "x86-64 only"))]
    fn prefetch(&self, site: SiteId) {
        #[cfg(target_arch = "x86_64")]
        for line in [0, 64] {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            let address = self.sites.as_ptr().wrapping_add(site as usize).cast::<i8>().wrapping_add(line);
            // SAFETY: a prefetch reads nothing, at whatever address, and every x86-64 has it.
            unsafe { _mm_prefetch::<_MM_HINT_T0>(address) };
        }
    }
}
