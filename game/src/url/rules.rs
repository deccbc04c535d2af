//! The parameters that say which moves are legal, and whether the last move wins.

use nim_solver::LastMove;
use strum::VariantArray;

use super::builder::UrlBuilder;
use super::key::Key;
use super::query::Query;
use crate::{Family, InputError, MAX_HEAPS, MAX_OBJECTS, ParseNumberError, Variant, numbers, truncate_for_display};

const MAX_COUNT: u64 = MAX_OBJECTS as u64;

pub fn parse_last_move(query: &mut Query) -> Result<LastMove, InputError> {
    Ok(query.take_one_of(Key::LAST, &LastMove::ALL)?.unwrap_or(LastMove::Wins))
}

/// # Errors
///
/// Returns an error if a value is invalid, or if `max`, `take`, `k` or `rules` conflicts with `game` or each other.
pub fn parse_variant(query: &mut Query) -> Result<Variant, InputError> {
    let family = query.take_one_of(Key::GAME, Family::VARIANTS)?.unwrap_or(Family::Nim);
    let candidates = [
        (Key::MAX, query.take_number(Key::MAX, 1..=MAX_COUNT)?.map(Variant::Limited)),
        (
            Key::TAKE,
            query.take_numbers(Key::TAKE, 1..=MAX_COUNT, MAX_OBJECTS)?.map(|takes| Variant::from_takes(&takes)),
        ),
        (Key::K, query.take_number(Key::K, 1..=MAX_HEAPS as u64)?.map(|k| Variant::Moore(k as u32))),
        (Key::RULES, query.take(Key::RULES)?.map(|rules| parse_heap_rules(&rules)).transpose()?),
    ];
    let mut selected: Option<(Key, Variant)> = None;
    for (key, variant) in candidates {
        let Some(variant) = variant else { continue };
        if variant.family() != family {
            return Err(InputError::ConflictingParams(key.to_string(), format!("game={family}")));
        }
        if let Some((earlier_key, _)) = selected.replace((key, variant)) {
            return Err(InputError::ConflictingParams(earlier_key.to_string(), key.to_string()));
        }
    }
    Ok(selected.map_or(family.default_variant(), |(_, variant)| variant))
}

fn parse_heap_rules(text: &str) -> Result<Variant, InputError> {
    let mut rules = Vec::new();
    for token in text.split(['_', ',', ';', ' ']).filter(|token| !token.is_empty()) {
        rules.push(Variant::parse_heap_rule(token).ok_or_else(|| InputError::InvalidValue {
            key: Key::RULES,
            value: truncate_for_display(token),
            allowed: serialize_heap_rules(&Variant::list_heap_rules()),
        })?);
    }
    match rules.len() {
        0 => Err(InputError::TruncatedValue(Key::RULES)),
        1..=MAX_HEAPS => Ok(Variant::Mixed(rules)),
        _ => Err(InputError::InvalidNumber { key: Key::RULES, error: ParseNumberError::TooMany { max: MAX_HEAPS } }),
    }
}

fn serialize_heap_rules(rules: &[Variant]) -> Vec<String> {
    rules.iter().map(|rule| rule.to_solver_game().to_string()).collect()
}

/// Returns the key and value of the parameter of `variant`, if it has one.
pub fn serialize_variant_param(variant: &Variant) -> Option<(Key, String)> {
    match variant {
        Variant::Limited(max) => Some((Key::MAX, max.to_string())),
        Variant::TakeSet(takes) => Some((Key::TAKE, numbers::serialize(takes))),
        Variant::Moore(k) => Some((Key::K, k.to_string())),
        Variant::Mixed(rules) => Some((Key::RULES, serialize_heap_rules(rules).join("_"))),
        Variant::Nim | Variant::Rows | Variant::Kayles | Variant::Wythoff => None,
    }
}

impl UrlBuilder {
    pub(super) fn with_rules(self, variant: &Variant, last: LastMove) -> Self {
        let mut url = self.with_non_default(Key::GAME, variant.family(), Family::Nim);
        if let Some((key, value)) = serialize_variant_param(variant) {
            url = url.with(key, value);
        }
        url.with_non_default(Key::LAST, last, LastMove::Wins)
    }
}
