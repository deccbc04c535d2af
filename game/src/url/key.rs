//! The keys of URL parameters, which also identify form fields.

use std::fmt;

/// A page may define keys of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(pub &'static str);

impl Key {
    pub const HEAPS: Self = Self("heaps");
    pub const LAST: Self = Self("last");
    pub const GAME: Self = Self("game");
    pub const K: Self = Self("k");
    pub const MAX: Self = Self("max");
    pub const TAKE: Self = Self("take");
    pub const RULES: Self = Self("rules");
    pub const FIRST: Self = Self("first");
    pub const VS: Self = Self("vs");
    pub const MOVES: Self = Self("moves");
    pub const MATCH: Self = Self("match");
    pub const SCORE: Self = Self("score");
    pub const ONE: Self = Self("one");
    pub const TWO: Self = Self("two");
    pub const HELP: Self = Self("help");
    pub const THIRD: Self = Self("third");
    pub const VALUES: Self = Self("values");
    pub const DRILL: Self = Self("drill");
    pub const SET: Self = Self("set");
    pub const TITLE: Self = Self("title");
    pub const NAME: Self = Self("name");

    /// A URL with any of these keys describes a game in full.
    pub const GAME_KEYS: [Self; 15] = [
        Self::HEAPS,
        Self::LAST,
        Self::GAME,
        Self::K,
        Self::MAX,
        Self::TAKE,
        Self::RULES,
        Self::FIRST,
        Self::VS,
        Self::MOVES,
        Self::MATCH,
        Self::SCORE,
        Self::ONE,
        Self::TWO,
        Self::HELP,
    ];

    /// The values of these keys are user text, which is not normalized.
    pub const FREE_TEXT_KEYS: [Self; 4] = [Self::ONE, Self::TWO, Self::TITLE, Self::NAME];

    pub(crate) fn is_among(name: &str, keys: &[Self]) -> bool {
        keys.iter().any(|key| key.0 == name)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}
