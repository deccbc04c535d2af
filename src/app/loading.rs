//! The page that stands in for one whose chunk is loading.

use leptos::prelude::*;
use leptos::task::spawn_local;
use nim_game::url::UrlBuilder;

use super::router::open_location;
use crate::components::lazy::render_when_loaded;
use crate::components::reactive::Keyed;
use crate::runtime::{Loadable, PageState, PageView, use_runtime};
use crate::settings::Language;
use crate::url::Location;

/// The default value is the page before the first location opens.
#[derive(Clone, Default)]
pub struct LoadingPage {
    pub location: Location,
    pub chunk: Option<&'static dyn Loadable>,
}

impl LoadingPage {
    pub(super) fn new(location: Location, chunk: &'static dyn Loadable) -> Self {
        Self { location, chunk: Some(chunk) }
    }
}

impl PartialEq for LoadingPage {
    fn eq(&self, other: &Self) -> bool {
        self.location == other.location && self.chunk.map(Loadable::name) == other.chunk.map(Loadable::name)
    }
}

impl PageState for LoadingPage {
    fn to_url(&self) -> Option<UrlBuilder> {
        None
    }
}

impl PageView for LoadingPage {
    fn title(_: Language) -> String {
        "Nim".to_owned()
    }

    fn render(page: Memo<Self>) -> impl IntoView {
        let runtime = use_runtime();
        let render_progress = move |page: Self| {
            let chunk = page.chunk?;
            let reopen = move || {
                let page = page.clone();
                // The session must not change while a view of it renders.
                spawn_local(async move {
                    if runtime.with_untracked(|session| session.get_page() == Some(&page)) {
                        runtime.update(|session| open_location(session, &page.location));
                    }
                });
                ().into_any()
            };
            Some(render_when_loaded(chunk, Box::new(reopen)))
        };
        view! { <Keyed key=move || page.get() children=render_progress /> }
    }
}
