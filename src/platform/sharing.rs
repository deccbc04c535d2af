//! The clipboard, the share sheet and the print dialog.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DomException, HtmlDocument, HtmlInputElement, ShareData};

use super::has_navigator_property;

/// Copies the URL in `field`, preceded by `message` if the browser allows. Returns whether that succeeded.
pub async fn copy_link(message: &str, field: &HtmlInputElement) -> bool {
    field.select();
    let write = || {
        JsFuture::from(window().navigator().clipboard().write_text(format!("{message} {}", field.value()).trim_start()))
    };
    // Plain HTTP has no Clipboard API, and an iframe may lack the permission.
    (has_navigator_property("clipboard") && write().await.is_ok())
        || document().unchecked_into::<HtmlDocument>().exec_command("copy").unwrap_or(false)
}

pub fn has_share_sheet() -> bool {
    has_navigator_property("share")
}

/// Returns whether the sheet opened. Cancelling it is not a failure.
pub async fn open_share_sheet(message: &str, url: &str) -> bool {
    let data = ShareData::new();
    data.set_url(url);
    if !message.is_empty() {
        data.set_text(message);
    }
    let result = JsFuture::from(window().navigator().share_with_data(&data)).await;
    result.err().is_none_or(|error| error.dyn_ref::<DomException>().is_some_and(|error| error.name() == "AbortError"))
}

pub fn print_page() {
    _ = window().print();
}
