//! `localStorage` as a key-value store.

use leptos::prelude::*;
use web_sys::Storage;

use super::{has_navigator_property, ignore_rejection};
use crate::storage::KeyValueStore;

pub struct BrowserStore;

/// Blocked storage throws in some browsers and is null in others.
fn get_storage() -> Option<Storage> {
    window().local_storage().ok()?
}

impl KeyValueStore for BrowserStore {
    fn get(&self, key: &str) -> Option<String> {
        get_storage()?.get_item(key).ok()?
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        get_storage().is_some_and(|storage| storage.set_item(key, value).is_ok())
    }

    fn remove(&mut self, key: &str) {
        if let Some(storage) = get_storage() {
            _ = storage.remove_item(key);
        }
    }

    fn list_keys(&self, prefix: &str) -> Vec<String> {
        let Some(storage) = get_storage() else { return Vec::new() };
        // Passing one string into the module is much faster than passing thousands.
        let keys = String::from(js_sys::Object::keys(&storage).join("\n"));
        keys.lines().filter(|key| key.starts_with(prefix)).map(str::to_owned).collect()
    }
}

/// Asks the browser not to evict this site's storage.
pub fn request_persistence() {
    if has_navigator_property("storage") {
        _ = window().navigator().storage().persist().inspect(ignore_rejection);
    }
}
