//! The settings and their values. Their strings are stored, and appear in URLs.

use nim_game::url::{Key, Switch};
use strum::{Display, EnumDiscriminants, EnumString, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    Cookies,
    Coins,
    Matches,
    Cards,
    Toothpicks,
    Dominoes,
    Pencil,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Scene {
    Picnic,
    Salon,
    Paper,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Pace {
    Calm,
    Instant,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
pub enum Language {
    #[strum(to_string = "en")]
    English,
    #[strum(to_string = "it")]
    Italian,
}

/// A value for one setting. It displays as the value alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumDiscriminants)]
#[strum_discriminants(name(Setting), derive(Display, VariantArray), strum(serialize_all = "lowercase"))]
pub enum SettingValue {
    #[strum(transparent)]
    Theme(Theme),
    #[strum(transparent)]
    Hint(Switch),
    #[strum(transparent)]
    Pace(Pace),
    #[strum(transparent)]
    #[strum_discriminants(strum(to_string = "lang"))]
    Language(Language),
    #[strum(transparent)]
    Sound(Switch),
    #[strum(transparent)]
    Shortcuts(Switch),
}

impl Theme {
    pub fn scene(self) -> Scene {
        match self {
            Self::Cookies | Self::Coins => Scene::Picnic,
            Self::Matches | Self::Cards | Self::Toothpicks | Self::Dominoes => Scene::Salon,
            Self::Pencil => Scene::Paper,
        }
    }
}

impl Setting {
    /// The setting's key in URLs, or `None` if a URL cannot override it.
    pub fn key(self) -> Option<Key> {
        match self {
            Self::Theme => Some(Key("theme")),
            Self::Hint => Some(Key("hint")),
            Self::Pace => Some(Key("pace")),
            Self::Language => Some(Key("lang")),
            Self::Sound | Self::Shortcuts => None,
        }
    }
}

impl SettingValue {
    pub fn parse(setting: Setting, text: &str) -> Option<Self> {
        match setting {
            Setting::Theme => text.parse().map(Self::Theme),
            Setting::Hint => text.parse().map(Self::Hint),
            Setting::Pace => text.parse().map(Self::Pace),
            Setting::Language => text.parse().map(Self::Language),
            Setting::Sound => text.parse().map(Self::Sound),
            Setting::Shortcuts => text.parse().map(Self::Shortcuts),
        }
        .ok()
    }

    pub fn setting(self) -> Setting {
        self.into()
    }
}
