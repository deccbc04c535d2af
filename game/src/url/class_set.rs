//! The parameters of a class set. Their order determines its id, so it must not change.

use itertools::Itertools;
use nim_solver::LastMove;
use strum::VariantArray;

use super::builder::UrlBuilder;
use super::key::Key;
use super::query::{Query, split_url};
use super::rules::{parse_last_move, parse_variant};
use crate::{ClassSet, Drill, Family, InputError, MAX_SET_SIZE, MAX_TITLE_LENGTH, ParseNumberError, numbers};

/// With `set`, this path opens a class set for a pupil.
pub const TRAIN_PATH: &str = "train";

impl ClassSet {
    /// Parses a set. Without the key `set`, it has no positions.
    pub fn from_query(query: &mut Query, default_drill: Drill) -> Result<Self, InputError> {
        let title = query.take_name(Key::TITLE, MAX_TITLE_LENGTH)?;
        let drill = query.take_one_of(Key::DRILL, Drill::VARIANTS)?.unwrap_or(default_drill);
        let variant = parse_variant(query)?;
        let last = parse_last_move(query)?;
        if last == LastMove::Loses && variant.family() == Family::Mixed {
            return Err(InputError::MixedMisere);
        }
        let mut set = Self { title, drill, variant, last, positions: Vec::new() };
        let invalid_set = |error| InputError::InvalidNumber { key: Key::SET, error };
        for text in query.take(Key::SET)?.iter().flat_map(|positions| positions.split('_')) {
            if set.positions.len() == MAX_SET_SIZE {
                return Err(invalid_set(ParseNumberError::TooMany { max: MAX_SET_SIZE }));
            }
            let heaps = numbers::parse_heaps(text).map_err(invalid_set)?;
            set.create_game(&heaps)?;
            set.positions.push(heaps);
        }
        Ok(set)
    }

    /// The inverse of [`ClassSet::to_url`]. Returns `None` if `url` holds no valid set.
    pub fn from_url(url: &str) -> Option<Self> {
        let (path, mut query) = split_url(url).ok()?;
        Self::from_query(&mut query, Drill::Side).ok().filter(|set| path == TRAIN_PATH && !set.positions.is_empty())
    }

    /// The URL at which a pupil answers the set.
    pub fn to_url(&self) -> UrlBuilder {
        UrlBuilder::new(TRAIN_PATH).with_set(self, Drill::Side)
    }
}

impl UrlBuilder {
    pub fn with_set(self, set: &ClassSet, default_drill: Drill) -> Self {
        let positions = set.positions.iter().map(|heaps| numbers::serialize(heaps)).join("_");
        self.with_name(Key::TITLE, set.title.as_ref())
            .with_non_default(Key::DRILL, set.drill, default_drill)
            .with_rules(&set.variant, set.last)
            .with_non_default(Key::SET, positions, String::new())
    }
}
