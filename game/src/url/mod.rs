//! URLs of the form `#/path?key=value&…`, and the parameters of games, maps and class sets.

mod builder;
mod class_set;
mod game;
mod key;
mod map;
mod query;
mod rules;
mod unknown_params;

use strum::{Display, EnumString, VariantArray};

pub use builder::UrlBuilder;
pub use class_set::TRAIN_PATH;
pub use game::{PLAY_PATH, parse_game};
pub use key::Key;
pub use query::{Query, split_url};
pub use rules::{parse_last_move, parse_variant, serialize_variant_param};

/// In characters.
pub const MAX_URL_LENGTH: usize = 20_000;

/// A boolean as it is written in URLs and stored records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Switch {
    Off,
    On,
}

impl Switch {
    pub fn is_on(self) -> bool {
        self == Self::On
    }
}

impl From<bool> for Switch {
    fn from(is_on: bool) -> Self {
        if is_on { Self::On } else { Self::Off }
    }
}

/// Percent-encodes all but ASCII letters and digits, so that no chat app treats part of `text` as punctuation.
pub fn encode_component(text: &str) -> String {
    percent_encoding::utf8_percent_encode(text, percent_encoding::NON_ALPHANUMERIC).to_string()
}

pub fn decode_component(text: &str) -> String {
    percent_encoding::percent_decode_str(text).decode_utf8_lossy().into_owned()
}
