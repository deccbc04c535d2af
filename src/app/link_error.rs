//! The page for a URL that cannot be opened. The URL stays in the address bar, where it can be corrected.

use leptos::prelude::*;
use nim_game::url::{PLAY_PATH, UrlBuilder};
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::components::error_page::ErrorPage;
use crate::components::lazy::Lazy;
use crate::components::reactive::Keyed;
use crate::i18n::INPUT_ERROR_TEXT;
use crate::runtime::{Chunk, PageState, PageView, use_phrases, use_text};
use crate::settings::Language;
use crate::url::OpenError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinkErrorPage(pub OpenError);

pub(super) static LINK_ERROR_CHUNK: Chunk<fn(OpenError) -> AnyView> =
    Chunk::new("play", || Box::pin(load_link_error()));

#[wasm_split(play, fallible)]
fn load_link_error() -> Result<fn(OpenError) -> AnyView, SplitLoaderError> {
    Ok(render_error)
}

impl PageState for LinkErrorPage {
    fn to_url(&self) -> Option<UrlBuilder> {
        None
    }
}

impl PageView for LinkErrorPage {
    fn title(_: Language) -> String {
        "Nim".to_owned()
    }

    fn render(page: Memo<Self>) -> impl IntoView {
        let render =
            move |page: Self| view! { <Lazy chunk=&LINK_ERROR_CHUNK children=move |render| render(page.0.clone()) /> };
        view! { <Keyed key=move || page.get() children=render /> }
    }
}

fn render_error(error: OpenError) -> AnyView {
    let phrases = use_phrases();
    let message = match error {
        OpenError::Input(error) => phrases.describe_input_error(&error),
        OpenError::Page(message) => message.get(phrases.language).clone(),
    };
    view! { <ErrorPage message action=use_text(&INPUT_ERROR_TEXT).play_a_game destination=UrlBuilder::new(PLAY_PATH) /> }.into_any()
}
