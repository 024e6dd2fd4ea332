//! The current game state: open cells, coins, exits, drilling progress and the player.

pub mod checks;
mod coins;
mod messages;

pub use coins::{CoinId, Coins, PLAYER};
pub use messages::{Direction, Position, Setup, Tile, Turn};

/// An index into the flat grid, which has a one-cell border around the map so that searches need no bounds checks.
pub type Cell = u32;

/// The entry cost of an open cell.
pub const OPEN_COST: u8 = 1;

/// The sentinel entry cost of a border cell, which cannot be entered.
pub const BORDER_COST: u8 = u8::MAX;

/// The bot's copy of the game state. The tester is authoritative: [`Maze::apply_turn`] overrides predicted state.
#[derive(Clone, Debug)]
pub struct Maze {
    stride: u32,
    drill_time: u8,
    entry_costs: Vec<u8>,
    coins: Vec<bool>,
    /// In ascending order.
    exits: Vec<Cell>,
    player: Cell,
    open_count: usize,
    collected_coins: usize,
}

impl Maze {
    /// The maze before the first turn.
    pub fn new(setup: &Setup) -> Self {
        let stride = setup.width + 2;
        let cell_count = stride * (setup.height + 2);
        let mut maze = Self {
            stride: stride as u32,
            drill_time: setup.drill_time,
            entry_costs: vec![BORDER_COST; cell_count],
            coins: vec![false; cell_count],
            exits: Vec::new(),
            player: 0,
            open_count: 0,
            collected_coins: 0,
        };
        for (row, tiles) in setup.tiles.chunks(setup.width).enumerate() {
            for (column, &tile) in tiles.iter().enumerate() {
                let cell = (row + 1) * stride + column + 1;
                if tile == Tile::Rock {
                    maze.entry_costs[cell] = setup.drill_time + OPEN_COST;
                    continue;
                }
                maze.entry_costs[cell] = OPEN_COST;
                maze.coins[cell] = tile == Tile::Coin;
                maze.open_count += 1;
                if row == 0 || column == 0 || row + 1 == setup.height || column + 1 == setup.width {
                    maze.exits.push(cell as Cell);
                }
            }
        }
        maze.player = maze.cell_at(setup.start);
        maze
    }

    /// The cell at a position on the map.
    pub fn cell_at(&self, position: Position) -> Cell {
        (u32::from(position.row) + 1) * self.stride + u32::from(position.column) + 1
    }

    /// The position of a non-border cell.
    pub fn position_of(&self, cell: Cell) -> Position {
        Position { row: (cell / self.stride - 1) as u16, column: (cell % self.stride - 1) as u16 }
    }

    /// The four neighbors of a non-border cell, in the order of [`Direction::ALL`].
    pub fn neighbors(&self, cell: Cell) -> [Cell; 4] {
        [cell - self.stride, cell + 1, cell + self.stride, cell - 1]
    }

    /// The steps needed to enter a cell: [`OPEN_COST`] plus the remaining drill steps, or [`BORDER_COST`].
    pub fn entry_cost(&self, cell: Cell) -> u8 {
        self.entry_costs[cell as usize]
    }

    /// Whether a cell can be entered without drilling.
    pub fn is_open(&self, cell: Cell) -> bool {
        self.entry_cost(cell) == OPEN_COST
    }

    /// The player's cell.
    pub fn player(&self) -> Cell {
        self.player
    }

    /// The number of cells, including the border.
    pub fn cell_count(&self) -> usize {
        self.entry_costs.len()
    }

    /// T: the drill steps that open an undrilled rock cell.
    pub fn drill_time(&self) -> u8 {
        self.drill_time
    }

    /// Whether a cell contains a coin.
    pub fn has_coin(&self, cell: Cell) -> bool {
        self.coins[cell as usize]
    }

    /// The cells that end the game when entered, including collapsed ones.
    pub fn exits(&self) -> &[Cell] {
        &self.exits
    }

    /// The cells that are open now.
    pub fn open_cells(&self) -> impl Iterator<Item = Cell> {
        (0..).zip(&self.entry_costs).filter(|&(_, &cost)| cost == OPEN_COST).map(|(cell, _)| cell)
    }

    /// The number of open cells.
    pub fn open_count(&self) -> usize {
        self.open_count
    }

    /// The number of coins collected so far.
    pub fn collected_coins(&self) -> usize {
        self.collected_coins
    }

    /// Applies the bot's move: a step into an open cell, or one drill step.
    pub fn apply_move(&mut self, direction: Direction) {
        let target = self.neighbors(self.player)[direction as usize];
        match self.entry_cost(target) {
            BORDER_COST => {}
            OPEN_COST => self.player = target,
            cost => self.set_entry_cost(target, cost - 1),
        }
    }

    /// Applies the collapsed cells and the player position that the tester reported.
    pub fn apply_turn(&mut self, turn: &Turn) {
        for &position in &turn.collapsed {
            let cell = self.cell_at(position);
            self.set_entry_cost(cell, self.drill_time + OPEN_COST);
            self.coins[cell as usize] = false;
        }
        self.player = self.cell_at(turn.position);
        self.set_entry_cost(self.player, OPEN_COST);
        self.collected_coins += usize::from(std::mem::take(&mut self.coins[self.player as usize]));
    }

    fn set_entry_cost(&mut self, cell: Cell, cost: u8) {
        self.open_count = self.open_count + usize::from(cost == OPEN_COST) - usize::from(self.is_open(cell));
        self.entry_costs[cell as usize] = cost;
    }
}
