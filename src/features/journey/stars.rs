//! A level's stars.

use leptos::prelude::*;

use super::progress::MAX_STARS;
use super::text::JOURNEY_TEXT;
use crate::runtime::use_text;

#[component]
pub fn Stars(stars: u64) -> impl IntoView {
    let render_star = |index| {
        view! {
            <svg class:earned=index < stars viewBox="0 0 24 24">
                <path d="m12 2 3 6.5 7 .9-5.2 4.9 1.4 7-6.2-3.5-6.2 3.5 1.4-7L2 9.4l7-.9z" />
            </svg>
        }
    };
    view! {
        <span class="stars" role="img" aria-label=(use_text(&JOURNEY_TEXT).stars)(stars, MAX_STARS)>
            {(0..MAX_STARS).map(render_star).collect_view()}
        </span>
    }
}
