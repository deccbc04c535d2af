//! The content of the card beside the opponent during a game.

use leptos::prelude::*;
use nim_game::{BySide, GameState, OpponentKind, Side};

use super::host::GameHandle;
use crate::components::reactive::{DynamicText, When};
use crate::i18n::GAME_TEXT;
use crate::play::dialogue::format_speech;
use crate::play::records::compute_score;
use crate::play::text::PLAY_TEXT;
use crate::runtime::use_text;

#[component]
pub fn StatusCard(game: GameHandle) -> impl IntoView {
    let text = use_text(&PLAY_TEXT);
    let opponent_name = use_text(&GAME_TEXT).opponent_name;
    let is_between_friends = move || game.with_game(|game| game.setup().opponent.computer().is_none());
    let title = move || {
        game.with_saved(|saved| match saved.game.move_count() {
            _ if saved.is_choosing_first => text.who_starts.to_owned(),
            _ if !saved.is_unsent() || saved.game.is_over() => game.phrases().describe_status(&saved.game),
            0 => text.to_invite.to_owned(),
            _ => text.to_send.to_owned(),
        })
    };
    let level =
        move || if is_between_friends() { "" } else { opponent_name(game.with_game(|game| game.setup().opponent)) };
    let speech = move || game.state.with(|state| format_speech(game.phrases(), &state.saved, state.dialogue));
    view! {
        <When condition=is_between_friends>
            <div class="players" role="group" aria-label=use_text(&GAME_TEXT).score>
                <PlayerChip game side=Side::One />
                <PlayerChip game side=Side::Two />
            </div>
        </When>
        <div class="status">
            <h2>
                <DynamicText text=title />
            </h2>
            <p class="level">
                <DynamicText text=level />
            </p>
        </div>
        <p class="speech">
            <DynamicText text=speech />
        </p>
        <p class="rule">
            <DynamicText text=move || game.with_game(|state| game.phrases().summarize_rules(state)) />
        </p>
    }
}

/// A friend's name and wins, in their colour.
#[component]
fn PlayerChip(game: GameHandle, side: Side) -> impl IntoView {
    let you_tag = use_text(&PLAY_TEXT).you_tag;
    let player = OpponentKind::Friend.player(side);
    let name = move || {
        game.with_saved(|saved| match &saved.game.setup().names[side] {
            Some(name) if saved.local_side() == Some(side) => format!("{name} ({you_tag})"),
            _ => game.phrases().describe_player(saved.game.setup(), player).label,
        })
    };
    view! {
        <p
            class="player"
            data-colour=player.to_string()
            class:to-move=move || game.with_game(GameState::turn) == Some(player)
        >
            <DynamicText text=name />
            " "
            <strong>
                <DynamicText text=move || read_score(game)[side].to_string() />
            </strong>
        </p>
    }
}

pub(super) fn read_score(game: GameHandle) -> BySide<u64> {
    game.runtime.with(|session| game.with_game(|game| compute_score(&session.env.repository, game)))
}
