//! The exit leg of every coin, from a multi-source Dijkstra search that starts at the exits.

use super::{Leg, World};
use crate::maze::{CoinId, PLAYER};
use crate::search::Dijkstra;

/// For each coin and for the player, the leg to the best exit.
#[derive(Clone, Debug)]
pub struct ExitCosts {
    legs: Vec<Leg>,
}

impl ExitCosts {
    /// A table in which every leg is [`Leg::UNREACHABLE`].
    pub fn new(world: &World) -> Self {
        Self { legs: vec![Leg::UNREACHABLE; world.coins.table_size()] }
    }

    /// The exit leg of `coin`, as last computed.
    #[inline]
    pub fn leg_from(&self, coin: CoinId) -> Leg {
        self.legs[usize::from(coin)]
    }

    /// If the player is in the Voronoi region of a coin's site, copies that coin's exit leg to the player.
    pub fn update_player_leg(&mut self, world: &World) {
        if let Some(coin) =
            world.site_graph.region_of(world.maze.player()).and_then(|site| world.site_graph.site(site).coin)
        {
            self.legs[usize::from(PLAYER)] = self.leg_from(coin);
        }
    }

    /// Recomputes every exit leg for the current maze.
    pub fn update_legs(&mut self, world: &World, search: &mut Dijkstra) {
        search.restart(world.maze.exits().iter().filter_map(|&exit| world.site_graph.region_of(exit)));
        while let Some(settled) = search.settle_next() {
            world.site_graph.relax_edges(&settled, search);
            let site = world.site_graph.site(settled.node);
            for node in site.coin.into_iter().chain((site.cell == world.maze.player()).then_some(PLAYER)) {
                self.legs[usize::from(node)] = world.leg_to(&settled);
            }
        }
    }
}
