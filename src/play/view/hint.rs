//! The hint's toggle, page hooks and sentences. Its digits and bundles are on the board.

use leptos::prelude::*;
use nim_game::url::{Key, UrlBuilder};
use nim_game::{Setup, Variant};
use nim_solver::{LastMove, Verdict};

use super::host::GameHandle;
use crate::components::art::IconPath;
use crate::components::board::{BoardContent, BoardHandle, HintTable};
use crate::components::controls::Tool;
use crate::components::reactive::DynamicText;
use crate::i18n::{HINT_TEXT, Phrases};
use crate::runtime::{create_memo, use_runtime, use_text};
use crate::settings::SettingValue;

#[component]
pub fn HintTool() -> impl IntoView {
    let runtime = use_runtime();
    let is_on = runtime.select(|session| session.env.settings().hint);
    let toggle = move || runtime.change_setting(SettingValue::Hint((!is_on.get_untracked()).into()));
    view! { <Tool path=IconPath::HINT label=use_text(&HINT_TEXT).hint pressed=is_on on_press=toggle /> }
}

/// The hint's page hooks and its table for screen readers, around any sentences.
#[component]
pub fn HintRegion(board: BoardHandle, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    let is_win = move || board.content.read().board.position().verdict() == Verdict::Win;
    view! {
        <div
            class="hint"
            data-hint=""
            data-verdict=move || if is_win() { "win" } else { "loss" }.to_owned()
            data-nim-sum=move || board.content.read().board.position().reason().nim_sum().map(|sum| sum.to_string())
        >
            {children.map(|children| children())}
            <HintTable handle=board />
        </div>
    }
}

/// Names the move that the board highlights, or says that there is no winning move.
pub fn describe_suggestion(phrases: Phrases, content: &BoardContent) -> String {
    let text = HINT_TEXT.get(phrases.language);
    if content.suggested.is_empty() {
        return text.no_winning_move.to_owned();
    }
    (text.winning_move)(&phrases.describe_move(&content.board, &content.suggested))
}

/// The URL of the lesson that explains the hint for `setup`.
fn create_lesson_url(setup: &Setup) -> UrlBuilder {
    let lesson_number = match setup.variant {
        Variant::Nim | Variant::Rows if setup.last == LastMove::Loses => 7,
        Variant::Nim | Variant::Rows => 5,
        Variant::Limited(_) | Variant::TakeSet(_) => 9,
        Variant::Kayles => 11,
        Variant::Mixed(_) => 12,
        Variant::Wythoff => 13,
        Variant::Moore(_) => 14,
    };
    UrlBuilder::new("learn").with(Key("lesson"), lesson_number)
}

#[component]
pub fn HintSentences(game: GameHandle, board: BoardHandle, reveals_move: Signal<bool>) -> impl IntoView {
    let text = use_text(&HINT_TEXT);
    // Names the theoretical winner, given the verdict on the position `moves_ahead` moves from now.
    let describe_winner = move |moves_ahead: usize, verdict| {
        game.with_game(|state| {
            let winner = state.theoretical_winner_at(state.move_count() + moves_ahead, verdict);
            (text.wins_with_best_play)(&game.phrases().describe_player(state.setup(), winner))
        })
    };
    let note = create_memo(move || match board.overlay.read().preview() {
        Some(preview) => format!("{} {}", text.after_this_move, describe_winner(1, preview.reason.verdict)),
        None if reveals_move.get() => describe_suggestion(game.phrases(), &board.content.read()),
        None => String::new(),
    });
    let explanation = move || game.with_game(|state| game.phrases().explain_reason(&state.position().reason()));
    let lesson_href = game.runtime.create_href(create_lesson_url(game.state.read_untracked().game().setup()));
    view! {
        // The two paragraphs overlap, so a preview never moves the board under the pointer.
        <div class="panel stacked">
            <p class:covered=move || !note.read().is_empty()>
                <strong>
                    <DynamicText text=move || describe_winner(0, game.with_game(|game| game.position().verdict())) />
                </strong>
                " "
                <DynamicText text=explanation />
                " "
                <a href=lesson_href>{text.why}</a>
            </p>
            <p class="note" aria-live="polite">
                <DynamicText text=move || note.get() />
            </p>
        </div>
    }
}
