//! Browser APIs. One that is missing or refuses a call never stops the game.

pub mod clock;
pub mod dom;
pub mod files;
pub mod history;
pub mod local_storage;
pub mod offline;
pub mod sharing;
pub mod sound;
pub mod timer;

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, EventTarget};

/// Returns the visitor's languages, preferred first, as tags like `it-CH`.
pub fn list_languages() -> Vec<String> {
    window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect()
}

/// Adds a listener for the lifetime of the page.
pub fn add_listener(target: &EventTarget, event: &str, handler: Box<dyn Fn(Event)>) {
    _ = target.add_event_listener_with_callback(event, Closure::wrap(handler).into_js_value().unchecked_ref());
}

fn has_navigator_property(name: &str) -> bool {
    js_sys::Reflect::has(&window().navigator(), &name.into()).unwrap_or(false)
}

/// Prevents a console error if `promise` rejects.
fn ignore_rejection(promise: &js_sys::Promise) {
    thread_local!(static IGNORE: Closure<dyn FnMut(JsValue)> = Closure::new(drop));
    _ = IGNORE.with(|ignore| promise.catch(ignore));
}
