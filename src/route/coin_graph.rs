//! The sparse coin graph: a k-nearest-neighbor list and an exit leg per coin. Stale lists are recomputed lazily.

use crate::maze::CoinId;
use crate::search::Dijkstra;
use crate::world::{ExitCosts, Leg, World};

/// Neighbor lists are stored and scanned in chunks of this many IDs, which fill a SIMD register.
const LANE_COUNT: usize = 8;

/// Pads a neighbor list. It is not a valid coin ID.
const NO_COIN: CoinId = CoinId::MAX;

/// Limits on the search that builds a neighbor list.
#[derive(Clone, Copy, Debug)]
pub struct NeighborListLimits {
    /// The maximum length of a list.
    pub neighbor_count: usize,
    /// The search stops once the list's length times the settled sites exceeds this, which bounds it if coins are
    /// sparse.
    pub site_budget: usize,
}

/// The graph whose nodes are the coins and the player, and whose edges are the legs of routes.
#[derive(Clone, Debug)]
pub struct CoinGraph {
    /// The exit leg of each node.
    pub exit_costs: ExitCosts,
    /// The neighbor lists, nearest first: one row of `row_length` IDs per node.
    coins: Vec<CoinId>,
    legs: Vec<Leg>,
    counts: Vec<u8>,
    stale: Vec<bool>,
    row_length: usize,
    list_limits: NeighborListLimits,
}

impl CoinGraph {
    /// A graph with empty, stale lists.
    pub fn new(world: &World, list_limits: NeighborListLimits) -> Self {
        let (node_count, row_length) =
            (world.coins.table_size(), list_limits.neighbor_count.next_multiple_of(LANE_COUNT));
        Self {
            exit_costs: ExitCosts::new(world),
            coins: vec![NO_COIN; node_count * row_length],
            legs: vec![Leg::default(); node_count * row_length],
            counts: vec![0; node_count],
            stale: vec![true; node_count],
            row_length,
            list_limits,
        }
    }

    /// Sets the limits for subsequent lists. `neighbor_count` is capped at the row length allocated by `new`.
    pub fn set_list_limits(&mut self, list_limits: NeighborListLimits) {
        self.list_limits =
            NeighborListLimits { neighbor_count: list_limits.neighbor_count.min(self.row_length), ..list_limits };
    }

    /// The number of nodes, the player included.
    pub fn node_count(&self) -> usize {
        self.counts.len()
    }

    /// The neighbors of `node` and the legs to them, as last computed.
    #[inline]
    pub fn neighbors(&self, node: CoinId) -> impl Iterator<Item = (CoinId, Leg)> {
        let range = self.row_start(node)..self.row_start(node) + usize::from(self.counts[usize::from(node)]);
        self.coins[range.clone()].iter().zip(&self.legs[range]).map(|(&coin, &leg)| (coin, leg))
    }

    /// The neighbor at the index that `select_index` returns for the list's length.
    #[inline]
    pub fn select_neighbor(&self, node: CoinId, select_index: impl FnOnce(usize) -> usize) -> Option<(CoinId, Leg)> {
        let index = self.row_start(node) + select_index(self.counts[usize::from(node)].into());
        (self.coins[index] != NO_COIN).then(|| (self.coins[index], self.legs[index]))
    }

    /// The leg between two nodes, if either is in the other's neighbor list.
    #[inline]
    pub fn find_leg(&self, from: CoinId, to: CoinId) -> Option<Leg> {
        self.find_neighbor_index(from, to).or_else(|| self.find_neighbor_index(to, from)).map(|index| self.legs[index])
    }

    /// Like [`Self::find_leg`], but ignores stale lists.
    pub fn find_current_leg(&self, from: CoinId, to: CoinId) -> Option<Leg> {
        let find_index = |node, coin| self.find_neighbor_index(node, coin).filter(|_| !self.is_stale(node));
        find_index(from, to).or_else(|| find_index(to, from)).map(|index| self.legs[index])
    }

    /// Whether the maze has changed near `node` since its list was computed.
    pub fn is_stale(&self, node: CoinId) -> bool {
        self.stale[usize::from(node)]
    }

    /// Marks one node's list as stale.
    pub fn mark_stale(&mut self, node: CoinId) {
        self.stale[usize::from(node)] = true;
    }

    /// Marks as stale the lists of the coins nearest to the cells that the last step changed.
    pub fn mark_stale_near_changes(&mut self, world: &World, search: &mut Dijkstra) {
        let NeighborListLimits { neighbor_count, site_budget } = self.list_limits;
        let nearby_sites = world.search_coins_from_changes(search).take(site_budget / neighbor_count);
        for (coin, _) in nearby_sites.flatten().take(neighbor_count) {
            self.mark_stale(coin);
        }
    }

    /// Recomputes the list of every available coin.
    pub fn recompute_all_lists(&mut self, world: &World, search: &mut Dijkstra) {
        for coin in world.coins.ids().filter(|&coin| world.coins.is_available(coin)) {
            self.recompute_list(coin, None, world, search);
        }
    }

    /// Recomputes the list of `node`. With a `target`, the search continues until it finds that coin, and returns its
    /// leg.
    pub fn recompute_list(
        &mut self,
        node: CoinId,
        target: Option<CoinId>,
        world: &World,
        search: &mut Dijkstra,
    ) -> Option<Leg> {
        let NeighborListLimits { neighbor_count, site_budget } = self.list_limits;
        let (start, mut count, mut target_leg) = (self.row_start(node), 0, None);
        self.coins[start..start + self.row_length].fill(NO_COIN);
        for (site_count, result) in world.search_coins_from(node, search).enumerate() {
            if let Some((coin, leg)) = result {
                if count < neighbor_count {
                    (self.coins[start + count], self.legs[start + count]) = (coin, leg);
                    count += 1;
                }
                target_leg = target_leg.or((Some(coin) == target).then_some(leg));
            }
            let is_list_complete = count == neighbor_count || site_count * count.max(1) > site_budget;
            if is_list_complete && target_leg.is_some() == target.is_some() {
                break;
            }
        }
        self.counts[usize::from(node)] = count as u8;
        self.stale[usize::from(node)] = false;
        target_leg
    }

    #[inline]
    fn row_start(&self, node: CoinId) -> usize {
        usize::from(node) * self.row_length
    }

    #[inline]
    fn find_neighbor_index(&self, node: CoinId, coin: CoinId) -> Option<usize> {
        // A coin occurs at most once per list, so the matches can be ORed in a branchless loop that auto-vectorizes.
        let (mut matches, mut indices): ([u16; LANE_COUNT], [u16; LANE_COUNT]) =
            ([0; LANE_COUNT], std::array::from_fn(|lane| lane as u16 + 1));
        for chunk in self.coins[self.row_start(node)..][..self.row_length].as_chunks::<LANE_COUNT>().0 {
            for lane in 0..LANE_COUNT {
                matches[lane] |= indices[lane] & 0_u16.wrapping_sub((chunk[lane] == coin).into());
                indices[lane] += LANE_COUNT as u16;
            }
        }
        let index = matches.into_iter().fold(0, |index, lane_match| index | lane_match);
        Some(self.row_start(node) + usize::from(index.checked_sub(1)?))
    }
}
