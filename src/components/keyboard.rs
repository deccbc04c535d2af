//! Helpers for keyboard events.

use leptos::ev::KeyboardEvent;

pub fn has_modifier(event: &KeyboardEvent) -> bool {
    event.ctrl_key() || event.meta_key() || event.alt_key()
}

/// Returns `event.key`, or for a non-ASCII letter or digit the Latin one on the same physical key.
pub fn get_latin_key(event: &KeyboardEvent) -> String {
    let (key, code) = (event.key(), event.code());
    match code.strip_prefix("Key").or_else(|| code.strip_prefix("Digit")) {
        Some(latin) if !key.is_ascii() => latin.to_owned(),
        _ => key,
    }
}
