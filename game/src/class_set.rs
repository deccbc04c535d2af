//! Fixed positions of one variant, for a class to answer on devices or on paper.

use std::fmt;

use nim_solver::{LastMove, Rng};
use strum::{Display, VariantArray};

use crate::{
    GameState, InputError, Level, Name, OpponentKind, Setup, Variant, compute_crc32, generate_balanced_positions,
    numbers,
};

pub const MAX_SET_SIZE: usize = 48;
pub const DEFAULT_SET_SIZE: usize = 10;
/// In grapheme clusters.
pub const MAX_TITLE_LENGTH: usize = 40;

/// The question that a set asks about each position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Drill {
    Side,
    Move,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassSet {
    pub title: Option<Name>,
    pub drill: Drill,
    pub variant: Variant,
    pub last: LastMove,
    pub positions: Vec<Vec<u64>>,
}

/// The CRC-32 of a set's URL without its title. Stored answers and printed codes depend on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SetId(pub u32);

impl fmt::Display for SetId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:08x}", self.0)
    }
}

impl ClassSet {
    /// An untitled set that asks for the winning move. `positions` is written as in a URL.
    pub fn from_literal(variant: Variant, last: LastMove, positions: &str) -> Self {
        let positions = positions.split('_').flat_map(numbers::parse_heaps).collect();
        Self { title: None, drill: Drill::Move, variant, last, positions }
    }

    pub fn id(&self) -> SetId {
        let untitled = Self { title: None, ..self.clone() };
        SetId(compute_crc32(untitled.to_url().as_str().as_bytes()))
    }

    /// The setup of a question with `heaps`.
    pub fn to_setup(&self, heaps: &[u64]) -> Setup {
        Setup::new(self.variant.clone(), heaps).with_last(self.last).with_opponent(OpponentKind::Perfect)
    }

    pub fn create_game(&self, heaps: &[u64]) -> Result<GameState, InputError> {
        GameState::new(self.to_setup(heaps))
    }

    /// Returns a game for each valid position.
    pub fn create_games(&self) -> Vec<GameState> {
        self.positions.iter().flat_map(|heaps| self.create_game(heaps)).collect()
    }

    /// Returns up to `count` random positions under this set's rules.
    pub fn generate_positions(&self, level: Level, count: usize, rng: &mut Rng) -> Vec<Vec<u64>> {
        generate_balanced_positions(&self.variant, level, self.last, count, rng)
    }
}
