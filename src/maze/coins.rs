//! Dense coin IDs, so that per-coin data fits in flat arrays.

use super::{Cell, Maze};

/// A coin's ID. IDs start at 1.
pub type CoinId = u16;

/// The ID of the player's node, where every route starts.
pub const PLAYER: CoinId = 0;

/// The sentinel for an exit cell in `Coins::ids`.
const EXIT: CoinId = CoinId::MAX;

/// Maps between cells and coin IDs, and marks exits. A coin on an exit has no ID, since collecting it ends the game.
#[derive(Clone, Debug)]
pub struct Coins {
    /// Indexed by ID. A removed coin maps to 0, a border cell.
    cells: Vec<Cell>,
    ids: Vec<CoinId>,
    remaining_count: usize,
    is_complete: bool,
}

impl Coins {
    /// Assigns IDs to the maze's current coins, up to the capacity of [`CoinId`].
    pub fn new(maze: &Maze) -> Self {
        let mut coins =
            Self { cells: vec![maze.player()], ids: vec![0; maze.cell_count()], remaining_count: 0, is_complete: true };
        for &exit in maze.exits() {
            coins.ids[exit as usize] = EXIT;
        }
        for cell in maze.open_cells().filter(|&cell| maze.has_coin(cell)) {
            if coins.cells.len() == usize::from(EXIT) {
                coins.is_complete = false;
            } else if !coins.is_exit(cell) {
                coins.ids[cell as usize] = coins.cells.len() as CoinId;
                coins.cells.push(cell);
                coins.remaining_count += 1;
            }
        }
        coins
    }

    /// Whether every coin has an ID.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// The number of available coins that have an ID.
    pub fn remaining_count(&self) -> usize {
        self.remaining_count
    }

    /// The length of a table that is indexed by [`CoinId`].
    pub fn table_size(&self) -> usize {
        self.cells.len()
    }

    /// All assigned IDs, including those of removed coins.
    pub fn ids(&self) -> impl Iterator<Item = CoinId> + use<> {
        1..self.cells.len() as CoinId
    }

    /// The cell of an available coin.
    pub fn cell(&self, id: CoinId) -> Cell {
        self.cells[usize::from(id)]
    }

    /// The ID of the available coin in `cell`.
    #[inline]
    pub fn id_at(&self, cell: Cell) -> Option<CoinId> {
        Some(self.ids[cell as usize]).filter(|&id| id != 0 && id != EXIT)
    }

    /// Whether a coin is neither collected nor destroyed.
    #[inline]
    pub fn is_available(&self, id: CoinId) -> bool {
        self.cells[usize::from(id)] != 0
    }

    /// Whether entering `cell` ends the game.
    #[inline]
    pub fn is_exit(&self, cell: Cell) -> bool {
        self.ids[cell as usize] == EXIT
    }

    /// Removes the coin in `cell`, if any.
    pub fn remove(&mut self, cell: Cell) {
        if let Some(id) = self.id_at(cell) {
            self.ids[cell as usize] = 0;
            self.cells[usize::from(id)] = 0;
            self.remaining_count -= 1;
        }
    }
}
