//! The address bar and the session history.

use std::cell::RefCell;

use leptos::prelude::*;

use crate::url::Location;

#[derive(Clone, PartialEq)]
struct Entry {
    query: String,
    fragment: String,
    state: Option<String>,
}

thread_local!(static LAST_SEEN: RefCell<Option<Entry>> = const { RefCell::new(None) });

fn read_entry() -> Entry {
    let location = window().location();
    let state = window().history().and_then(|history| history.state());
    Entry {
        query: location.search().unwrap_or_default(),
        fragment: location.hash().unwrap_or_default(),
        state: state.ok().and_then(|state| state.as_string()),
    }
}

/// Returns the current location if it has changed since this module last read or wrote it.
pub fn take_location_change() -> Option<Location> {
    let current = read_entry();
    let previous = LAST_SEEN.replace(Some(current.clone()));
    if previous.as_ref() == Some(&current) {
        return None;
    }
    // A fragment link inherits the query string of an invalid URL, which is not part of that link.
    let query = if previous.is_some_and(|previous| previous.query == current.query) { "" } else { &current.query };
    Some(Location { url: format!("{query}{}", current.fragment), state: current.state })
}

/// Returns the page's URL without its query string and fragment.
pub fn get_base_url() -> String {
    let href = window().location().href().unwrap_or_default();
    href.split(['?', '#']).next().unwrap_or_default().to_owned()
}

/// Rewrites the current entry and returns whether that succeeded. Browsers limit the rate of such calls.
pub fn replace_entry(location: Location) -> bool {
    // A navigation has happened, and its event is still pending.
    if LAST_SEEN.with_borrow(|last_seen| *last_seen != Some(read_entry())) {
        return false;
    }
    let expected = Entry { query: String::new(), fragment: location.url, state: location.state };
    if read_entry() != expected {
        let url = get_base_url() + &expected.fragment;
        let state = expected.state.as_deref().into();
        _ = window().history().and_then(|history| history.replace_state_with_url(&state, "", Some(&url)));
        LAST_SEEN.set(Some(read_entry()));
    }
    read_entry() == expected
}

/// Adds an entry, without an event.
pub fn push_entry(location: &Location) {
    let url = get_base_url() + &location.url;
    let state = location.state.as_deref().into();
    _ = window().history().and_then(|history| history.push_state_with_url(&state, "", Some(&url)));
    LAST_SEEN.set(Some(read_entry()));
}

pub fn reload_page() {
    _ = window().location().reload();
}
