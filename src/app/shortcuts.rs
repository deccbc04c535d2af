//! Single-key shortcuts, which leave the browser's own keys and text fields alone.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event};

use super::dialogs::open_help;
use crate::components::keyboard::{get_latin_key, has_modifier};
use crate::platform::add_listener;
use crate::play::open_new_game_dialog;
use crate::runtime::{Runtime, Shortcut};

pub(super) fn add_key_listener(runtime: Runtime) {
    let on_key_down = move |event: Event| {
        // Autofill dispatches a `keydown` that is not a `KeyboardEvent`.
        if let Some(event) = event.dyn_ref() {
            handle_key(runtime, event);
        }
    };
    add_listener(&window(), "keydown", Box::new(on_key_down));
}

fn handle_key(runtime: Runtime, event: &KeyboardEvent) {
    let key = get_latin_key(event).to_ascii_lowercase();
    if event.repeat() {
        // A held Enter would press each button that receives the focus.
        if key == "enter" {
            event.prevent_default();
        }
        return;
    }
    let is_typing = event_target::<Element>(event).matches("input[type=text], textarea, select").unwrap_or(false);
    let is_enabled = runtime.with_untracked(|session| session.env.settings().shortcuts);
    if is_typing || has_modifier(event) || untrack(|| runtime.dialog()).is_some() || !is_enabled {
        return;
    }
    let apply = |shortcut| runtime.update(|session| session.apply_shortcut(shortcut));
    match key.as_str() {
        "h" => apply(Shortcut::ToggleHint),
        "u" => apply(Shortcut::Undo),
        "r" => apply(Shortcut::Redo),
        "n" => open_new_game_dialog(runtime),
        "?" => open_help(runtime),
        _ => return,
    }
    event.prevent_default();
}
