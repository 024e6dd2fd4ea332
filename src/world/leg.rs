//! The edge type of the coin graph.

/// The shortest path between two coins, or from a coin to an exit, in the current maze.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Leg {
    /// The walking and drilling steps.
    pub steps: f32,
    /// The same steps, each weighted by the hazard of the player's cell relative to the mean.
    pub hazard_steps: f32,
    /// The number of open cells, which a collapse could block.
    pub open_cells: f32,
}

impl Leg {
    /// The sentinel for a missing path, with a prohibitive length.
    pub const UNREACHABLE: Self = Self { steps: 1e9, hazard_steps: 1e9, open_cells: 0.0 };
}
