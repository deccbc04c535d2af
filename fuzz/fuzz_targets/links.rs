//! Any string opens a page whose URL round-trips, or an error page.

#![no_main]

#[path = "../../tests/native/support/mod.rs"]
#[expect(dead_code)]
mod support;

use support::Device;

libfuzzer_sys::fuzz_target!(|url: &str| {
    let Some(location) = Device::default().open(url).to_location() else { return };
    let reopened = Device::default().open(&location.url);
    assert_eq!((reopened.url(), reopened.notice_text()), (location.url, ""));
});
