//! The objects that each local player has taken.

use leptos::prelude::*;
use nim_game::{Player, Side};
use strum::VariantArray;

use super::host::GameHandle;
use crate::components::board::AnimationTargets;
use crate::runtime::create_memo;

const MAX_OBJECTS_ON_PLATE: usize = 6;

#[component]
pub fn Plates(game: GameHandle) -> impl IntoView {
    let targets = expect_context::<AnimationTargets>();
    let saved = &game.state.read_untracked().saved;
    let render_plate = |player: Player| {
        let side = player.side();
        let count =
            create_memo(move || game.with_game(|game| game.count_objects_taken(side).min(MAX_OBJECTS_ON_PLATE)));
        view! {
            <div
                class="plate"
                aria-hidden="true"
                data-colour=player.to_string()
                hidden=move || count.get() == 0
                node_ref=targets.plates[side]
            >
                {move || (0..count.get()).map(|_| view! { <span class="sample" /> }).collect_view().into_any()}
            </div>
        }
    };
    let players = Side::VARIANTS.iter().map(|&side| saved.game.setup().opponent.player(side));
    players.filter(|&player| saved.is_local(player)).map(render_plate).collect_view()
}
