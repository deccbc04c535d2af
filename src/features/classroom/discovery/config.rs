//! The game that a class explores, and its URL.

use itertools::iproduct;
use nim_game::url::{Key, Query, Switch, UrlBuilder};
use nim_game::{Family, InputError, PositionMap, Setup};
use nim_solver::Verdict;

use super::DISCOVER_PATH;

const MAX_SINGLE_HEAP_SIZE: u64 = 20;
const MAX_HEAP_SIZE: u64 = 10;
const SINGLE_KEY: Key = Key("single");
const REVEAL_KEY: Key = Key("reveal");

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DiscoveryConfig {
    /// Its `third` is the maximum size of the third heap.
    pub map: PositionMap,
    pub is_one_heap: bool,
}

impl DiscoveryConfig {
    /// Also returns the value of `reveal`.
    pub(super) fn from_query(query: &mut Query) -> Result<(Self, bool), InputError> {
        let map = PositionMap { shows_values: false, ..PositionMap::from_query(query)? };
        let is_one_heap = query.take_bool(SINGLE_KEY)?.unwrap_or(false);
        let is_revealed = query.take_bool(REVEAL_KEY)?.unwrap_or(false);
        let family = map.variant.family();
        // A split row has no square on the map, and Moore's Nim has too many moves to check after each claim.
        if !matches!(family, Family::Nim | Family::Wythoff) {
            return Err(InputError::ConflictingParams(DISCOVER_PATH.to_owned(), format!("game={family}")));
        }
        if is_one_heap && (map.third > 0 || family == Family::Wythoff) {
            let other = if map.third > 0 { Key::THIRD.to_string() } else { format!("game={family}") };
            return Err(InputError::ConflictingParams(SINGLE_KEY.to_string(), other));
        }
        Ok((Self { map, is_one_heap }, is_revealed))
    }

    /// The name of the stored claims depends on this URL, so the order of its keys must not change.
    pub fn to_url(&self, is_revealed: bool) -> UrlBuilder {
        UrlBuilder::new(DISCOVER_PATH)
            .with_map(&self.map)
            .with_optional(SINGLE_KEY, self.is_one_heap.then_some(Switch::On))
            .with_optional(REVEAL_KEY, is_revealed.then_some(Switch::On))
    }

    pub fn max_heap_sizes(&self) -> Vec<u64> {
        match self.map.third {
            _ if self.is_one_heap => vec![MAX_SINGLE_HEAP_SIZE],
            0 => vec![MAX_HEAP_SIZE; 2],
            third => vec![MAX_HEAP_SIZE, MAX_HEAP_SIZE, third],
        }
    }

    /// Returns the positions that are shown together, row by row, with `third` as the size of any third heap.
    pub fn list_positions(&self, third: Option<u64>) -> Vec<Vec<u64>> {
        if self.is_one_heap {
            return (0..=MAX_SINGLE_HEAP_SIZE).map(|size| vec![size]).collect();
        }
        iproduct!(0..=MAX_HEAP_SIZE, 0..=MAX_HEAP_SIZE)
            .map(|(row, column)| [row, column].into_iter().chain(third).collect())
            .collect()
    }

    pub fn contains(&self, heaps: &[u64]) -> bool {
        let maxima = self.max_heap_sizes();
        heaps.len() == maxima.len() && heaps.iter().zip(maxima).all(|(&size, max)| size <= max)
    }

    pub fn to_setup(&self, heaps: &[u64]) -> Setup {
        Setup { allows_help: false, ..Setup::new(self.map.variant.clone(), heaps).with_last(self.map.last) }
    }

    pub fn is_favourable(&self, heaps: &[u64]) -> bool {
        self.map.create_position(heaps).is_some_and(|position| position.verdict() == Verdict::Loss)
    }
}
