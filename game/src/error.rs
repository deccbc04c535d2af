//! Errors in a URL, a form field or a move. Their `Display` text is for developers; the app translates them.

use nim_solver::IllegalMove;
use thiserror::Error;

use crate::url::{Key, MAX_URL_LENGTH};

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum InputError {
    #[error("the URL is longer than {MAX_URL_LENGTH} characters")]
    UrlTooLong,
    #[error("no page has the path `{0}`")]
    UnknownPage(String),
    #[error("`{0}` occurs twice")]
    DuplicateKey(Key),
    #[error("`{key}` is `{value}`, which is not one of {allowed:?}")]
    InvalidValue { key: Key, value: String, allowed: Vec<String> },
    #[error("`{key}`: {error}")]
    InvalidNumber { key: Key, error: ParseNumberError },
    #[error("`{0}` cannot be combined with `{1}`")]
    ConflictingParams(String, String),
    #[error("`{name}` is not a known key")]
    UnknownKey { name: String, suggestion: Option<Key> },
    #[error("the value of `{0}` is truncated")]
    TruncatedValue(Key),
    #[error("`{key}` is longer than {max_length} characters")]
    NameTooLong { key: Key, max_length: usize },
    #[error("`{0}` is not a match id")]
    InvalidMatchId(String),
    #[error("`moves` requires `heaps`")]
    MovesWithoutHeaps,
    #[error("the variant requires exactly {expected} heaps")]
    WrongHeapCount { expected: usize },
    #[error("the position has no legal move")]
    NoLegalMove,
    #[error("a mixed game has no misère play")]
    MixedMisere,
    /// `number` counts from 1.
    #[error("move {number}, `{notation}`: {error}")]
    InvalidMove { number: usize, notation: String, error: MoveError },
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum ParseNumberError {
    #[error("a number is missing")]
    Missing,
    #[error("`{0}` is not an integer")]
    NotInteger(String),
    #[error("`{0}` is negative")]
    Negative(String),
    #[error("`{0}` may contain a thousands separator")]
    Ambiguous(String),
    #[error("{value} is outside {min}..={max}")]
    OutOfRange { value: String, min: u64, max: u64 },
    #[error("the list has more than {max} entries")]
    TooMany { max: usize },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum MoveError {
    #[error("the move's notation is invalid")]
    InvalidNotation,
    #[error("the game is over")]
    GameOver,
    #[error("some of the objects are not on the board")]
    ObjectsMissing,
    #[error("the objects in one heap are not adjacent")]
    NotAdjacent,
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
}

/// Shortens user input to a length that fits in an error message.
pub fn truncate_for_display(text: &str) -> String {
    match text.char_indices().nth(24) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
