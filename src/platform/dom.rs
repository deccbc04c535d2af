//! The document around the app: its title, its static elements and its scroll position.

use leptos::prelude::*;
use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};

pub fn set_language_and_title(language: &str, title: &str) {
    document().set_title(title);
    _ = document().document_element().map(|root| root.set_attribute("lang", language));
}

/// Removes the pre-rendered content that was shown while the module loaded.
pub fn remove_frame() {
    if let Some(frame) = document().get_element_by_id("frame") {
        frame.remove();
    }
}

/// Logs a panic's message. The trap that follows makes scripts/start.js show the crash dialog.
pub fn log_panics() {
    std::panic::set_hook(Box::new(|panic| leptos::logging::error!("{panic}")));
}

pub fn scroll_into_view(element: &Element) {
    scroll_to(element, ScrollLogicalPosition::Nearest);
}

pub fn scroll_to_center(element: &Element) {
    scroll_to(element, ScrollLogicalPosition::Center);
}

fn scroll_to(element: &Element, position: ScrollLogicalPosition) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(position);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}
