//! The list of lessons.

use leptos::prelude::*;
use nim_game::url::TRAIN_PATH;
use strum::VariantArray;

use super::create_learn_url;
use super::lessons::Lesson;
use super::map_page::MAP_PATH;
use super::progress::LessonList;
use super::strategy::STRATEGY_PATH;
use super::text::{LEARN_TEXT, LearnText, MAP_TEXT, STRATEGY_TEXT};
use crate::components::art::{BoardThumbnail, IconPath, Mood};
use crate::components::controls::PageTile;
use crate::components::reactive::Keyed;
use crate::components::stage::Stage;
use crate::exercise::text::EXERCISE_TEXT;
use crate::i18n::format_page_title;
use crate::runtime::{PageView, use_runtime, use_text};
use crate::settings::Language;

impl PageView for LessonList {
    fn title(language: Language) -> String {
        format_page_title(LEARN_TEXT.get(language).page_title)
    }

    fn render(page: Memo<Self>) -> impl IntoView {
        let text = use_text(&LEARN_TEXT);
        let strategy_title = use_text(&STRATEGY_TEXT).title;
        let map_title = use_text(&MAP_TEXT).page_title;
        view! {
            <div class="scene">
                <Stage mood=|| Mood::Watching>
                    <h2>{text.title}</h2>
                    <p>{text.promise}</p>
                </Stage>
                <div class="surface">
                    <div class="page">
                        <h3>{text.first_course}</h3>
                        <Course page is_first=true />
                        <PageTile
                            page_path=STRATEGY_PATH
                            icon=IconPath::SHEET
                            title=strategy_title
                            detail=text.strategy_note
                        />
                        <h3>{text.second_course}</h3>
                        <Course page is_first=false />
                        <h3>{text.tools}</h3>
                        <div class="tiles lesson-tiles">
                            <PageTile
                                page_path=TRAIN_PATH
                                icon=IconPath::CHART
                                title=text.trainer
                                detail=text.trainer_note
                            />
                            <PageTile page_path=MAP_PATH icon=IconPath::GRID title=map_title detail=text.map_note />
                        </div>
                    </div>
                </div>
            </div>
        }
    }
}

#[component]
fn Course(page: Memo<LessonList>, is_first: bool) -> impl IntoView {
    let render_tile = move |&lesson: &Lesson| {
        let state = move || page.with(|page| (page.count_completed(lesson), page.find_next_lesson() == Some(lesson)));
        view! {
            <Keyed key=state let:state>
                <LessonTile lesson completed_count=state.0 is_next=state.1 />
            </Keyed>
        }
    };
    let lessons = Lesson::VARIANTS.iter().filter(|lesson| lesson.is_in_first_course() == is_first);
    view! { <div class="course">{lessons.map(render_tile).collect_view()}</div> }
}

pub(super) fn format_lesson_title(lesson: Lesson, text: &LearnText) -> String {
    format!("{}. {}", lesson.number(), (text.lesson)(lesson))
}

/// The board of the lesson's last step, in a ring that shows the share of completed steps.
#[component]
fn LessonTile(lesson: Lesson, completed_count: usize, is_next: bool) -> impl IntoView {
    let text = use_text(&LEARN_TEXT);
    let steps = lesson.list_steps();
    let status = match completed_count {
        0 => String::new(),
        _ if completed_count == steps.len() => text.done.to_owned(),
        _ => (use_text(&EXERCISE_TEXT).step_of)(completed_count + 1, steps.len()),
    };
    let thumbnail =
        steps.last().map(|step| view! { <BoardThumbnail board=step.create_exercise().game.board().clone() /> });
    let href = use_runtime().select_href(create_learn_url(Some(lesson)));
    view! {
        <a class="tile lesson-tile" href=href aria-current=is_next.then_some("step")>
            <div class="ring" style=("--done", format!("{}%", 100 * completed_count / steps.len()))>
                {thumbnail}
            </div>
            <strong>{format_lesson_title(lesson, text)}</strong>
            <span>{status}</span>
        </a>
    }
}
