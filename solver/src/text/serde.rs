//! The `serde` feature. Deserialized values pass the same validation as constructed ones.

use std::borrow::Cow;
use std::fmt::Display;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use crate::{Game, LastMove, Move, Notation, Position};

fn parse<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
}

macro_rules! as_text {
    ($($name:ty),*) => {$(
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                parse(deserializer)
            }
        }
    )*};
}

as_text!(LastMove, Move, Notation);

/// Rejects a custom game, which could not be read back.
impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let text = self.to_string();
        match text.parse::<Self>() {
            Ok(_) => serializer.serialize_str(&text),
            Err(_) => Err(ser::Error::custom(format_args!("the game {text} could not be read back"))),
        }
    }
}

/// Rejects a game that no position can have.
impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let game: Self = parse(deserializer)?;
        // Two heaps suit Wythoff's game, and empty ones need no table.
        let heap_count = if let Self::Mixed(games) = &game { games.len() } else { 2 };
        Position::new(game.clone(), LastMove::Wins, vec![0; heap_count]).map_err(de::Error::custom)?;
        Ok(game)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Position", deny_unknown_fields)]
struct Setup<'a> {
    game: Cow<'a, Game>,
    last: LastMove,
    heaps: Cow<'a, [u64]>,
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Setup { game: Cow::Borrowed(self.game()), last: self.last_move(), heaps: self.heaps().into() }
            .serialize(serializer)
    }
}

/// Goes through [`Position::new`].
impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Setup { game, last, heaps } = Setup::deserialize(deserializer)?;
        Self::new(game.into_owned(), last, heaps).map_err(de::Error::custom)
    }
}
