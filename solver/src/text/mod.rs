//! Games and moves as text.

mod game;
mod notation;
#[cfg(feature = "serde")]
mod serde;

pub use notation::{Anchor, Notation, NotedTake};

use crate::ParseError;

/// Parses decimal digits. Unlike `str::parse`, rejects a sign.
fn parse_number<T: std::str::FromStr>(digits: &str) -> Result<T, ParseError> {
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(ParseError::Unreadable);
    }
    digits.parse().map_err(|_| ParseError::TooLarge)
}
