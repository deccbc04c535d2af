//! Free play as the host of a game.

use leptos::prelude::*;
use nim_game::{GameState, Player};
use strum::VariantArray;

use super::hint::{HintRegion, HintSentences, HintTool};
use super::host::{GameHandle, GameHost};
use super::scene::{GameScene, GameSurface, RestartTool, ShareTool, UndoTool};
use crate::components::art::{Icon, IconPath};
use crate::components::controls::{Button, Select, Tool, list_options};
use crate::components::error_page::ErrorPage;
use crate::components::lazy::Lazy;
use crate::components::reactive::{Keyed, When};
use crate::i18n::{GAME_TEXT, HINT_TEXT};
use crate::play::controller::GameAction;
use crate::play::free_play::{FreePlay, PlayAction};
use crate::play::matches::DivergedMatch;
use crate::play::text::{ENDING_TEXT, PLAY_TEXT};
use crate::play::{PLAY_CHUNK, open_new_game_dialog};
use crate::runtime::{PageView, Session, create_memo, use_runtime, use_text};
use crate::settings::{Language, Scene, SettingValue, Theme};

static HOST: GameHost = GameHost {
    get_controller: |session| session.get_page().map(|page: &FreePlay| &page.controller),
    dispatch: |runtime, action| runtime.dispatch::<FreePlay>(PlayAction::Game(action)),
    restart: |runtime, first| runtime.dispatch::<FreePlay>(PlayAction::Restart(first)),
    render_surface: |game| view! { <Surface game /> }.into_any(),
    render_tools: |game| view! { <Tools game /> }.into_any(),
    render_result: None,
};

impl PageView for FreePlay {
    fn title(language: Language) -> String {
        PLAY_TEXT.get(language).title.to_owned()
    }

    fn render(page: Memo<Self>) -> impl IntoView {
        view! { <GameScene host=&HOST state=create_memo(move || page.read().controller.clone()) /> }
    }
}

#[component]
fn Surface(game: GameHandle) -> impl IntoView {
    let runtime = game.runtime;
    let allows_help = game.state.read_untracked().game().setup().allows_help;
    let shows_hint = Signal::from(runtime.select(move |session| allows_help && session.env.settings().hint));
    // Show move applies only to the position in which it was pressed.
    let revealed_position = RwSignal::new(None);
    let position = move || game.with_game(|game| *game.board().remaining());
    let reveals_move =
        Signal::from(create_memo(move || shows_hint.get() && revealed_position.get() == Some(position())));
    let board = game.create_board(shows_hint, reveals_move);
    // M offers the first move, and starts if the player insists.
    let may_insist = create_memo(move || {
        game.with_game(|game| game.move_count() == 0 && game.turn() == Some(Player::You))
            && runtime.phrases().theme.scene() == Scene::Salon
    });
    let render_actions = move || {
        view! {
            <When condition=may_insist>
                <Button on_press=move || game.restart_with_other_side()>{use_text(&PLAY_TEXT).insist}</Button>
            </When>
            <When condition=shows_hint>
                <Button
                    enabled=move || board.content.read().is_active
                    on_press=move || revealed_position.set(Some(untrack(position)))
                >
                    {use_text(&HINT_TEXT).show_move}
                </Button>
            </When>
        }
    };
    view! {
        <GameSurface
            game
            board
            has_help_text=shows_hint
            hides_plates=move || may_insist.get() && shows_hint.get()
            accessory=ThemeSelect
            actions=render_actions
        >
            <When condition=shows_hint>
                <HintRegion board>
                    <When condition=move || !game.with_game(GameState::is_over)>
                        <HintSentences game board reveals_move />
                    </When>
                </HintRegion>
            </When>
        </GameSurface>
    }
}

#[component]
fn ThemeSelect() -> impl IntoView {
    let runtime = use_runtime();
    let text = use_text(&GAME_TEXT);
    view! {
        <div class="objects-switch">
            <Select
                label=use_text(&PLAY_TEXT).objects
                options=list_options(Theme::VARIANTS, |theme| (text.noun)(theme).title)
                value=move || runtime.with(Session::theme)
                on_change=move |theme| runtime.change_setting(SettingValue::Theme(theme))
            />
            <div class="sample" />
            <Icon path=IconPath::DOWN />
        </div>
    }
}

#[component]
fn Tools(game: GameHandle) -> impl IntoView {
    let text = use_text(&PLAY_TEXT);
    view! {
        <When condition=move || game.with_game(|game| game.setup().allows_help)>
            <HintTool />
        </When>
        <UndoTool game />
        <When condition=move || game.with_saved(|saved| saved.seat.is_none())>
            <Tool
                path=IconPath::REDO
                label=text.redo
                enabled=move || game.with_game(GameState::find_redo_target).is_some()
                repeatable=true
                on_press=move || game.dispatch(GameAction::Redo)
            />
            <RestartTool game />
            <ShareTool game />
        </When>
        <Tool path=IconPath::PLUS label=text.new_game on_press=move || open_new_game_dialog(game.runtime) />
    }
}

impl PageView for DivergedMatch {
    fn title(language: Language) -> String {
        FreePlay::title(language)
    }

    fn render(page: Memo<Self>) -> impl IntoView {
        view! {
            <Keyed key=move || page.get() let:page>
                <Lazy chunk=&PLAY_CHUNK children=move |exports| (exports.render_diverged_match)(&page) />
            </Keyed>
        }
    }
}

pub fn render_diverged_match(page: &DivergedMatch) -> AnyView {
    let text = use_text(&ENDING_TEXT);
    view! { <ErrorPage message=text.diverged action=text.open_local_game destination=page.local_game.to_url() /> }
        .into_any()
}
