//! The scene above the board: the backdrop, the opponent and the card beside it.

use leptos::prelude::*;

use super::art::{Backdrop, Character, Mood};
use super::board::AnimationTargets;
use super::reactive::Keyed;
use crate::runtime::{create_memo, use_runtime};

/// The children are the content of the card.
#[component]
pub fn Stage(
    mood: impl Fn() -> Mood + Send + Sync + 'static,
    /// An `OpponentKind`, which selects the monkey's costume.
    #[prop(into, optional)]
    level: TextProp,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    render_stage(create_memo(move || mood().to_string()), level, children)
}

fn render_stage(mood: Memo<String>, level: TextProp, children: Option<Children>) -> impl IntoView {
    let runtime = use_runtime();
    let targets = expect_context::<AnimationTargets>();
    view! {
        <div class="stage">
            <Keyed key=move || runtime.with(|session| session.theme().scene()) let:scene>
                <Backdrop scene />
                <Character scene mood=move || mood.get() level=level.clone() />
            </Keyed>
            <div class="mouth" node_ref=targets.opponent />
            <div class="card">{children.map(|children| children())}</div>
        </div>
    }
}
