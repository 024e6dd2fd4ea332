//! Builds the site graph from a graph Voronoi partition (multi-source Dijkstra), and updates it incrementally.
//!
//! The sites are the coins, exits, junctions, dead ends and evenly spaced corridor cells. Each cell, including rock, is
//! assigned to its nearest site, and adjacent regions get an edge for the shortest path across their boundary. A change
//! to the maze invalidates only the regions that contain it.

use std::collections::VecDeque;

use super::{Edge, Site, SiteGraph, SiteId};
use crate::maze::{BORDER_COST, Cell, Coins, Maze};
use crate::search::{Bfs, CellCounts, Dijkstra, Predecessor};
use crate::world::{COST_SCALE, HazardMap};
use smallvec::SmallVec;

/// The site ID of an unassigned cell.
const NO_SITE: SiteId = SiteId::MAX;

/// A cell's nearest site, and the shortest path from that site.
#[derive(Clone, Copy, Debug)]
pub(super) struct RegionAssignment {
    site: SiteId,
    distance: u32,
    cell_counts: CellCounts,
}

const UNASSIGNED: RegionAssignment = RegionAssignment { site: NO_SITE, distance: 0, cell_counts: CellCounts::EMPTY };

impl RegionAssignment {
    pub(super) fn site_id(self) -> Option<SiteId> {
        Some(self.site).filter(|&site| site != NO_SITE)
    }
}

/// The data from which the site graph is built.
#[derive(Clone, Copy)]
pub struct GraphInputs<'a> {
    pub maze: &'a Maze,
    pub coins: &'a Coins,
    pub hazard_map: &'a HazardMap,
}

impl SiteGraph {
    /// Selects the sites, and computes their regions and edges.
    pub fn new(inputs: GraphInputs, site_spacing: f64, search: &mut Dijkstra, bfs: &mut Bfs) -> Self {
        let maze = inputs.maze;
        let mut site_graph = Self { assignments: vec![UNASSIGNED; maze.cell_count()], ..Self::default() };
        search.restart([]);
        for cell in select_sites(maze, inputs.coins, bfs, site_spacing) {
            site_graph.add_site(cell, inputs, search);
        }
        site_graph.grow_regions(inputs, search);
        site_graph
    }

    /// Recomputes the regions that contain `cells`. The open ones among `cells` become sites.
    pub fn update(&mut self, cells: &[Cell], inputs: GraphInputs, search: &mut Dijkstra, bfs: &mut Bfs) {
        let maze = inputs.maze;
        let (mut freed_cells, mut site_cells) = (Vec::new(), cells.to_vec());
        for &cell in cells {
            let Some(site) = self.region_of(cell) else { continue };
            let site_cell = self.site(site).cell;
            let (region, _) =
                bfs.search_component(maze, site_cell, |cell| self.assignments[cell as usize].site == site);
            for &cell in region {
                self.assignments[cell as usize] = UNASSIGNED;
            }
            freed_cells.extend_from_slice(region);
            site_cells.push(site_cell);
            self.remove_site(site);
        }
        search.restart([]);
        for neighbor in freed_cells.iter().flat_map(|&cell| maze.neighbors(cell)) {
            if self.region_of(neighbor).is_some() {
                search.add_source(neighbor, self.assignments[neighbor as usize].distance);
            }
        }
        for site_cell in site_cells {
            if (maze.is_open(site_cell) || inputs.coins.is_exit(site_cell)) && self.region_of(site_cell).is_none() {
                self.add_site(site_cell, inputs, search);
            }
        }
        self.grow_regions(inputs, search);
    }

    /// Makes `cell` a site, and a source of the next `grow_regions`.
    fn add_site(&mut self, cell: Cell, inputs: GraphInputs, search: &mut Dijkstra) {
        let site = self.free_ids.pop().unwrap_or_else(|| {
            self.sites.push(Site::default());
            self.sites.len() as SiteId - 1
        });
        let (coin, is_exit) = (inputs.coins.id_at(cell), inputs.coins.is_exit(cell));
        self.sites[site as usize] = Site { cell, coin, is_exit, edges: SmallVec::new() };
        // The path is nonempty only for a collapsed exit.
        let distance = COST_SCALE * u32::from(inputs.maze.entry_cost(cell) - 1);
        let cell_counts = if distance == 0 { CellCounts::EMPTY } else { CellCounts::for_cell(false) };
        self.assignments[cell as usize] = RegionAssignment { site, distance, cell_counts };
        search.add_source(cell, distance);
    }

    fn remove_site(&mut self, site: SiteId) {
        for edge in std::mem::take(&mut self.sites[site as usize].edges) {
            self.sites[edge.to as usize].edges.retain(|reverse| reverse.to != site);
        }
        self.free_ids.push(site);
    }

    /// Assigns all unassigned cells by a search from the current sources, and adds edges between adjacent regions.
    ///
    /// Most cells are rock, where step costs are uniform. The first assignment of such a cell is therefore final, and a
    /// FIFO queue replaces the priority queue for them.
    fn grow_regions(&mut self, GraphInputs { maze, coins, hazard_map }: GraphInputs, search: &mut Dijkstra) {
        let mut rock_queue: VecDeque<(u32, Cell)> = VecDeque::new();
        loop {
            let settled = search.settle_next::<Predecessor>();
            let frontier_distance = settled.map_or(u32::MAX, |settled| settled.distance);
            while let Some(&(_, cell)) = rock_queue.front().filter(|&&(distance, _)| distance < frontier_distance) {
                rock_queue.pop_front();
                self.link_adjacent_regions(cell, maze, |site_graph, next| {
                    let distance =
                        site_graph.assignments[cell as usize].distance + hazard_map.step_cost(cell, next, maze);
                    site_graph.assign_cell(next, cell, distance, maze);
                    rock_queue.push_back((distance, next));
                });
            }
            let Some(settled) = settled else { return };
            let cell = settled.node;
            if self.region_of(cell).is_none() || settled.distance < self.assignments[cell as usize].distance {
                self.assign_cell(cell, settled.label.0, settled.distance, maze);
            }
            let current = self.assignments[cell as usize];
            // No path crosses an exit, so an exit's region is its own cell.
            let can_expand = !coins.is_exit(cell);
            if can_expand && current.cell_counts.rock() > 0 {
                rock_queue.push_front((current.distance, cell));
                continue;
            }
            self.link_adjacent_regions(cell, maze, |_, next| {
                if can_expand {
                    search.relax(&settled, next, hazard_map.step_cost(cell, next, maze), Predecessor(cell));
                }
            });
        }
    }

    /// Assigns `cell` to the region of its predecessor `previous`.
    #[inline]
    fn assign_cell(&mut self, cell: Cell, previous: Cell, distance: u32, maze: &Maze) {
        let RegionAssignment { site, cell_counts, .. } = self.assignments[previous as usize];
        self.assignments[cell as usize] = RegionAssignment {
            site,
            distance,
            cell_counts: cell_counts.plus(CellCounts::for_cell(maze.is_open(cell))),
        };
    }

    /// Adds edges from the region of `cell` to those of its neighbors, and calls `on_unassigned` for the other
    /// neighbors.
    #[inline]
    fn link_adjacent_regions(&mut self, cell: Cell, maze: &Maze, mut on_unassigned: impl FnMut(&mut Self, Cell)) {
        let current = self.assignments[cell as usize];
        for next in maze.neighbors(cell) {
            let adjacent = self.assignments[next as usize];
            if adjacent.site == NO_SITE {
                if maze.entry_cost(next) != BORDER_COST {
                    on_unassigned(self, next);
                }
            } else if adjacent.site != current.site {
                self.insert_edge(current, adjacent);
            }
        }
    }

    #[inline]
    fn insert_edge(&mut self, a: RegionAssignment, b: RegionAssignment) {
        let (cost, cell_counts) =
            (a.distance + b.distance + COST_SCALE, a.cell_counts.plus(b.cell_counts).plus(CellCounts::for_cell(true)));
        for (from, to) in [(a.site, b.site), (b.site, a.site)] {
            let edges = &mut self.sites[from as usize].edges;
            match edges.iter_mut().find(|edge| edge.to == to) {
                Some(edge) if edge.cost <= cost => return,
                Some(edge) => *edge = Edge { to, cost, cell_counts },
                None => edges.push(Edge { to, cost, cell_counts }),
            }
        }
    }
}

/// Selects the exits, the player, the coins, junctions and dead ends, then any open cell that is not near a site.
fn select_sites(maze: &Maze, coins: &Coins, bfs: &mut Bfs, spacing: f64) -> Vec<Cell> {
    let open_cells: Vec<Cell> = maze.open_cells().collect();
    let mut is_site = vec![false; maze.cell_count()];
    for &cell in maze.exits().iter().chain(&[maze.player()]) {
        is_site[cell as usize] = true;
    }
    for &cell in &open_cells {
        let neighbors = maze.neighbors(cell);
        let degree = neighbors.iter().filter(|&&next| maze.is_open(next)).count();
        let is_junction_or_dead_end = degree != 2 && !neighbors.iter().any(|&next| is_site[next as usize]);
        let is_next_to_exit = neighbors.iter().any(|&next| coins.is_exit(next));
        is_site[cell as usize] |= is_junction_or_dead_end || is_next_to_exit || coins.id_at(cell).is_some();
    }
    // Tunnels start at sites, which adds a detour of up to `spacing` steps. Its relative cost falls as T grows.
    let spacing = (spacing * f64::from(maze.drill_time()).sqrt()).round().max(1.0) as u32;
    let initial_sites: Vec<Cell> = open_cells.iter().copied().filter(|&cell| is_site[cell as usize]).collect();
    let mut is_covered = vec![false; maze.cell_count()];
    for &covered in bfs.search_within(maze, &initial_sites, spacing) {
        is_covered[covered as usize] = true;
    }
    for &cell in &open_cells {
        if !is_covered[cell as usize] {
            is_site[cell as usize] = true;
            for &covered in bfs.search_within(maze, &[cell], spacing) {
                is_covered[covered as usize] = true;
            }
        }
    }
    let collapsed_exits = maze.exits().iter().copied().filter(|&exit| !maze.is_open(exit));
    open_cells.into_iter().filter(|&cell| is_site[cell as usize]).chain(collapsed_exits).collect()
}
