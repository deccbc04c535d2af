//! The page for a link that cannot be opened.

use leptos::prelude::*;
use nim_game::url::UrlBuilder;

use super::art::{Character, Mood};
use super::controls::{Alert, Button};
use crate::i18n::{INPUT_ERROR_TEXT, Message};
use crate::runtime::{SideEffect, use_phrases, use_runtime, use_text};

/// The button, labelled `action`, leads to `destination`.
#[component]
pub fn ErrorPage(#[prop(into)] message: String, action: Message, destination: UrlBuilder) -> impl IntoView {
    let runtime = use_runtime();
    let navigate = move || runtime.update(|_| vec![SideEffect::Navigate(destination.clone().into())]);
    view! {
        <div class="page problem">
            <Character scene=use_phrases().theme.scene() mood=Mood::Thinking />
            <h2>{use_text(&INPUT_ERROR_TEXT).title}</h2>
            <Alert message=move || Some(message.clone()) />
            <Button class="button primary" takes_focus=true on_press=navigate>
                {action}
            </Button>
        </div>
    }
}
