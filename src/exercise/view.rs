//! An exercise's board, its answer buttons and its feedback.

use leptos::prelude::*;
use nim_game::Side;
use nim_solver::{Misere, Position};

use super::diagram_views::{CrossedMap, ValueStripView};
use super::diagrams::{MAX_ANSWER_VALUE, ValueStrip};
use super::state::{Answer, Exercise, Feedback, Task};
use super::text::EXERCISE_TEXT;
use crate::components::board::{
    BoardContent, BoardHandle, BoardView, HintMode, HintTable, MANUAL_BUNDLE_COLUMNS, MoveErrorAlert, TakeButton,
};
use crate::components::controls::Button;
use crate::components::reactive::{DynamicText, Keyed, When};
use crate::i18n::{GAME_TEXT, Phrases, Role, join_sentences};
use crate::runtime::{create_memo, use_runtime, use_text};
use crate::settings::Language;

#[component]
pub fn ExerciseView(
    exercise: Memo<Exercise>,
    #[prop(into)] shows_hint: Signal<bool>,
    /// Appended to the feedback.
    #[prop(into, optional)]
    comment: TextProp,
    /// The label of the button after the feedback.
    #[prop(into)]
    continue_label: TextProp,
    #[prop(into)] on_answer: Callback<Answer>,
    #[prop(into)] on_continue: Callback<()>,
) -> impl IntoView {
    let runtime = use_runtime();
    let text = use_text(&EXERCISE_TEXT);
    let content = create_memo(move || exercise.read().create_board_content(shows_hint.get()));
    let board = BoardHandle::new(content, Callback::new(move |taken| on_answer.run(Answer::Move(taken))));
    let is_correct = move || exercise.read().outcome.map(|outcome| outcome.is_correct);
    let verdict = move || match is_correct() {
        Some(is_correct) if exercise.read().task != Task::PlayOut => {
            if is_correct {
                text.correct
            } else {
                text.incorrect
            }
        }
        _ => "",
    };
    let message = move || match exercise.read().outcome {
        Some(outcome) => {
            let feedback = describe_feedback(runtime.phrases(), &content.read(), outcome.feedback);
            format!("{feedback} {}", comment.get())
        }
        None => describe_question(runtime.phrases(), &exercise.read()),
    };
    let render_answers = move || {
        view! {
            <Keyed key=move || exercise.with(|exercise| (exercise.task, exercise.game.setup().variant.clone())) let:key>
                <AnswerButtons task=key.0 exercise board on_answer />
            </Keyed>
        }
    };
    let continue_label = StoredValue::new(continue_label);
    view! {
        <Diagram exercise board on_answer />
        <div class="dock">
            <div class="exercise panel">
                <p class="feedback" class:right=move || is_correct() == Some(true) role="status">
                    <strong>
                        <DynamicText text=verdict />
                    </strong>
                    " "
                    <DynamicText text=message />
                </p>
                <MoveErrorAlert handle=board />
                <div class="choices">
                    <When condition=move || is_correct().is_some() fallback=render_answers>
                        <Button class="button primary" takes_focus=true on_press=on_continue>
                            <DynamicText text=continue_label.get_value() />
                        </Button>
                    </When>
                    <When condition=move || is_correct().is_some() && content.read().is_active>
                        <TakeButton handle=board />
                    </When>
                </div>
            </div>
            <HintTable handle=board />
        </div>
    }
}

/// The board, with a strip of values above it or Wythoff's map in its place if the task needs one.
#[component]
fn Diagram(exercise: Memo<Exercise>, board: BoardHandle, on_answer: Callback<Answer>) -> impl IntoView {
    let runtime = use_runtime();
    let strip =
        move || exercise.with(|exercise| (exercise.task == Task::Value).then(|| ValueStrip::from_game(&exercise.game)));
    let crossing = move || {
        let exercise = exercise.read();
        let is_found = exercise.outcome.is_some_and(|outcome| outcome.is_correct);
        (exercise.task == Task::Uncrossed).then(|| (exercise.game.setup().heaps.clone(), is_found))
    };
    let announcement = move || runtime.phrases().format_announcement(&exercise.read().game);
    let render_board = move |crossing| match crossing {
        Some((pair, is_found)) => view! { <CrossedMap pair is_found on_answer /> }.into_any(),
        None => view! { <BoardView handle=board announcement /> }.into_any(),
    };
    view! {
        <Keyed key=strip children=|strip| strip.map(|strip| view! { <ValueStripView strip /> }) />
        <Keyed key=crossing children=render_board />
    }
}

/// The text before an answer: the rules, or the state of the game being played.
fn describe_question(phrases: Phrases, exercise: &Exercise) -> String {
    let text = EXERCISE_TEXT.get(phrases.language);
    let game = &exercise.game;
    let end_rule = phrases.describe_end_rule(game.position());
    match exercise.task {
        Task::Bundle | Task::Column(_) => String::new(),
        Task::Win if exercise.is_playing_out && game.move_count() == 0 => {
            if game.is_computer_turn() { text.then_i_start } else { text.go_on_start }.to_owned()
        }
        Task::Win | Task::PlayOut => format!("{} · {end_rule}", phrases.describe_status(game)),
        _ => format!("{} {end_rule}", phrases.describe_move_rule(&game.setup().variant)),
    }
}

fn describe_feedback(phrases: Phrases, content: &BoardContent, feedback: Feedback) -> String {
    let text = EXERCISE_TEXT.get(phrases.language);
    let board = &content.board;
    let message = match feedback {
        Feedback::WinsWith(taken) => (text.wins_with)(&phrases.describe_move(board, &taken)),
        Feedback::BadMove { reply, better } => join_sentences(&[
            &reply.map_or(text.took_last.to_owned(), |reply| (text.refuted)(&phrases.abbreviate_move(&reply))),
            &better.map_or(text.none_wins.to_owned(), |better| (text.better)(&phrases.describe_move(board, &better))),
        ]),
        Feedback::Mistake(taken) => (text.mistake)(&phrases.describe_move(board, &taken)),
        Feedback::Bundled(count) => (text.bundled)(count, board.remaining().count()),
        Feedback::Ones(count) => (text.ones)(count),
        Feedback::NoWin => text.no_win.to_owned(),
        Feedback::GoodMove => text.good_move.to_owned(),
        Feedback::WrongSide => text.wrong_side.to_owned(),
        Feedback::Ended => String::new(),
        Feedback::Value(value) => (text.value_is)(value),
        Feedback::NotNearest => text.not_nearest.to_owned(),
        Feedback::Won => (phrases.text().has_won)(&(phrases.text().player)(Role::You)),
    };
    // Where misère play reverses the verdict, the visible Nim-sum would seem to contradict the feedback.
    let reason = board.position().reason();
    let needs_explanation = content.hint_mode == HintMode::Full
        && matches!(reason.misere, Some(Misere::Ending | Misere::Exception))
        && !board.position().is_over();
    if needs_explanation { join_sentences(&[&message, &phrases.explain_reason(&reason)]) } else { message }
}

fn list_answers(task: Task, position: &Position, language: Language) -> Vec<(String, Answer)> {
    let text = EXERCISE_TEXT.get(language);
    let game_text = GAME_TEXT.get(language);
    let answers = match task {
        Task::Value => return (0..=MAX_ANSWER_VALUE).map(|value| (value.to_string(), Answer::Value(value))).collect(),
        Task::Side | Task::ChooseAndWin => {
            vec![(game_text.go_first, Answer::Starts(Side::One)), (game_text.go_second, Answer::Starts(Side::Two))]
        }
        Task::Label => {
            vec![(text.favourable, Answer::IsFavourable(true)), (text.unfavourable, Answer::IsFavourable(false))]
        }
        Task::Column(_) if position.reason().nim_sum().is_none() => {
            vec![(text.cancel, Answer::IsOdd(false)), (text.left_over, Answer::IsOdd(true))]
        }
        Task::Column(_) => vec![(text.even, Answer::IsOdd(false)), (text.odd, Answer::IsOdd(true))],
        Task::FindMove => vec![(text.no_winning_move, Answer::NoWinningMove)],
        Task::Bundle => vec![(text.check, Answer::CheckBundles)],
        Task::Win | Task::PlayOut | Task::WinningMove | Task::Uncrossed => Vec::new(),
    };
    answers.into_iter().map(|(label, answer)| (label.to_owned(), answer)).collect()
}

#[component]
fn AnswerButtons(
    task: Task,
    exercise: Memo<Exercise>,
    board: BoardHandle,
    on_answer: Callback<Answer>,
) -> impl IntoView {
    let text = use_text(&EXERCISE_TEXT);
    let answers = list_answers(task, exercise.read_untracked().game.position(), use_runtime().language());
    let render_answer = |(label, answer): (String, Answer)| {
        let class = if answer == Answer::CheckBundles { "button primary" } else { "button" };
        view! {
            <Button class takes_focus=!task.is_on_board() on_press=move || on_answer.run(answer)>
                {label}
            </Button>
        }
    };
    let render_bundle_toggle = |column: u32| {
        view! {
            <Button
                label=(text.bundle_of)(1 << column)
                takes_focus=true
                pressed=move || { exercise.read().selected_bundles >> column & 1 == 1 }
                on_press=move || on_answer.run(Answer::Toggle(column))
            >
                {(1u64 << column).to_string()}
            </Button>
        }
    };
    view! {
        {(task == Task::Bundle).then(|| (0..MANUAL_BUNDLE_COLUMNS).rev().map(render_bundle_toggle).collect_view())}
        {answers.into_iter().map(render_answer).collect_view()}
        {task.is_on_board().then(|| view! { <TakeButton handle=board /> })}
    }
}
