//! Views whose code is in a chunk.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::controls::Button;
use super::reactive::Keyed;
use super::text::CONTROL_TEXT;
use crate::runtime::{Chunk, Loadable, use_text};

#[derive(Clone, Copy, PartialEq)]
enum LoadState {
    Loading,
    Failed,
    Loaded,
}

/// Renders its children with the exports of `chunk`. Until then it shows a progress bar, or an error with Retry.
#[component]
pub fn Lazy<T, V>(chunk: &'static Chunk<T>, children: impl Fn(&'static T) -> V + Send + Sync + 'static) -> impl IntoView
where
    T: Send + Sync + 'static,
    V: IntoView + 'static,
{
    let render = move || chunk.get().map_or_else(|| ().into_any(), |exports| children(exports).into_any());
    render_when_loaded(chunk, Box::new(render))
}

pub fn render_when_loaded(chunk: &'static dyn Loadable, render: Box<dyn Fn() -> AnyView + Send + Sync>) -> AnyView {
    if chunk.is_loaded() {
        return render();
    }
    let text = use_text(&CONTROL_TEXT);
    let state = RwSignal::new(LoadState::Loading);
    let load = move || {
        state.set(LoadState::Loading);
        spawn_local(async move {
            state.try_set(if chunk.load().await.is_ok() { LoadState::Loaded } else { LoadState::Failed });
        });
    };
    load();
    let render_state = move |state| match state {
        LoadState::Loading => view! { <div class="progress" role="progressbar" aria-label=text.loading /> }.into_any(),
        LoadState::Failed => view! {
            <div class="load-error">
                <p class="alert" role="alert">
                    {text.load_failed}
                </p>
                <Button class="button primary" takes_focus=true on_press=load>
                    {text.retry}
                </Button>
            </div>
        }
        .into_any(),
        LoadState::Loaded => render(),
    };
    view! { <Keyed key=move || state.get() children=render_state /> }.into_any()
}
