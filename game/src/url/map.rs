//! The parameters of a map.

use super::Switch;
use super::builder::UrlBuilder;
use super::key::Key;
use super::query::Query;
use super::rules::{parse_last_move, parse_variant};
use crate::{Family, InputError, MAX_MAP_SIZE, PositionMap};

impl PositionMap {
    pub fn from_query(query: &mut Query) -> Result<Self, InputError> {
        let map = Self {
            variant: parse_variant(query)?,
            last: parse_last_move(query)?,
            third: query.take_number(Key::THIRD, 0..=MAX_MAP_SIZE)?.unwrap_or(0),
            shows_values: query.take_bool(Key::VALUES)?.unwrap_or(false),
        };
        let family = map.variant.family();
        if family == Family::Mixed {
            return Err(InputError::ConflictingParams("map".to_owned(), format!("game={family}")));
        }
        if map.third > 0 && !map.has_third_heap() {
            return Err(InputError::ConflictingParams(Key::THIRD.to_string(), format!("game={family}")));
        }
        Ok(map)
    }
}

impl UrlBuilder {
    pub fn with_map(self, map: &PositionMap) -> Self {
        self.with_rules(&map.variant, map.last).with_non_default(Key::THIRD, map.third, 0).with_non_default(
            Key::VALUES,
            Switch::from(map.shows_values),
            Switch::Off,
        )
    }
}
