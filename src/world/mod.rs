//! The bot's model of the game: the maze and the data derived from it, updated incrementally each turn.

mod estimates;
mod exit_costs;
mod hazard_map;
mod leg;
mod site_graph;
#[cfg(test)]
mod tests;

pub use exit_costs::ExitCosts;
pub use leg::Leg;

use crate::maze::{Cell, CoinId, Coins, Direction, Maze, PLAYER, Setup, Turn};
use crate::search::{Bfs, CellCounts, Dijkstra, SettledNode};
use crate::tuning::Tuning;
use estimates::Estimates;
use hazard_map::{COST_SCALE, HazardMap};
use site_graph::{GraphInputs, Site, SiteGraph, SiteId};

/// The maze, the parameter estimates, the hazard map and the site graph.
#[derive(Clone, Debug)]
pub struct World {
    pub maze: Maze,
    pub coins: Coins,
    pub estimates: Estimates,
    pub hazard_map: HazardMap,
    site_spacing: f64,
    site_graph: SiteGraph,
    bfs: Bfs,
    /// The cells that collapsed or were drilled open in the last step.
    changed_cells: Vec<Cell>,
    drilled_cell: Option<Cell>,
}

impl World {
    /// The world before the first turn, and a [`Dijkstra`] sized for it.
    pub fn new(setup: &Setup, tuning: &Tuning) -> (Self, Dijkstra) {
        let maze = Maze::new(setup);
        let (mut search, mut bfs) = (Dijkstra::new(maze.cell_count()), Bfs::new(&maze));
        let (coins, estimates) = (Coins::new(&maze), Estimates::new(tuning.risk.prior_rate));
        let hazard_map = HazardMap::new(&maze, estimates.max_depth(), &tuning.map, &mut bfs);
        let inputs = GraphInputs { maze: &maze, coins: &coins, hazard_map: &hazard_map };
        let world = Self {
            site_graph: SiteGraph::new(inputs, tuning.map.site_spacing, &mut search, &mut bfs),
            maze,
            coins,
            estimates,
            hazard_map,
            site_spacing: tuning.map.site_spacing,
            bfs,
            changed_cells: Vec::new(),
            drilled_cell: None,
        };
        (world, search)
    }

    /// Applies a turn to the maze, and updates the coins, the estimates, the hazard map and the site graph.
    pub fn apply_turn(&mut self, turn: &Turn, search: &mut Dijkstra) {
        self.maze.apply_turn(turn);
        self.coins.remove(self.maze.player());
        self.changed_cells.clear();
        for &position in &turn.collapsed {
            let cell = self.maze.cell_at(position);
            self.coins.remove(cell);
            self.changed_cells.push(cell);
        }
        self.changed_cells.sort_unstable();
        self.estimates.record_step(&self.changed_cells, &self.maze, &mut self.bfs);
        self.changed_cells.extend(self.drilled_cell.take());
        if !self.changed_cells.is_empty() {
            self.hazard_map.update(&self.changed_cells, &self.maze, &mut self.bfs);
            // The adjacent open cells become sites: they are dead ends, where most tunnels start.
            let cells = self.bfs.search_within(&self.maze, &self.changed_cells, 1).to_vec();
            self.update_site_graph(&cells, search);
        }
    }

    /// The cells that collapsed or were drilled open in the last step.
    pub fn changed_cells(&self) -> &[Cell] {
        &self.changed_cells
    }

    /// Applies the bot's move.
    pub fn apply_move(&mut self, direction: Direction) {
        let target = self.maze.neighbors(self.maze.player())[direction as usize];
        let was_open = self.maze.is_open(target);
        self.maze.apply_move(direction);
        self.drilled_cell = (!was_open && self.maze.is_open(target)).then_some(target);
    }

    /// Makes the player's cell a site, so that searches start exactly there.
    pub fn add_player_site(&mut self, search: &mut Dijkstra) {
        if !self.site_graph.is_site(self.maze.player()) {
            self.update_site_graph(&[self.maze.player()], search);
        }
    }

    /// If some coins have no ID and half of the IDs are no longer in use, reassigns them. Returns whether it did.
    pub fn renumber_coins_if_due(&mut self, search: &mut Dijkstra) -> bool {
        let is_due = !self.coins.is_complete() && 2 * self.coins.remaining_count() < self.coins.table_size();
        if is_due {
            self.coins = Coins::new(&self.maze);
            let inputs = GraphInputs { maze: &self.maze, coins: &self.coins, hazard_map: &self.hazard_map };
            self.site_graph = SiteGraph::new(inputs, self.site_spacing, search, &mut self.bfs);
        }
        is_due
    }

    /// Searches from `node`, and yields the other available coins in order of distance, with the legs to them.
    ///
    /// A site without such a coin yields `None`, so that the caller can bound the number of settled sites.
    #[inline]
    pub fn search_coins_from(
        &self,
        node: CoinId,
        search: &mut Dijkstra,
    ) -> impl Iterator<Item = Option<(CoinId, Leg)>> {
        search.restart(self.site_of(node));
        self.settle_coins(node, search)
    }

    /// Like [`World::search_coins_from`], but starts from the cells that the last step changed.
    pub fn search_coins_from_changes(&self, search: &mut Dijkstra) -> impl Iterator<Item = Option<(CoinId, Leg)>> {
        search.restart(self.changed_cells.iter().filter_map(|&cell| self.site_graph.region_of(cell)));
        self.settle_coins(PLAYER, search)
    }

    /// Searches from `node`, and yields the exits in order of distance.
    pub fn search_exits_from(
        &self,
        node: CoinId,
        search: &mut Dijkstra,
    ) -> impl Iterator<Item = (Cell, SettledNode<CellCounts>)> {
        search.restart(self.site_of(node));
        std::iter::from_fn(move || self.settle_site(search))
            .filter(|(site, settled)| site.is_exit && settled.distance > 0)
            .map(|(site, settled)| (site.cell, settled))
    }

    /// The leg from the last search's source to `settled`.
    #[inline]
    pub fn leg_to(&self, settled: &SettledNode<CellCounts>) -> Leg {
        let counts = settled.label;
        let steps = (counts.open() + counts.rock() * (u32::from(self.maze.drill_time()) + 1)) as f32;
        let hazard_steps = self.hazard_map.hazard_steps(steps, settled.distance);
        Leg { steps, hazard_steps, open_cells: counts.open() as f32 }
    }

    /// The cells of the sites on the last search's path to `settled`, excluding the source.
    pub fn trace_sites(&self, settled: &SettledNode<CellCounts>, search: &Dijkstra) -> Vec<Cell> {
        let mut cells: Vec<Cell> =
            search.trace_path_back(settled).map(|site| self.site_graph.site(site).cell).collect();
        cells.pop();
        cells.reverse();
        cells
    }

    /// The probability per step of a collapse centered on a given open cell.
    pub fn cell_collapse_rate(&self) -> f64 {
        self.estimates.collapse_rate() / self.maze.open_count() as f64
    }

    /// The mean collapse size for the current estimate of D.
    pub fn mean_collapse_size(&self) -> f64 {
        self.hazard_map.mean_collapse_size(self.estimates.max_depth())
    }

    #[inline]
    fn site_of(&self, node: CoinId) -> Option<SiteId> {
        self.site_graph.region_of(if node == PLAYER { self.maze.player() } else { self.coins.cell(node) })
    }

    /// Settles the next site. A path does not continue through an exit, unless it starts there.
    #[inline]
    fn settle_site(&self, search: &mut Dijkstra) -> Option<(&Site, SettledNode<CellCounts>)> {
        let settled = search.settle_next()?;
        let site = self.site_graph.site(settled.node);
        if !site.is_exit || settled.distance == 0 {
            self.site_graph.relax_edges(&settled, search);
        }
        Some((site, settled))
    }

    #[inline]
    fn settle_coins(
        &self,
        excluded_coin: CoinId,
        search: &mut Dijkstra,
    ) -> impl Iterator<Item = Option<(CoinId, Leg)>> {
        std::iter::from_fn(move || {
            let (site, settled) = self.settle_site(search)?;
            let coin = site.coin.filter(|&coin| coin != excluded_coin && self.coins.is_available(coin));
            Some(coin.map(|coin| (coin, self.leg_to(&settled))))
        })
    }

    fn update_site_graph(&mut self, cells: &[Cell], search: &mut Dijkstra) {
        let inputs = GraphInputs { maze: &self.maze, coins: &self.coins, hazard_map: &self.hazard_map };
        self.site_graph.update(cells, inputs, search, &mut self.bfs);
    }
}
