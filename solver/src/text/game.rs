//! The names of games and of the two ways to end one.

use std::fmt;
use std::str::FromStr;

use super::parse_number;
use crate::{CustomGame, Game, LastMove, ParseError};

/// Writes `nim`, `max3`, `take1-3-4`, `rows`, `kayles`, `moore2` or `wythoff`, and a custom game
/// as its name in square brackets.
///
/// The rules of a mixed table are joined by `_`, as in `nim_max3_kayles`. Fewer than two follow a
/// `_`, which tells `_nim` from `nim`.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format_game(self))
    }
}

fn format_game(game: &Game) -> String {
    match game {
        Game::Nim => "nim".into(),
        Game::Limited(max_take) => format!("max{max_take}"),
        Game::TakeSet(takes) => format!("take{}", takes.iter().map(u64::to_string).collect::<Vec<_>>().join("-")),
        Game::Rows => "rows".into(),
        Game::Kayles => "kayles".into(),
        Game::Moore(k) => format!("moore{k}"),
        Game::Wythoff => "wythoff".into(),
        Game::Mixed(games) => {
            let prefix = if games.len() < 2 { "_" } else { "" };
            format!("{prefix}{}", games.iter().map(format_part).collect::<Vec<_>>().join("_"))
        }
        Game::Custom(game) => format_custom(game),
    }
}

/// A nested mixed game is invalid, so it is parenthesised to keep it from parsing as a valid one.
fn format_part(game: &Game) -> String {
    if matches!(game, Game::Mixed(_)) { format!("({game})") } else { format_game(game) }
}

fn format_custom(game: &CustomGame) -> String {
    format!("[{}]", game.name().replace('_', "-"))
}

/// Reads what `Display` writes, except a custom game, which needs [`Game::parse_with`], and a mixed
/// table inside another. [`Position::new`](crate::Position::new) checks the parameters.
impl FromStr for Game {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::parse_with(text, &[])
    }
}

impl Game {
    /// Reads a game that may name some of the `custom` ones.
    ///
    /// ```
    /// use nim_solver::{CustomGame, Cut, Game};
    ///
    /// let halves = CustomGame::new("halves", |size| (1..=size / 2).map(Cut::end));
    /// let table = Game::Mixed(vec![Game::Nim, Game::Custom(halves.clone())]);
    /// assert_eq!(table.to_string(), "nim_[halves]");
    /// assert_eq!(Game::parse_with("nim_[halves]", &[halves]), Ok(table));
    /// ```
    pub fn parse_with(text: &str, custom: &[CustomGame]) -> Result<Self, ParseError> {
        let part = |text| parse_unmixed(text, custom);
        match text.strip_prefix('_') {
            Some("") => Ok(Self::Mixed(Vec::new())),
            Some(only) => Ok(Self::Mixed(vec![part(only)?])),
            None if text.contains('_') => text.split('_').map(part).collect::<Result<_, _>>().map(Self::Mixed),
            None => part(text),
        }
    }
}

fn parse_unmixed(text: &str, custom: &[CustomGame]) -> Result<Game, ParseError> {
    let name_length = text.bytes().take_while(u8::is_ascii_lowercase).count();
    Ok(match text.split_at(name_length) {
        ("nim", "") => Game::Nim,
        ("max", max_take) => Game::Limited(parse_number(max_take)?),
        ("take", "") => Game::TakeSet(Vec::new()),
        ("take", takes) => Game::TakeSet(takes.split('-').map(parse_number).collect::<Result<_, _>>()?),
        ("rows", "") => Game::Rows,
        ("kayles", "") => Game::Kayles,
        ("moore", k) => Game::Moore(parse_number(k)?),
        ("wythoff", "") => Game::Wythoff,
        _ => {
            Game::Custom(custom.iter().find(|game| format_custom(game) == text).ok_or(ParseError::UnknownName)?.clone())
        }
    })
}

/// Writes `wins` or `loses`.
impl fmt::Display for LastMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Wins => "wins",
            Self::Loses => "loses",
        })
    }
}

impl FromStr for LastMove {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::ALL.into_iter().find(|last| last.to_string() == text).ok_or(ParseError::UnknownName)
    }
}
