//! A level as the host of a game, with help in steps: a sentence, then the sums, then the move.

use leptos::prelude::*;
use nim_game::{GameState, Player};
use nim_solver::Verdict;

use super::create_journey_url;
use super::hint::HintKind;
use super::level_page::{LevelAction, LevelPage};
use super::levels::{Chapter, JourneyLevel};
use super::map_page::JourneyMap;
use super::progress::{LevelProgress, count_stars};
use super::stars::Stars;
use super::text::JOURNEY_TEXT;
use crate::components::art::{Icon, IconPath};
use crate::components::board::BoardContent;
use crate::components::controls::Button;
use crate::components::reactive::{DynamicText, When};
use crate::i18n::{HINT_TEXT, Phrases};
use crate::play::controller::GameAction;
use crate::play::records::SavedGame;
use crate::play::view::{
    GameHandle, GameHost, GameScene, GameSurface, HintRegion, LossOptions, RestartTool, UndoTool, WinOptions,
    describe_suggestion,
};
use crate::runtime::{PageView, Session, create_memo, use_text};
use crate::settings::Language;

static HOST: GameHost = GameHost {
    get_controller: |session| session.get_page().map(|page: &LevelPage| &page.controller),
    dispatch: |runtime, action| runtime.dispatch::<LevelPage>(LevelAction::Game(action)),
    restart: |runtime, _| runtime.dispatch::<LevelPage>(LevelAction::Restart),
    render_surface: |game| view! { <Surface game /> }.into_any(),
    render_tools: |game| view! { <Tools game /> }.into_any(),
    render_result: Some(render_result),
};

impl PageView for LevelPage {
    fn title(language: Language) -> String {
        JourneyMap::title(language)
    }

    fn render(page: Memo<Self>) -> impl IntoView {
        view! { <GameScene host=&HOST state=create_memo(move || page.read().controller.clone()) /> }
    }
}

fn get_level(session: &Session) -> Option<JourneyLevel> {
    session.get_page().map(|page: &LevelPage| page.level)
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum HelpStep {
    None,
    Sentence,
    Sums,
    Move,
}

#[component]
fn Surface(game: GameHandle) -> impl IntoView {
    let text = use_text(&JOURNEY_TEXT);
    // Help applies only to the position in which it was requested.
    let requested = RwSignal::new(None);
    let position = move || game.with_game(|game| *game.board().remaining());
    let step = create_memo(move || match requested.get() {
        Some((requested_position, step)) if requested_position == position() => step,
        _ => HelpStep::None,
    });
    let shows_sums = Signal::derive(move || step.get() >= HelpStep::Sums);
    let board = game.create_board(shows_sums, Signal::derive(move || step.get() == HelpStep::Move));
    let show_move = use_text(&HINT_TEXT).show_move;
    let next_step = move || match step.get() {
        HelpStep::None => (HelpStep::Sentence, text.help),
        HelpStep::Sentence => (HelpStep::Sums, text.more_help),
        HelpStep::Sums | HelpStep::Move => (HelpStep::Move, show_move),
    };
    let request_help = move || {
        game.dispatch(GameAction::MarkAssisted);
        requested.set(Some(untrack(|| (position(), next_step().0))));
    };
    let render_actions = move || {
        view! {
            <Button
                enabled=move || game.with_saved(SavedGame::is_local_turn) && step.get() != HelpStep::Move
                on_press=request_help
            >
                <Icon path=IconPath::HINT />
                <DynamicText text=move || next_step().1 />
            </Button>
        }
    };
    let help = create_memo(move || {
        let is_choosing_first = game.with_saved(|saved| saved.is_choosing_first);
        format_help(game.phrases(), &board.content.read(), step.get(), is_choosing_first)
    });
    view! {
        <GameSurface game board has_help_text=true.into() actions=render_actions>
            <When condition=shows_sums>
                <HintRegion board />
            </When>
            <When condition=move || !game.with_game(GameState::is_over)>
                <p class="nudge" class:panel=move || !help.read().is_empty() role="status">
                    <DynamicText text=move || help.get() />
                </p>
            </When>
        </GameSurface>
    }
}

fn format_help(phrases: Phrases, content: &BoardContent, step: HelpStep, is_choosing_first: bool) -> String {
    let text = JOURNEY_TEXT.get(phrases.language);
    let position = content.board.position();
    match (step, is_choosing_first) {
        (HelpStep::None, _) => String::new(),
        (HelpStep::Sentence, true) => text.side_hint.to_owned(),
        (HelpStep::Sentence, false) => (text.hint)(HintKind::from_position(position)),
        (HelpStep::Sums, _) => phrases.explain_reason(&position.reason()),
        (HelpStep::Move, true) if position.verdict() == Verdict::Win => text.start_yourself.to_owned(),
        (HelpStep::Move, true) => text.let_them_start.to_owned(),
        (HelpStep::Move, false) => describe_suggestion(phrases, content),
    }
}

#[component]
fn Tools(game: GameHandle) -> impl IntoView {
    let text = use_text(&JOURNEY_TEXT);
    let describe_level = |level: JourneyLevel| format!("{} · {}", level.number(), (text.chapter)(level.chapter()).name);
    view! {
        <a class="tool back" href=game.runtime.select_href(create_journey_url(None))>
            <Icon path=IconPath::BACK />
            <span class="unseen">{text.path}</span>
            <DynamicText text=move || game.runtime.with(get_level).map_or_default(describe_level) />
        </a>
        <UndoTool game />
        <RestartTool game />
    }
}

fn render_result(game: GameHandle, winner: Player) -> AnyView {
    let runtime = game.runtime;
    let text = use_text(&JOURNEY_TEXT);
    if winner == Player::You {
        let stars = count_stars(&game.state.read_untracked().saved);
        return view! {
            <Stars stars />
            <p class="quiet">{text.star_rule}</p>
            <WinOptions game on_next=move || { runtime.dispatch::<LevelPage>(LevelAction::Next) } />
        }
        .into_any();
    }
    let stuck_level = runtime.with_untracked(|session| {
        get_level(session).filter(|&level| LevelProgress::load(&session.env.repository, level).needs_lesson())
    });
    let render_lesson_link = |chapter: Chapter| {
        view! { <a href=runtime.create_href(chapter.create_lesson_url())>{(text.try_lesson)((text.lesson_title)(chapter))}</a> }
    };
    view! {
        <LossOptions game />
        {stuck_level.map(|level| render_lesson_link(level.chapter()))}
    }
    .into_any()
}
