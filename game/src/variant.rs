//! The games that the app offers, a subset of the solver's.

use nim_solver::Game;
use strum::{Display, EnumString, VariantArray};

use crate::{HeapId, MAX_OBJECTS};

/// Which moves are allowed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Variant {
    Nim,
    Limited(u64),
    TakeSet(Vec<u64>),
    Rows,
    Kayles,
    Moore(u32),
    Wythoff,
    /// A rule for each heap.
    Mixed(Vec<Variant>),
}

/// A variant without its parameters: the value of `game` in a URL.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Family {
    Nim,
    Rows,
    Kayles,
    Moore,
    Wythoff,
    Mixed,
}

impl Variant {
    pub fn family(&self) -> Family {
        match self {
            Self::Nim | Self::Limited(_) | Self::TakeSet(_) => Family::Nim,
            Self::Rows => Family::Rows,
            Self::Kayles => Family::Kayles,
            Self::Moore(_) => Family::Moore,
            Self::Wythoff => Family::Wythoff,
            Self::Mixed(_) => Family::Mixed,
        }
    }
    /// The rules that forms offer for one heap of a mixed game. A URL may name others.
    pub fn list_heap_rules() -> Vec<Self> {
        vec![Self::Nim, Self::Limited(2), Self::Limited(3), Self::TakeSet(vec![1, 3, 4]), Self::Rows, Self::Kayles]
    }

    /// The rules of a mixed game whose URL has no `rules`.
    pub fn default_heap_rules() -> Vec<Self> {
        vec![Self::Nim, Self::Limited(3), Self::Kayles]
    }

    /// Parses one heap's rule in the solver's notation. Returns `None` for a count above `MAX_OBJECTS`.
    pub fn parse_heap_rule(text: &str) -> Option<Self> {
        let is_count = |count: &u64| (1..=MAX_OBJECTS as u64).contains(count);
        match text.parse().ok()? {
            Game::Nim => Some(Self::Nim),
            Game::Rows => Some(Self::Rows),
            Game::Kayles => Some(Self::Kayles),
            Game::Limited(max) if is_count(&max) => Some(Self::Limited(max)),
            Game::TakeSet(takes) if !takes.is_empty() && takes.iter().all(is_count) => Some(Self::from_takes(&takes)),
            _ => None,
        }
    }

    /// A take set with `takes` in ascending order, without duplicates or counts above `MAX_OBJECTS`.
    pub(crate) fn from_takes(takes: &[u64]) -> Self {
        Self::TakeSet((1..=MAX_OBJECTS as u64).filter(|count| takes.contains(count)).collect())
    }

    /// Returns the rule of `heap` in a mixed game, and `None` in any other.
    pub fn get_heap_rule(&self, heap: HeapId) -> Option<&Self> {
        if let Self::Mixed(rules) = self { rules.get(heap.0) } else { None }
    }

    /// The number of heaps, where the game fixes it.
    pub fn fixed_heap_count(&self) -> Option<usize> {
        match self {
            Self::Wythoff => Some(2),
            Self::Mixed(rules) => Some(rules.len()),
            _ => None,
        }
    }

    pub fn min_take(&self) -> u64 {
        if let Self::TakeSet(takes) = self { takes.iter().copied().min().unwrap_or(1) } else { 1 }
    }

    pub fn to_solver_game(&self) -> Game {
        match self {
            Self::Nim => Game::Nim,
            Self::Limited(max) => Game::Limited(*max),
            Self::TakeSet(takes) => Game::TakeSet(takes.clone()),
            Self::Rows => Game::Rows,
            Self::Kayles => Game::Kayles,
            Self::Moore(k) => Game::Moore(*k),
            Self::Wythoff => Game::Wythoff,
            Self::Mixed(rules) => Game::Mixed(rules.iter().map(Self::to_solver_game).collect()),
        }
    }
}

impl Family {
    pub fn default_variant(self) -> Variant {
        match self {
            Self::Nim => Variant::Nim,
            Self::Rows => Variant::Rows,
            Self::Kayles => Variant::Kayles,
            Self::Moore => Variant::Moore(2),
            Self::Wythoff => Variant::Wythoff,
            Self::Mixed => Variant::Mixed(Variant::default_heap_rules()),
        }
    }

    /// The heaps of a URL without `heaps`. They are part of the URL format.
    pub fn default_heaps(self) -> &'static [u64] {
        match self {
            Self::Nim => &[3, 4, 5],
            Self::Rows => &[3, 5, 7],
            Self::Kayles => &[4, 6, 7],
            Self::Moore => &[3, 4, 5, 6],
            Self::Wythoff => &[5, 7],
            Self::Mixed => &[5, 9, 7],
        }
    }
}
