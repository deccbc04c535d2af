//! One step of a lesson.

use leptos::prelude::*;

use super::create_learn_url;
use super::lesson_page::{LessonAction, LessonState, SizeLabel};
use super::list_view::format_lesson_title;
use super::progress::LessonList;
use super::text::LEARN_TEXT;
use crate::components::art::{Icon, IconPath};
use crate::components::reactive::{DynamicText, Keyed};
use crate::components::stage::Stage;
use crate::exercise::ExerciseView;
use crate::exercise::text::EXERCISE_TEXT;
use crate::runtime::{PageView, create_memo, use_runtime, use_text};
use crate::settings::Language;

impl PageView for LessonState {
    fn title(language: Language) -> String {
        LessonList::title(language)
    }

    fn render(page: Memo<Self>) -> impl IntoView {
        let runtime = use_runtime();
        let text = use_text(&LEARN_TEXT);
        let exercise_text = use_text(&EXERCISE_TEXT);
        let step = move || page.read().step;
        let exercise = create_memo(move || page.read().exercise.clone());
        let continue_label = move || match (page.read().is_answered_correctly(), step().ends_lesson()) {
            (false, _) => text.retry,
            (true, true) => text.next_lesson,
            (true, false) => exercise_text.next,
        };
        view! {
            <div class="scene">
                <Stage mood=move || exercise.read().mood()>
                    <h2>
                        <DynamicText text=move || format_lesson_title(step().lesson(), text) />
                    </h2>
                    <p aria-live="polite">
                        <DynamicText text=move || (text.step)(step()).question />
                    </p>
                </Stage>
                <div class="surface with-board">
                    <SizeLabels page />
                    <ExerciseView
                        exercise
                        shows_hint=move || page.read().shows_hint()
                        comment=move || {
                            if page.read().is_answered_correctly() { (text.step)(step()).explanation } else { "" }
                        }
                        continue_label
                        on_answer=move |answer| { runtime.dispatch::<Self>(LessonAction::Answer(answer)) }
                        on_continue=move || { runtime.dispatch::<Self>(LessonAction::Continue) }
                    />
                </div>
                <div class="tools">
                    <a class="tool" href=runtime.select_href(create_learn_url(None))>
                        <Icon path=IconPath::BACK />
                        {text.all_lessons}
                    </a>
                    <p class="quiet">
                        <DynamicText text=move || (exercise_text
                            .step_of)(step().number(), step().lesson().list_steps().len()) />
                    </p>
                </div>
            </div>
        }
    }
}

#[component]
fn SizeLabels(page: Memo<LessonState>) -> impl IntoView {
    let text = use_text(&LEARN_TEXT);
    let render_label = move |SizeLabel { size, is_favourable }| {
        let letter = if is_favourable { text.favourable_letter } else { text.unfavourable_letter };
        view! { <span class:favourable=is_favourable>{size.to_string()} " " <strong>{letter}</strong></span> }
    };
    view! {
        <div class="labels">
            <Keyed key=move || page.read().list_labels() let:labels>
                {labels.into_iter().map(render_label).collect_view()}
            </Keyed>
        </div>
    }
}
