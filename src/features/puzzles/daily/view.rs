//! The daily puzzle's positions and result, and the link to it that other pages embed.

use std::collections::BTreeSet;

use leptos::prelude::*;
use nim_game::url::UrlBuilder;

use super::create_daily_url;
use super::date::Date;
use super::page::{DailyAction, DailyPage};
use super::positions::{CORRECT_TO_SOLVE, POSITION_COUNT};
use super::records::{compute_streak, is_solved, load_solved_dates};
use crate::components::art::{Confetti, Icon, IconPath, Mood};
use crate::components::controls::Button;
use crate::components::reactive::{DynamicText, Keyed, When};
use crate::components::share::{append_theme, create_share_dialog};
use crate::components::text::CONTROL_TEXT;
use crate::exercise::{AnswerMarks, QuizScene};
use crate::features::puzzles::text::{DAILY_TEXT, DailyText};
use crate::i18n::format_page_title;
use crate::platform::clock::format_date;
use crate::runtime::{PageView, Session, create_memo, use_runtime, use_text};
use crate::settings::Language;

const LISTED_DAY_COUNT: i32 = 7;

fn format_local_date(date: Date, language: Language, options: &str) -> String {
    format_date(format!("{date}T12:00").into(), language, options)
}

impl PageView for DailyPage {
    fn title(language: Language) -> String {
        format_page_title(DAILY_TEXT.get(language).title)
    }

    fn render(page: Memo<Self>) -> impl IntoView {
        let runtime = use_runtime();
        let text = use_text(&DAILY_TEXT);
        let language = runtime.language();
        let date = move || {
            format_local_date(page.read().date, language, r#"{"weekday":"long","day":"numeric","month":"long"}"#)
        };
        let is_asking = move || page.read().exercise.is_some();
        let render_result = move || {
            let solved_dates = move || runtime.with(|session| load_solved_dates(&session.env.repository));
            view! {
                <Keyed key=move || (page.get(), solved_dates()) let:key>
                    <ResultCard page=key.0 solved_dates=key.1 />
                </Keyed>
            }
        };
        let render_tools = move || {
            view! {
                <a class="tool back" href=runtime.select_href(UrlBuilder::new("journey"))>
                    <Icon path=IconPath::BACK />
                    {text.back}
                </a>
                <When condition=is_asking>
                    <AnswerMarks marks=move || page.read().current_marks().to_vec() total=POSITION_COUNT />
                </When>
            }
        };
        view! {
            <QuizScene
                exercise=create_memo(move || page.read().exercise.clone())
                result_mood=move || if is_solved(&page.read().marks) { Mood::Won } else { Mood::Thinking }
                is_complete=move || page.read().is_attempt_complete()
                on_answer=move |answer| { runtime.dispatch::<Self>(DailyAction::Answer(answer)) }
                on_continue=move || { runtime.dispatch::<Self>(DailyAction::Continue) }
                result=render_result
                tools=render_tools
            >
                <h2>{text.title}</h2>
                <p>
                    <strong>
                        <DynamicText text=date />
                    </strong>
                </p>
                <p>
                    <DynamicText text=move || if is_asking() { text.task } else { text.tomorrow } />
                </p>
            </QuizScene>
        }
    }
}

fn format_share_message(page: &DailyPage, streak: &str, text: &DailyText) -> String {
    let squares: String = page.current_marks().iter().map(|&is_correct| if is_correct { '🟩' } else { '⬜' }).collect();
    let attempt = match page.marks.len() / POSITION_COUNT {
        ..=1 => String::new(),
        number => format!(" ({})", (text.attempt)(number)),
    };
    format!("Nim {} {squares}{attempt} · {streak}", page.date)
}

#[component]
fn ResultCard(page: DailyPage, solved_dates: BTreeSet<Date>) -> impl IntoView {
    let runtime = use_runtime();
    let text = use_text(&DAILY_TEXT);
    let has_solved = is_solved(&page.marks);
    let streak = (text.streak)(compute_streak(&solved_dates, page.today));
    let message = format_share_message(&page, &streak, text);
    let share = move || {
        let fragment = append_theme(create_daily_url(Some(page.date)), runtime.with_untracked(Session::theme));
        runtime.open_dialog(create_share_dialog(fragment, message.clone()));
    };
    let render_day =
        |date: Date| view! { <DayLink date has_solved=solved_dates.contains(&date) is_current=date == page.date /> };
    let week =
        (1 - LISTED_DAY_COUNT..=0).filter_map(|offset| page.today.add_days(offset)).map(render_day).collect_view();
    let marks = page.current_marks().to_vec();
    view! {
        {has_solved.then(|| view! { <Confetti /> })}
        <div class="ending panel" class:won=has_solved>
            <div class="result">{if has_solved { text.solved } else { text.not_yet }}</div>
            <AnswerMarks marks total=POSITION_COUNT />
            <p>
                <strong>{if has_solved { streak } else { (text.needed)(CORRECT_TO_SOLVE, POSITION_COUNT) }}</strong>
            </p>
            <div class="week" role="group" aria-label=text.this_week>
                {week}
            </div>
            <div class="choices">
                <When condition=!has_solved>
                    <Button
                        class="button primary"
                        takes_focus=true
                        on_press=move || { runtime.dispatch::<DailyPage>(DailyAction::Continue) }
                    >
                        {text.five_more}
                    </Button>
                </When>
                <Button class=if has_solved { "button primary" } else { "button" } takes_focus=true on_press=share>
                    {use_text(&CONTROL_TEXT).share}
                </Button>
            </div>
        </div>
    }
}

#[component]
fn DayLink(date: Date, has_solved: bool, is_current: bool) -> impl IntoView {
    let runtime = use_runtime();
    let language = runtime.language();
    let href = runtime.create_href(create_daily_url(Some(date)));
    view! {
        <a href=href class:solved=has_solved aria-current=is_current.then_some("date")>
            {format_local_date(date, language, r#"{"weekday":"short"}"#)}
            <When condition=has_solved fallback=move || format_local_date(date, language, r#"{"day":"numeric"}"#)>
                <Icon path=IconPath::DONE />
                <span class="unseen">{use_text(&DAILY_TEXT).solved}</span>
            </When>
        </a>
    }
}

/// A link to today's puzzle, with the streak.
pub fn render_link() -> AnyView {
    let runtime = use_runtime();
    let text = use_text(&DAILY_TEXT);
    let read_status = |session: &Session| {
        let solved_dates = load_solved_dates(&session.env.repository);
        let today = Date::from_timestamp(session.env.now);
        (solved_dates.contains(&today), compute_streak(&solved_dates, today))
    };
    let render = move |(has_solved, streak): (bool, usize)| {
        view! {
            <a class="button daily-link" class:unsolved=!has_solved href=runtime.select_href(create_daily_url(None))>
                <span>{text.title}</span>
                {(streak > 0).then(|| view! { <small>{(text.streak)(streak)}</small> })}
            </a>
        }
    };
    view! { <Keyed key=move || runtime.with(read_status) children=render /> }.into_any()
}
