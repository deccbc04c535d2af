//! A series of questions followed by a result.

use leptos::prelude::*;

use super::state::{Answer, Exercise};
use super::text::EXERCISE_TEXT;
use super::view::ExerciseView;
use crate::components::art::{Icon, IconPath, Mood};
use crate::components::reactive::{Keyed, When, WhileSome};
use crate::components::stage::Stage;
use crate::runtime::{create_memo, use_text};

pub fn count_correct(marks: &[bool]) -> usize {
    marks.iter().filter(|&&is_correct| is_correct).count()
}

/// Shows `exercise` while there is one, and then `result`. The children are the content of the card.
#[component]
pub fn QuizScene(
    exercise: Memo<Option<Exercise>>,
    /// The opponent's expression beside the result.
    #[prop(into)]
    result_mood: Signal<Mood>,
    /// Whether every question has an answer, so that the result comes next.
    #[prop(into)]
    is_complete: Signal<bool>,
    /// Appended to the feedback.
    #[prop(into, optional)]
    comment: TextProp,
    #[prop(into)] on_answer: Callback<Answer>,
    #[prop(into)] on_continue: Callback<()>,
    #[prop(into)] result: ViewFn,
    #[prop(into)] tools: ViewFn,
    children: Children,
) -> impl IntoView {
    let text = use_text(&EXERCISE_TEXT);
    let is_asking = create_memo(move || exercise.read().is_some());
    let render_question = move |exercise: Memo<Exercise>| {
        view! {
            <ExerciseView
                exercise
                shows_hint=move || exercise.read().was_answered()
                comment=comment.clone()
                continue_label=move || if is_complete.get() { text.see_result } else { text.next }
                on_answer
                on_continue
            />
        }
    };
    view! {
        <div class="scene">
            <Stage mood=move || {
                exercise.read().as_ref().map_or_else(|| result_mood.get(), Exercise::mood)
            }>{children()}</Stage>
            <div class="surface" class:with-board=is_asking>
                <WhileSome value=move || exercise.get() children=render_question />
                <When condition=move || !is_asking.get()>{result.run()}</When>
            </div>
            <div class="tools">{tools.run()}</div>
        </div>
    }
}

/// A row of `total` marks: correct, incorrect, or not yet answered.
#[component]
pub fn AnswerMarks(#[prop(into)] marks: Signal<Vec<bool>>, total: usize) -> impl IntoView {
    let text = use_text(&EXERCISE_TEXT);
    let render_mark = |mark: Option<&bool>| {
        let style =
            mark.map(|&is_correct| if is_correct { ("right", IconPath::DONE) } else { ("wrong", IconPath::CLOSE) });
        view! { <span class=style.map(|(class, _)| class)>{style.map(|(_, path)| view! { <Icon path /> })}</span> }
    };
    view! {
        <Keyed key=move || marks.get() let:marks>
            <div class="marks" role="img" aria-label=(text.correct_count)(count_correct(&marks), total)>
                {(0..total).map(|index| render_mark(marks.get(index))).collect_view()}
            </div>
        </Keyed>
    }
}
