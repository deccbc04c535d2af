//! New game: the opponent, the game, and Start. The presets fill in the form that is collapsed below them.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use nim_game::{BySide, GameState, OpponentKind, Setup, Side, numbers};
use nim_solver::Rng;
use strum::VariantArray;

use crate::components::art::{BoardThumbnail, Character, Mood};
use crate::components::controls::{Alert, Radio, Select, TextField, list_options};
use crate::components::dialog::Sheet;
use crate::components::reactive::{DynamicText, Keyed, When};
use crate::components::rules_form::RulesFields;
use crate::i18n::{GAME_TEXT, Phrases, RULES_TEXT, Role};
use crate::play::free_play::{FreePlay, start_game};
use crate::play::game_form::GameForm;
use crate::play::presets::Preset;
use crate::play::text::{NEW_GAME_TEXT, PLAY_TEXT};
use crate::runtime::{Session, create_memo, use_phrases, use_runtime, use_text};
use crate::settings::{Scene, SettingValue, Theme};

pub fn render_new_game() -> AnyView {
    view! {
        <Sheet title=use_text(&PLAY_TEXT).new_game>
            <NewGame />
        </Sheet>
    }
    .into_any()
}

/// Prefills the form from the game on screen, or else from the tab's last game.
fn create_form(session: &Session) -> GameForm {
    let theme = session.env.stored_settings().theme;
    if let Some(page) = session.get_page::<FreePlay>() {
        return GameForm::new(page.controller.game().setup(), page.controller.saved.local_side(), theme);
    }
    let last_game = session.env.last_play_visit.as_ref().and_then(|visit| GameState::from_url(&visit.location.url));
    // The URL of a match does not say which name is the local player's.
    let setup = last_game.map_or_default(|game| Setup { names: BySide::default(), ..game.setup().clone() });
    GameForm::new(&setup, None, theme)
}

#[component]
fn NewGame() -> impl IntoView {
    let runtime = use_runtime();
    let text = use_text(&NEW_GAME_TEXT);
    let phrases = use_phrases();
    let form = RwSignal::new(runtime.with_untracked(create_form));
    let default_theme = form.read_untracked().theme;
    let game = create_memo(move || form.read().parse_game());
    // Errors are shown only after Start, since a number may be half typed.
    let has_submitted = RwSignal::new(false);
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        let Ok(game) = game.get_untracked() else { return has_submitted.set(true) };
        let theme = form.read_untracked().theme;
        if theme != default_theme {
            runtime.change_setting(SettingValue::Theme(theme));
        }
        runtime.run_command(|env| start_game(game, env));
    };
    let error =
        move || game.get().err().filter(|_| has_submitted.get()).map(|error| phrases.describe_form_error(&error));
    let summary =
        move || game.read().as_ref().map_or_default(|game| summarize_game(to_phrases(phrases, &form.read()), game));
    let is_between_friends = move || form.read().opponent.computer().is_none();
    view! {
        <form class="new-game" on:submit=on_submit>
            <fieldset class="portraits">
                <legend>{text.opponent}</legend>
                {OpponentKind::VARIANTS
                    .iter()
                    .map(|&opponent| view! { <OpponentOption form opponent /> })
                    .collect_view()}
            </fieldset>
            <When condition=is_between_friends>
                <div class="fields">
                    <NameFields form />
                    <FirstSideSelect form />
                </div>
            </When>
            <fieldset class="presets">
                <legend>{use_text(&RULES_TEXT).game}</legend>
                {Preset::VARIANTS
                    .iter()
                    .map(|&preset| view! { <PresetOption form preset default_theme /> })
                    .collect_view()}
            </fieldset>
            <details open=form.read_untracked().preset().is_none()>
                <summary>{text.custom_game}</summary>
                <RulesFields
                    rules=create_memo(move || form.read().rules.clone())
                    on_change=move |rules| form.write().rules = rules
                >
                    <When condition=move || !is_between_friends()>
                        <FirstSideSelect form />
                    </When>
                </RulesFields>
            </details>
            <div class="sheet-foot">
                <Alert message=error />
                <p class="quiet">
                    <DynamicText text=summary />
                </p>
                <button class="button primary">{text.start}</button>
            </div>
        </form>
    }
}

/// The phrases for the game that `form` would start.
fn to_phrases(current: Phrases, form: &GameForm) -> Phrases {
    Phrases::new(current.language, form.theme).with_local_side(form.local_side())
}

fn summarize_game(phrases: Phrases, game: &GameState) -> String {
    let starts =
        (NEW_GAME_TEXT.get(phrases.language).starts)(&phrases.describe_player(game.setup(), game.player_at(0)));
    format!("{} · {} · {starts}", numbers::serialize(&game.setup().heaps), phrases.abbreviate_end_rule(game.position()))
}

#[component]
fn PresetOption(form: RwSignal<GameForm>, preset: Preset, default_theme: Theme) -> impl IntoView {
    let runtime = use_runtime();
    let caption = (use_text(&NEW_GAME_TEXT).preset)(preset);
    let example = preset.create_setup(&mut Rng::with_seed(3)).and_then(|setup| GameState::new(setup).ok());
    view! {
        <Radio
            group="preset"
            is_selected=move || form.read().preset() == Some(preset)
            on_select=move || form.write().select_preset(preset, default_theme, &mut runtime.fork_rng())
        >
            {example.map(|game| view! { <BoardThumbnail board=game.board().clone() /> })}
            <strong>{caption.name}</strong>
            " "
            <span>{caption.detail}</span>
        </Radio>
    }
}

#[component]
fn OpponentOption(form: RwSignal<GameForm>, opponent: OpponentKind) -> impl IntoView {
    let is_selected = create_memo(move || form.read().opponent == opponent);
    let scene = move || if is_selected.get() { form.read().theme.scene() } else { Scene::Picnic };
    let render_drawing =
        |svg: &'static str| view! { <div class="friends" aria-hidden="true" inner_html=svg /> }.into_any();
    let portrait = match opponent {
        OpponentKind::Friend => render_drawing(include_str!("../../../assets/characters/friend-here.svg")),
        OpponentKind::Away => render_drawing(include_str!("../../../assets/characters/friend-away.svg")),
        level => view! {
            <Keyed key=scene let:scene>
                <Character scene mood=Mood::Watching level=level.to_string() />
            </Keyed>
        }
        .into_any(),
    };
    view! {
        <Radio group="versus" is_selected on_select=move || form.write().select_opponent(opponent)>
            {portrait}
            <strong>{(use_text(&GAME_TEXT).opponent_name)(opponent)}</strong>
        </Radio>
    }
}

#[component]
fn NameFields(form: RwSignal<GameForm>) -> impl IntoView {
    let text = use_text(&NEW_GAME_TEXT);
    let describe_role = use_text(&GAME_TEXT).player;
    let render_field = move |side: Side, label: String| {
        view! {
            <TextField
                label
                value=move || form.read().names[side].clone()
                on_input=move |name| form.write().names[side] = name
            />
        }
    };
    let render_friend_field =
        move |side| render_field(side, (text.name_of)(&describe_role(Role::LocalFriend(side)).label));
    view! {
        <When
            condition=move || form.read().opponent == OpponentKind::Friend
            fallback=move || render_field(Side::One, text.your_name.to_owned())
        >
            {render_friend_field(Side::One)}
            {render_friend_field(Side::Two)}
        </When>
    }
}

#[component]
fn FirstSideSelect(form: RwSignal<GameForm>) -> impl IntoView {
    let label = use_text(&NEW_GAME_TEXT).who_starts;
    let phrases = use_phrases();
    let list_sides = move || {
        let form = form.read();
        let get_label =
            |side| to_phrases(phrases, &form).describe_player(&Setup::default(), form.opponent.player(side)).label;
        list_options(Side::VARIANTS, get_label)
    };
    view! {
        <Keyed key=list_sides let:options>
            <Select label options value=move || form.read().first on_change=move |side| form.write().first = side />
        </Keyed>
    }
}
