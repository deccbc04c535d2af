//! Parameters that no page has read. Ignoring a damaged game parameter would open a different game.

use nim_solver::LastMove;

use super::key::Key;
use super::query::Query;
use crate::{Family, InputError, OpponentKind, Player, numbers, truncate_for_display};

impl Query {
    /// # Errors
    ///
    /// Returns `UnknownKey` if a remaining key resembles a requested key, or its value describes a game.
    /// A typo of one of `setting_keys` is ignored, unless it is also close to another requested key.
    pub fn validate_remaining(&self, setting_keys: &[Key]) -> Result<(), InputError> {
        for (name, value) in &self.params {
            if [&Key::GAME_KEYS[..], &Key::FREE_TEXT_KEYS, &self.requested_keys]
                .iter()
                .any(|keys| Key::is_among(name, keys))
            {
                continue;
            }
            let similar_keys = self.requested_keys.iter().copied().filter(|key| is_likely_typo(name, value, key.0));
            let suggestion =
                similar_keys.min_by_key(|key| (setting_keys.contains(key), strsim::osa_distance(name, key.0)));
            let is_error = match suggestion {
                Some(key) => !setting_keys.contains(&key),
                None => is_game_value(value) || is_game_value(name),
            };
            if is_error {
                let name = truncate_for_display(if name.is_empty() { value } else { name });
                return Err(InputError::UnknownKey { name, suggestion });
            }
        }
        Ok(())
    }
}

fn is_likely_typo(name: &str, value: &str, key: &str) -> bool {
    // Sites add keys of one or two letters, but those have values.
    let is_truncated_key =
        !name.is_empty() && (key.starts_with(name) || key.ends_with(name)) && (value.is_empty() || name.len() > 2);
    let lacks_equals_sign = value.is_empty() && key.len() > 1 && name.starts_with(key);
    let max_distance = match key.len() {
        ..=2 => 0,
        3..=4 => 1,
        _ => 2,
    };
    is_truncated_key
        || lacks_equals_sign
        || (name.len() < key.len() + 3 && strsim::osa_distance(name, key) <= max_distance)
}

/// Whether `value` describes a game, as in `piles=1-2-3` or `opponent=perfect`.
fn is_game_value(value: &str) -> bool {
    numbers::parse_heaps(value).is_ok_and(|sizes| sizes.len() > 1)
        || value.parse::<OpponentKind>().is_ok()
        || value.parse::<Player>().is_ok()
        || value.parse::<Family>().is_ok_and(|family| family != Family::Nim)
        || LastMove::ALL.iter().any(|last| last.to_string() == value)
        || value == "misere"
}
