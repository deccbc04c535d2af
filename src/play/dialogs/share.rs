//! Sharing a game, and sending the link of a match.

use leptos::prelude::*;
use nim_game::url::Switch;
use nim_game::{GameState, MAX_NAME_LENGTH, OpponentKind};

use crate::components::controls::{NameField, Select, Toggle};
use crate::components::dialog::Sheet;
use crate::components::reactive::{DynamicText, When, WhileSome};
use crate::components::share::{ShareControls, append_theme};
use crate::components::text::CONTROL_TEXT;
use crate::play::dialogue::format_link_message;
use crate::play::free_play::{FreePlay, PlayAction};
use crate::play::records::SavedGame;
use crate::play::text::{NEW_GAME_TEXT, PLAY_TEXT, SHARE_GAME_TEXT};
use crate::play::view::GameHost;
use crate::runtime::{create_memo, use_phrases, use_runtime, use_text};
use crate::settings::{SettingOverrides, SettingValue};
use crate::url::append_settings;

#[derive(Clone, Copy, PartialEq)]
enum ShareScope {
    Position,
    WholeGame,
}

pub fn render_share_game(host: &'static GameHost) -> AnyView {
    let runtime = use_runtime();
    let game = move || runtime.with(|session| Some((host.get_controller)(session)?.game().clone()));
    view! {
        <Sheet title=use_text(&CONTROL_TEXT).share>
            <WhileSome value=game let:game>
                <ShareGame game />
            </WhileSome>
        </Sheet>
    }
    .into_any()
}

#[component]
fn ShareGame(game: Memo<GameState>) -> impl IntoView {
    let text = use_text(&SHARE_GAME_TEXT);
    let theme = use_phrases().theme;
    let is_between_friends = game.read_untracked().setup().opponent == OpponentKind::Friend;
    let scope = RwSignal::new(if is_between_friends { ShareScope::WholeGame } else { ShareScope::Position });
    let includes_hint = RwSignal::new(false);
    let fragment = move || {
        let game = game.read();
        let position = if scope.get() == ShareScope::Position { game.to_current_position() } else { None };
        let mut settings = SettingOverrides::from_iter([SettingValue::Theme(theme)]);
        if includes_hint.get() {
            settings.set(SettingValue::Hint(Switch::On));
        }
        append_settings(position.as_ref().unwrap_or(&game).to_url(), &settings)
    };
    let list_scopes =
        || vec![(ShareScope::Position, text.position.to_owned()), (ShareScope::WholeGame, text.whole_game.to_owned())];
    view! {
        <div class="fields">
            <When condition=move || game.read().to_current_position().is_some()>
                <Select
                    label=text.scope
                    options=list_scopes()
                    value=move || scope.get()
                    on_change=move |new| scope.set(new)
                />
            </When>
            <When condition=move || game.read().setup().allows_help>
                <Toggle label=text.with_hint is_on=includes_hint on_change=move |is_on| includes_hint.set(is_on) />
            </When>
        </div>
        <ShareControls fragment />
    }
}

pub fn render_send_move() -> AnyView {
    let runtime = use_runtime();
    let saved = move || runtime.with(|session| Some(session.get_page::<FreePlay>()?.controller.saved.clone()));
    view! {
        <Sheet title=use_text(&PLAY_TEXT).send_move>
            <WhileSome value=saved let:saved>
                <SendMove saved />
            </WhileSome>
        </Sheet>
    }
    .into_any()
}

#[component]
fn SendMove(saved: Memo<SavedGame>) -> impl IntoView {
    let runtime = use_runtime();
    let phrases = use_phrases();
    let is_unnamed =
        saved.with_untracked(|saved| saved.local_side().is_some_and(|side| saved.game.setup().names[side].is_none()));
    let message = create_memo(move || format_link_message(phrases, &saved.read()));
    view! {
        <When condition=is_unnamed>
            <NameField
                label=use_text(&NEW_GAME_TEXT).your_name
                max_length=MAX_NAME_LENGTH
                name=None
                on_change=move |name| { runtime.dispatch::<FreePlay>(PlayAction::SetLocalName(name)) }
            />
        </When>
        <p class="message">
            <DynamicText text=move || message.get() />
        </p>
        <ShareControls fragment=move || append_theme(saved.read().game.to_url(), phrases.theme) message />
    }
}
