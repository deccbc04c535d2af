//! A set's questions, and the card that the pupil hands in.

use leptos::prelude::*;
use nim_game::{MAX_NAME_LENGTH, numbers};
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::{PupilAction, PupilPage};
use crate::components::art::{Icon, IconPath, Mood};
use crate::components::controls::{Button, NameField};
use crate::components::lazy::Lazy;
use crate::components::reactive::{DynamicText, Keyed};
use crate::components::share::create_share_dialog;
use crate::exercise::text::EXERCISE_TEXT;
use crate::exercise::{QuizScene, count_correct};
use crate::features::classroom::results::create_submission_url;
use crate::features::classroom::set_views::ResetButton;
use crate::features::classroom::submission::{SubmissionCodec, format_groups};
use crate::features::classroom::text::{RESULTS_TEXT, SET_TEXT};
use crate::i18n::format_page_title;
use crate::runtime::{Chunk, PageView, create_memo, use_runtime, use_text};
use crate::settings::Language;

impl PageView for PupilPage {
    fn title(language: Language) -> String {
        format_page_title(SET_TEXT.get(language).pupil_title)
    }

    fn render(page: Memo<Self>) -> impl IntoView {
        let runtime = use_runtime();
        let text = use_text(&SET_TEXT);
        let exercise_text = use_text(&EXERCISE_TEXT);
        let dispatch = move |action| runtime.dispatch::<Self>(action);
        let drill_name = move || (exercise_text.drill_name)(page.read().set.drill);
        let title = move || page.read().set.title.as_ref().map_or(drill_name().to_owned(), ToString::to_string);
        let score =
            move || page.with(|page| (text.score)(count_correct(&page.compute_marks()), page.set.positions.len()));
        let progress = move || {
            let page = page.read();
            let drill = if page.set.title.is_some() { format!(" · {}", drill_name()) } else { String::new() };
            (exercise_text.step_of)(page.question_number(), page.set.positions.len()) + &drill
        };
        let render_result = move || {
            view! {
                <Keyed key=move || page.with(|page| (page.set.id(), page.submission.pupil)) let:_>
                    <Lazy chunk=&RESULT_CARD_CHUNK children=move |render| render(page) />
                </Keyed>
            }
        };
        view! {
            <QuizScene
                exercise=create_memo(move || page.read().exercise.clone())
                result_mood=Mood::Won
                is_complete=move || page.read().is_complete()
                comment=move || if page.read().is_complete() { score() } else { String::new() }
                on_answer=move |answer| dispatch(PupilAction::Answer(answer))
                on_continue=move || dispatch(PupilAction::Continue)
                result=render_result
                tools=move || view! { <ResetButton on_confirm=move || dispatch(PupilAction::ResetAnswers) /> }
            >
                <h2>
                    <DynamicText text=title />
                </h2>
                <p>
                    <DynamicText text=move || if page.read().exercise.is_some() { progress() } else { score() } />
                </p>
            </QuizScene>
        }
    }
}

/// The card needs the codec and the QR encoder, which the questions do not.
static RESULT_CARD_CHUNK: Chunk<fn(Memo<PupilPage>) -> AnyView> =
    Chunk::new("classroom", || Box::pin(load_result_card()));

#[wasm_split(classroom, fallible)]
fn load_result_card() -> Result<fn(Memo<PupilPage>) -> AnyView, SplitLoaderError> {
    Ok(|page| view! { <ResultCard page /> }.into_any())
}

#[component]
fn ResultCard(page: Memo<PupilPage>) -> impl IntoView {
    let runtime = use_runtime();
    let text = use_text(&RESULTS_TEXT);
    let initial = page.get_untracked();
    let render_mark = |(heaps, is_correct): (&Vec<u64>, bool)| {
        view! {
            <li class:right=is_correct>
                <Icon path=if is_correct { IconPath::DONE } else { IconPath::CLOSE } />
                {numbers::serialize(heaps)}
                <span class="unseen">" " {if is_correct { text.correct } else { text.incorrect }}</span>
            </li>
        }
    };
    let marks = initial.set.positions.iter().zip(initial.compute_marks()).map(render_mark).collect_view();
    let code = format_groups(&SubmissionCodec::new(initial.set).encode(&initial.submission));
    let submit = move || {
        let PupilPage { set, submission, .. } = page.get_untracked();
        // No theme is appended, because the link must end with its code.
        runtime.open_dialog(create_share_dialog(create_submission_url(&set, &submission).to_string(), String::new()));
    };
    view! {
        <div class="result-card panel">
            <ol class="answers-given">{marks}</ol>
            <div class="beside">
                <div>
                    <NameField
                        label=text.name
                        max_length=MAX_NAME_LENGTH
                        name=initial.submission.name
                        on_change=move |name| { runtime.dispatch::<PupilPage>(PupilAction::SetStudentName(name)) }
                    />
                </div>
                <Button class="button primary" takes_focus=true on_press=submit>
                    {text.submit}
                </Button>
            </div>
            <p class="quiet">{text.code}</p>
            <p class="code" translate="no">
                {code}
            </p>
            <p class="quiet">{text.not_an_exam}</p>
        </div>
    }
}
