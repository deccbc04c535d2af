//! Bouton's proof, as steps that each have a figure.

use nim_game::url::UrlBuilder;
use nim_game::{GameState, Setup};
use strum::VariantArray;

use crate::runtime::PageState;

pub(super) const STRATEGY_PATH: &str = "strategy";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StrategyPage;

impl PageState for StrategyPage {
    fn to_url(&self) -> Option<UrlBuilder> {
        Some(UrlBuilder::new(STRATEGY_PATH))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum ProofStep {
    Pack,
    RestoreBalance,
    BreakBalance,
    Finish,
    Misere,
}

impl ProofStep {
    /// Returns two positions: before and after a move if `shows_move` is true.
    pub fn list_examples(self) -> Vec<GameState> {
        let heaps: &[&[u64]] = match self {
            Self::Pack => &[&[1, 2, 3], &[3, 5, 6]],
            Self::RestoreBalance => &[&[1, 2, 5], &[1, 2, 3]],
            Self::BreakBalance => &[&[1, 4, 5], &[1, 4, 3]],
            Self::Finish => &[&[2, 2], &[1, 1]],
            Self::Misere => &[&[1, 1, 4], &[1, 1, 1]],
        };
        heaps.iter().flat_map(|heaps| GameState::new(Setup::nim(heaps))).collect()
    }

    pub fn shows_move(self) -> bool {
        self != Self::Pack
    }
}
