//! A cancellable timeout.

use std::time::Duration;

use leptos::prelude::{TimeoutHandle, set_timeout_with_handle};

/// Holds at most one pending callback.
#[derive(Default)]
pub struct Timer(Option<TimeoutHandle>);

impl Timer {
    pub fn cancel(&mut self) {
        if let Some(pending) = self.0.take() {
            pending.clear();
        }
    }

    pub fn start(&mut self, delay: Duration, callback: Box<dyn FnOnce()>) {
        self.cancel();
        self.0 = set_timeout_with_handle(callback, delay).ok();
    }
}
