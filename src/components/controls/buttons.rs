//! Buttons.

use leptos::ev::MouseEvent;
use leptos::prelude::*;

use super::double_tap::DoubleTapGuard;
use crate::components::art::{Icon, IconPath};
use crate::components::focus::{FocusFallback, register_focus_fallback};
use crate::components::reactive::When;
use crate::components::text::CONTROL_TEXT;
use crate::runtime::use_text;

#[component]
pub fn Button(
    #[prop(into)] on_press: Callback<()>,
    #[prop(into, default = "button".into())] class: TextProp,
    /// A disabled button stays focusable, so that the keyboard position is not lost.
    #[prop(into, default = true.into())]
    enabled: Signal<bool>,
    /// Makes the button a toggle.
    #[prop(into, optional)]
    pressed: Option<Signal<bool>>,
    /// Handles both clicks of a double click. Other buttons ignore the second, which may have been aimed at
    /// the element that was there before.
    #[prop(optional)]
    repeatable: bool,
    /// Receives the focus when the focused element disappears.
    #[prop(optional)]
    takes_focus: bool,
    /// The accessible name, if the children do not provide it.
    #[prop(into, optional)]
    label: Option<String>,
    children: Children,
) -> impl IntoView {
    let node = if takes_focus { register_focus_fallback(FocusFallback::MainButton) } else { NodeRef::new() };
    let guard = expect_context::<DoubleTapGuard>();
    let on_click = move |event: MouseEvent| {
        let may_repeat = repeatable || pressed.is_some();
        if (may_repeat || event.detail() < 2) && enabled.get_untracked() {
            if !may_repeat {
                guard.arm(&event);
            }
            on_press.run(());
        }
    };
    view! {
        <button
            type="button"
            class=move || class.get().to_string()
            node_ref=node
            aria-label=label
            aria-disabled=move || (!enabled.get()).then_some("true")
            aria-pressed=move || pressed.map(|pressed| if pressed.get() { "true" } else { "false" })
            on:click=on_click
        >
            {children()}
        </button>
    }
}

/// A button that shows only its icon.
#[component]
pub fn IconButton(
    path: IconPath,
    #[prop(into)] label: String,
    #[prop(into)] on_press: Callback<()>,
    #[prop(into, default = true.into())] enabled: Signal<bool>,
    #[prop(optional)] repeatable: bool,
    #[prop(optional)] takes_focus: bool,
) -> impl IntoView {
    view! {
        <Button class="icon-button" label on_press enabled repeatable takes_focus>
            <Icon path />
        </Button>
    }
}

/// A button in the toolbar under the board.
#[component]
pub fn Tool(
    path: IconPath,
    label: &'static str,
    #[prop(default = "tool")] class: &'static str,
    #[prop(into)] on_press: Callback<()>,
    #[prop(into, default = true.into())] enabled: Signal<bool>,
    #[prop(into, optional)] pressed: Option<Signal<bool>>,
    #[prop(optional)] repeatable: bool,
    #[prop(optional)] takes_focus: bool,
) -> impl IntoView {
    view! {
        <Button class on_press enabled nostrip:pressed=pressed repeatable takes_focus>
            <Icon path />
            {label}
        </Button>
    }
}

#[component]
pub fn Toggle(
    label: &'static str,
    #[prop(into)] is_on: Signal<bool>,
    #[prop(into)] on_change: Callback<bool>,
) -> impl IntoView {
    view! {
        <Button class="switch" pressed=is_on on_press=move || on_change.run(!is_on.get_untracked())>
            {label}
        </Button>
    }
}

/// A button that shows `question` and waits for confirmation, for an action that cannot be undone.
#[component]
pub fn ConfirmButton(
    label: &'static str,
    question: &'static str,
    confirm_label: &'static str,
    #[prop(into)] on_confirm: Callback<()>,
) -> impl IntoView {
    let cancel = use_text(&CONTROL_TEXT).cancel;
    let is_asking = RwSignal::new(false);
    let render_button = move || {
        view! {
            <Button class="button plain" takes_focus=true on_press=move || is_asking.set(true)>
                {label}
            </Button>
        }
    };
    let confirm = move || {
        is_asking.set(false);
        on_confirm.run(());
    };
    view! {
        <When condition=move || is_asking.get() fallback=render_button>
            <div class="panel">
                <p>{question}</p>
                <div class="choices">
                    <Button takes_focus=true on_press=move || is_asking.set(false)>
                        {cancel}
                    </Button>
                    <Button class="button primary" on_press=confirm>
                        {confirm_label}
                    </Button>
                </div>
            </div>
        </When>
    }
}
