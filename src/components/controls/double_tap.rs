//! The second tap of a double tap was aimed at the button that the first one pressed, not at the element that has
//! replaced it. After a press, an invisible overlay briefly intercepts taps at that point.

use std::time::Duration;

use leptos::ev::MouseEvent;
use leptos::prelude::*;

use crate::platform::timer::Timer;
use crate::runtime::create_memo;

const DOUBLE_TAP_INTERVAL: Duration = Duration::from_millis(400);

#[derive(Clone, Copy, Default)]
pub struct DoubleTapGuard {
    center: RwSignal<Option<(i32, i32)>>,
    timer: StoredValue<Timer>,
}

impl DoubleTapGuard {
    pub fn arm(self, click: &MouseEvent) {
        let is_by_pointer = click.detail() > 0;
        if is_by_pointer {
            self.center.set(Some((click.client_x(), click.client_y())));
            self.timer.write_value().start(DOUBLE_TAP_INTERVAL, Box::new(move || self.center.set(None)));
        }
    }
}

/// A modal dialog is above the whole page, so it has an overlay of its own.
#[component]
pub fn DoubleTapOverlay() -> impl IntoView {
    let guard = expect_context::<DoubleTapGuard>();
    let translation = create_memo(move || guard.center.get().map_or_default(|(x, y)| format!("{x}px {y}px")));
    view! {
        <div
            class="shield"
            hidden=move || translation.read().is_empty()
            style=("translate", move || translation.get())
            on:mousedown=|event| event.prevent_default()
            on:pointerleave=move |event| {
                if event.pointer_type() == "mouse" {
                    guard.center.set(None)
                }
            }
        />
    }
}
