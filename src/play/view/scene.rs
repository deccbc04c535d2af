//! The parts of a game's scene that are the same for every host.

use leptos::prelude::*;
use nim_game::{GameState, Side};

use super::card::StatusCard;
use super::host::{GameHandle, GameHost};
use super::plates::Plates;
use crate::components::art::{IconPath, Mood};
use crate::components::board::{BoardHandle, BoardView, MoveErrorAlert, TakeButton};
use crate::components::controls::{Button, Tool};
use crate::components::focus::FocusManager;
use crate::components::lazy::Lazy;
use crate::components::reactive::{Keyed, When, create_effect};
use crate::components::stage::Stage;
use crate::components::text::CONTROL_TEXT;
use crate::i18n::{GAME_TEXT, Message};
use crate::play::controller::{GameAction, GameController};
use crate::play::free_play::{FreePlay, PlayAction};
use crate::play::records::SavedGame;
use crate::play::text::PLAY_TEXT;
use crate::play::{PLAY_CHUNK, open_send_move_dialog, open_share_dialog};
use crate::runtime::{use_runtime, use_text};

/// Shows the game, or its review.
#[component]
pub fn GameScene(host: &'static GameHost, state: Memo<GameController>) -> impl IntoView {
    let game = GameHandle { runtime: use_runtime(), host, state };
    let render_review = move || {
        view! { <Lazy chunk=&PLAY_CHUNK children=move |exports| (exports.render_review)(game) /> }
    };
    view! {
        <When condition=move || state.read().reviewed_move.is_none() fallback=render_review>
            <PlayingScene game />
        </When>
    }
}

#[component]
fn PlayingScene(game: GameHandle) -> impl IntoView {
    let identity = move || game.with_saved(|saved| (saved.id.clone(), saved.salt, saved.game.setup().series.clone()));
    let colour = move || {
        game.with_game(|game| {
            game.turn().filter(|_| game.setup().opponent.computer().is_none()).map(|turn| turn.to_string())
        })
    };
    view! {
        <div class="scene" data-colour=colour>
            <Stage
                mood=move || game.with_game(Mood::from_game)
                level=move || game.with_game(|game| game.setup().opponent.to_string())
            >
                <StatusCard game />
            </Stage>
            <Keyed key=identity children=move |_| (game.host.render_surface)(game) />
            <div class="tools">{(game.host.render_tools)(game)}</div>
        </div>
    }
}

/// The board and the dock under it. The children are the host's help, above the plates.
#[component]
pub fn GameSurface(
    game: GameHandle,
    board: BoardHandle,
    /// Whether the dock reserves space for help text.
    has_help_text: Signal<bool>,
    /// Whether the plates give way to the buttons on a narrow screen.
    #[prop(into, default = false.into())]
    hides_plates: Signal<bool>,
    /// Shown before the plates.
    #[prop(optional, into)]
    accessory: ViewFn,
    /// The host's buttons, shown before the main button while the game is in progress.
    #[prop(into)]
    actions: ViewFn,
    children: Children,
) -> impl IntoView {
    view! {
        <div class="surface with-board">
            <BoardView
                handle=board
                announcement=move || game.with_game(|state| game.phrases().format_announcement(state))
            />
            <When condition=move || game.with_game(GameState::is_over)>
                <Lazy chunk=&PLAY_CHUNK children=move |exports| (exports.render_ending)(game) />
            </When>
            <div class="dock" class:with-words=move || has_help_text.get()>
                {children()}
                <div class="belongings" class:crowded-out=move || hides_plates.get()>
                    {accessory.run()}
                    <Plates game />
                    <MoveErrorAlert handle=board />
                </div>
                <When condition=move || !game.with_game(GameState::is_over)>
                    <div class="actions">{actions.run()} <MainButton game board /></div>
                </When>
            </div>
        </div>
    }
}

#[derive(Clone, Copy, PartialEq)]
enum MainAction {
    ChooseFirst,
    Take,
    Send,
}

#[component]
fn MainButton(game: GameHandle, board: BoardHandle) -> impl IntoView {
    let text = use_text(&GAME_TEXT);
    let select_action = |saved: &SavedGame| match saved.seat {
        _ if saved.is_choosing_first => MainAction::ChooseFirst,
        Some(_) if !saved.is_local_turn() => MainAction::Send,
        _ => MainAction::Take,
    };
    let render_choice = move |first: Side, label: Message| {
        view! {
            <Button
                class="button primary"
                takes_focus=true
                on_press=move || game.dispatch(GameAction::ChooseFirst(first))
            >
                {label}
            </Button>
        }
    };
    let render_action = move |action| match action {
        MainAction::ChooseFirst => {
            (render_choice(Side::One, text.go_first), render_choice(Side::Two, text.go_second)).into_any()
        }
        MainAction::Take => view! { <TakeButton handle=board /> }.into_any(),
        MainAction::Send => view! { <SendButton game /> }.into_any(),
    };
    view! { <Keyed key=move || game.with_saved(select_action) children=render_action /> }
}

/// Opens the link of a match for sending.
#[component]
pub fn SendButton(game: GameHandle) -> impl IntoView {
    let text = use_text(&PLAY_TEXT);
    let focus = expect_context::<FocusManager>();
    create_effect(Box::new(move || focus.leave_board()));
    let send = move || {
        game.runtime.dispatch::<FreePlay>(PlayAction::MarkSent);
        open_send_move_dialog(game.runtime);
    };
    let select_appearance = |saved: &SavedGame| match saved.game.move_count() {
        _ if !saved.is_unsent() => ("button", text.send_again),
        0 => ("button primary", text.send_invitation),
        _ => ("button primary", text.send_move),
    };
    view! {
        <Keyed key=move || game.with_saved(select_appearance) let:appearance>
            <Button class=appearance.0 takes_focus=true on_press=send>
                {appearance.1}
            </Button>
        </Keyed>
    }
}

#[component]
pub fn UndoTool(game: GameHandle) -> impl IntoView {
    view! {
        <Tool
            class="tool undo"
            path=IconPath::UNDO
            label=use_text(&PLAY_TEXT).undo
            enabled=move || game.with_saved(SavedGame::find_undo_target).is_some()
            repeatable=true
            on_press=move || game.dispatch(GameAction::Undo)
        />
    }
}

#[component]
pub fn RestartTool(game: GameHandle) -> impl IntoView {
    view! { <Tool path=IconPath::RESTART label=use_text(&PLAY_TEXT).restart on_press=move || game.restart() /> }
}

#[component]
pub fn ShareTool(game: GameHandle) -> impl IntoView {
    let open = move || open_share_dialog(game.runtime, game.host);
    view! { <Tool path=IconPath::SHARE label=use_text(&CONTROL_TEXT).share on_press=open /> }
}
