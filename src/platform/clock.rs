//! The device's clock, which may be wrong.

use wasm_bindgen::JsValue;

use crate::settings::Language;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Timestamp {
    pub unix_millis: u64,
    /// How far the visitor's time zone is ahead of UTC.
    pub utc_offset_minutes: i64,
}

impl Timestamp {
    pub fn now() -> Self {
        let now = js_sys::Date::new_0();
        Self { unix_millis: now.get_time() as u64, utc_offset_minutes: -now.get_timezone_offset() as i64 }
    }
}

/// Formats `date`, a value that JavaScript's `Date` accepts, in the visitor's time zone. `options` are those of
/// `Intl.DateTimeFormat`, as JSON.
pub fn format_date(date: JsValue, language: Language, options: &str) -> String {
    let options = js_sys::JSON::parse(options).unwrap_or_default();
    js_sys::Date::new(&date).to_locale_string(&language.to_string(), &options).into()
}
