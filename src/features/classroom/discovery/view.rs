//! The blank map's controls, and the game that tests a claim.

use leptos::prelude::*;
use nim_game::{GameState, OpponentKind, Side, numbers};
use strum::VariantArray;

use super::claims::{ClaimConflict, find_conflicts};
use super::config::DiscoveryConfig;
use super::grid::ClaimGrid;
use super::page::{DiscoveryAction, DiscoveryPage};
use crate::components::art::{BoardThumbnail, IconPath};
use crate::components::controls::{Button, Tool};
use crate::components::grid::ThirdHeapSlider;
use crate::components::reactive::{DynamicText, Keyed, WhileSome};
use crate::components::stage::Stage;
use crate::components::text::CONTROL_TEXT;
use crate::exercise::text::EXERCISE_TEXT;
use crate::exercise::{Exercise, ExerciseView, Feedback};
use crate::features::classroom::plan::Topic;
use crate::features::classroom::set_views::ResetButton;
use crate::features::classroom::text::{DISCOVER_TEXT, DiscoverText, TEACH_TEXT};
use crate::i18n::{Message, format_page_title};
use crate::runtime::{PageView, create_memo, use_phrases, use_runtime, use_text};
use crate::settings::Language;

impl PageView for DiscoveryPage {
    fn title(language: Language) -> String {
        format_page_title(DISCOVER_TEXT.get(language).title)
    }

    fn render(page: Memo<Self>) -> impl IntoView {
        let visible_map =
            move || page.with(|page| page.exercise.is_none().then(|| (page.config.clone(), page.is_revealed)));
        view! {
            <WhileSome value=move || page.read().exercise.clone() let:exercise>
                <ClaimGame exercise />
            </WhileSome>
            <Keyed key=visible_map let:map>
                {map.map(|(config, is_revealed)| view! { <BlankMap page config is_revealed /> })}
            </Keyed>
        }
    }
}

fn create_dispatcher() -> impl Fn(DiscoveryAction) + Copy + Send + Sync {
    let runtime = use_runtime();
    move |action| runtime.dispatch::<DiscoveryPage>(action)
}

#[component]
fn ClaimGame(exercise: Memo<Exercise>) -> impl IntoView {
    let dispatch = create_dispatcher();
    let text = use_text(&DISCOVER_TEXT);
    let phrases = use_phrases();
    let setup = exercise.read_untracked().game.setup().clone();
    let heaps = numbers::serialize(&setup.heaps);
    let is_proof = setup.opponent != OpponentKind::Friend;
    let task = match setup.first {
        _ if !is_proof => phrases.describe_move_rule(&setup.variant),
        Side::Two => (text.claims_favourable)(&heaps),
        Side::One => (text.claims_unfavourable)(&heaps),
    };
    let comment = move || {
        exercise.with(|exercise| match exercise.outcome.map(|outcome| outcome.feedback) {
            _ if !is_proof => phrases.describe_status(&exercise.game),
            Some(Feedback::Won) => text.claim_held.to_owned(),
            _ => text.claim_failed.to_owned(),
        })
    };
    let close = move || dispatch(DiscoveryAction::CloseGame);
    view! {
        <div class="scene">
            <Stage mood=move || exercise.read().mood()>
                <h2>{if is_proof { text.prove } else { text.play }}</h2>
                <p>{task}</p>
            </Stage>
            <div class="surface with-board">
                <ExerciseView
                    exercise
                    shows_hint=false
                    comment
                    continue_label=text.back
                    on_answer=move |answer| dispatch(DiscoveryAction::Answer(answer))
                    on_continue=close
                />
            </div>
            <div class="tools">
                <Tool path=IconPath::BACK label=use_text(&CONTROL_TEXT).close on_press=close />
            </div>
        </div>
    }
}

#[component]
fn BlankMap(page: Memo<DiscoveryPage>, config: DiscoveryConfig, is_revealed: bool) -> impl IntoView {
    let dispatch = create_dispatcher();
    let text = use_text(&DISCOVER_TEXT);
    let phrases = use_phrases();
    let maxima = config.max_heap_sizes();
    let shows_solution = RwSignal::new(false);
    let rules = GameState::new(config.to_setup(&maxima)).map(|game| {
        format!("{} {}", phrases.describe_move_rule(&config.map.variant), phrases.describe_end_rule(game.position()))
    });
    let topic = Topic::VARIANTS.iter().find(|topic| topic.to_discovery_config() == config);
    let pattern = topic.map(|&topic| (use_text(&TEACH_TEXT).topic)(topic).detail);
    let select_third = move |size: u64| {
        let mut heaps = page.read_untracked().selected.clone();
        heaps.splice(2.., [size]);
        dispatch(DiscoveryAction::Select(heaps));
    };
    let third = move || page.read().selected.get(2).copied().unwrap_or(0);
    let slider = maxima.get(2).map(|&max| view! { <ThirdHeapSlider max value=third on_change=select_third /> });
    let controls = if is_revealed {
        view! {
            <Button
                class="button primary"
                pressed=shows_solution
                on_press=move || shows_solution.set(!shows_solution.get_untracked())
            >
                {text.reveal}
            </Button>
            <p class="pattern" role="status">
                <DynamicText text=move || pattern.filter(|_| shows_solution.get()).unwrap_or_default() />
            </p>
        }
        .into_any()
    } else {
        view! { <SelectedPosition page /> }.into_any()
    };
    view! {
        <div class="page discover">
            <header>
                <h2>{text.title}</h2>
                <p class="quiet">
                    <strong>{rules.ok()}</strong>
                    " "
                    {text.lead}
                </p>
            </header>
            <ClaimGrid page config shows_solution />
            <div class="list">
                {controls} {slider} <ResetButton on_confirm=move || dispatch(DiscoveryAction::ResetClaims) />
            </div>
        </div>
    }
}

/// Describes the selected position's conflict, or else the first one.
fn describe_conflict(page: &DiscoveryPage, text: &DiscoverText) -> Option<String> {
    let conflicts = find_conflicts(&page.config.map, &page.claims);
    let (heaps, conflict) = conflicts.get_key_value(&page.selected).or_else(|| conflicts.first_key_value())?;
    let heaps = numbers::serialize(heaps);
    Some(match conflict {
        ClaimConflict::Ending => format!("{heaps}: {}", text.ending_conflict),
        ClaimConflict::LeadsTo(successor) => (text.leads_to)(&heaps, &numbers::serialize(successor)),
        ClaimConflict::NoFavourableSuccessor => (text.no_favourable_successor)(&heaps),
    })
}

#[component]
fn SelectedPosition(page: Memo<DiscoveryPage>) -> impl IntoView {
    let dispatch = create_dispatcher();
    let text = use_text(&DISCOVER_TEXT);
    let exercise_text = use_text(&EXERCISE_TEXT);
    let claim = create_memo(move || page.with(|page| page.claims.get(&page.selected).map(|claim| claim.is_favourable)));
    let board = create_memo(move || {
        page.with(|page| GameState::new(page.config.to_setup(&page.selected)).ok().map(|game| game.board().clone()))
    });
    let render_claim_button = move |is_favourable: bool, label: Message| {
        let is_pressed = move || claim.get() == Some(is_favourable);
        let toggle = move || dispatch(DiscoveryAction::SetClaim((!untrack(is_pressed)).then_some(is_favourable)));
        view! {
            <Button pressed=Signal::derive(is_pressed) on_press=toggle>
                {label}
            </Button>
        }
    };
    let can_play = move || board.read().is_some();
    view! {
        <div class="panel chosen-position">
            <h3>
                <DynamicText text=move || numbers::serialize(&page.read().selected) />
                <Keyed key=move || board.get() let:board>
                    {board.map(|board| view! { <BoardThumbnail board /> })}
                </Keyed>
            </h3>
            {render_claim_button(true, exercise_text.favourable)}
            {render_claim_button(false, exercise_text.unfavourable)}
            <Button enabled=can_play on_press=move || dispatch(DiscoveryAction::StartGame(OpponentKind::Friend))>
                {text.play}
            </Button>
            <Button
                enabled=move || can_play() && claim.get().is_some()
                on_press=move || dispatch(DiscoveryAction::StartGame(OpponentKind::Perfect))
            >
                {text.prove}
            </Button>
            <p class="clash" role="status">
                <DynamicText text=move || describe_conflict(&page.read(), text).unwrap_or_default() />
            </p>
        </div>
    }
}
