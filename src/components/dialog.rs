//! The app's one modal dialog, and the frame of its content.

use leptos::ev::{Event, MouseEvent};
use leptos::html;
use leptos::prelude::*;
use web_sys::Element;

use super::art::IconPath;
use super::controls::{DoubleTapOverlay, IconButton};
use super::focus::{FocusFallback, register_focus_fallback};
use super::reactive::Keyed;
use super::text::CONTROL_TEXT;
use crate::i18n::Message;
use crate::runtime::{Dialog, Runtime, create_memo, use_runtime, use_text};
use crate::settings::Language;

#[derive(Clone, Copy)]
struct DialogElement(NodeRef<html::Dialog>);

impl DialogElement {
    /// Closing the element before it is removed returns the focus to the control that opened it.
    fn dismiss(self, runtime: Runtime) {
        if let Some(element) = self.0.try_get_untracked().flatten() {
            element.close();
        }
        runtime.close_dialog();
    }
}

/// Shows `Runtime::dialog`. It must be mounted only while there is one.
#[component]
pub fn Modal() -> impl IntoView {
    let runtime = use_runtime();
    let element = DialogElement(register_focus_fallback(FocusFallback::Container));
    element.0.on_load(|dialog| _ = dialog.show_modal());
    let on_mouse_down = move |event: MouseEvent| {
        let is_on_backdrop = event.target() == event.current_target();
        if is_on_backdrop && event.detail() < 2 {
            element.dismiss(runtime);
        }
    };
    // `close` is queued, so it may arrive after this element has been replaced by the next dialog's.
    let on_close = move |event: Event| {
        if event_target::<Element>(&event).is_connected() {
            runtime.close_dialog();
        }
    };
    let render_content = move |(dialog, _): (Option<Dialog>, Language)| {
        provide_context(element);
        dialog.map(|dialog| (dialog.render)())
    };
    view! {
        <dialog
            node_ref=element.0
            class:poster=create_memo(move || runtime.dialog().is_some_and(|dialog| dialog.is_fullscreen))
            tabindex="-1"
            aria-labelledby="dialog-title"
            on:mousedown=on_mouse_down
            on:cancel=move |_: Event| element.dismiss(runtime)
            on:close=on_close
        >
            <Keyed key=move || (runtime.dialog(), runtime.phrases().language) children=render_content />
            <DoubleTapOverlay />
        </dialog>
    }
}

/// The title bar and the scrolling body of a dialog.
#[component]
pub fn Sheet(title: Message, children: Children) -> impl IntoView {
    let runtime = use_runtime();
    let element = expect_context::<DialogElement>();
    view! {
        <div class="sheet">
            <div class="sheet-top">
                <h2 id="dialog-title">{title}</h2>
                <IconButton
                    path=IconPath::CLOSE
                    label=use_text(&CONTROL_TEXT).close
                    on_press=move || element.dismiss(runtime)
                />
            </div>
            <div class="sheet-body">{children()}</div>
        </div>
    }
}
