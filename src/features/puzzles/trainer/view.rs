//! The drills, and the dialog that shows progress in them.

use itertools::{Itertools, iproduct};
use leptos::prelude::*;
use nim_game::{ClassSet, Drill, Level, numbers};
use nim_solver::LastMove;
use strum::VariantArray;

use super::fixed_sets::get_fixed_set;
use super::page::{Practice, TrainerAction, TrainerConfig, TrainerPage};
use super::progress::{STREAK_PER_LEVEL, TrainerProgress};
use crate::components::art::IconPath;
use crate::components::controls::{Button, Select, Tool, list_options};
use crate::components::dialog::Sheet;
use crate::components::reactive::{DynamicText, Keyed, When};
use crate::components::share::{append_theme, create_share_dialog};
use crate::components::stage::Stage;
use crate::exercise::ExerciseView;
use crate::exercise::saved_sets::{save_set_url, to_saved_set_name};
use crate::exercise::text::EXERCISE_TEXT;
use crate::features::puzzles::text::TRAINER_TEXT;
use crate::i18n::{Message, format_page_title};
use crate::runtime::{Dialog, Effects, PageView, Session, create_memo, use_runtime, use_text};
use crate::settings::Language;

fn describe_practice(practice: Practice, language: Language) -> Message {
    practice.drill().map_or(TRAINER_TEXT.get(language).value_drill, EXERCISE_TEXT.get(language).drill_name)
}

fn list_config_options(language: Language) -> Vec<(TrainerConfig, String)> {
    let configs =
        iproduct!(LastMove::ALL, Practice::VARIANTS).map(|(last, &practice)| TrainerConfig { practice, last });
    let configs = configs.filter(|config| config.practice != Practice::Value || config.last == LastMove::Wins);
    list_options(&configs.collect_vec(), |TrainerConfig { practice, last }| match last {
        LastMove::Wins => describe_practice(practice, language).to_owned(),
        LastMove::Loses => format!("{} {}", describe_practice(practice, language), TRAINER_TEXT.get(language).misere),
    })
}

impl PageView for TrainerPage {
    fn title(language: Language) -> String {
        format_page_title(TRAINER_TEXT.get(language).title)
    }

    fn render(page: Memo<Self>) -> impl IntoView {
        let runtime = use_runtime();
        let language = runtime.language();
        let text = use_text(&TRAINER_TEXT);
        let exercise_text = use_text(&EXERCISE_TEXT);
        let exercise = create_memo(move || page.read().exercise.clone());
        let level_name = move || (exercise_text.level_name)(page.read().progress.level);
        let open_progress = move || {
            let Self { config, progress, .. } = page.get_untracked();
            runtime.open_dialog(Dialog::new(move || view! { <ProgressSheet config progress=progress.clone() /> }));
        };
        view! {
            <div class="scene">
                <Stage mood=move || exercise.read().mood()>
                    <h2>
                        <DynamicText text=move || describe_practice(page.read().config.practice, language) />
                    </h2>
                    <p>
                        <DynamicText text=move || {
                            format!("{} · {}: {}", level_name(), text.streak, page.read().progress.streak)
                        } />
                    </p>
                </Stage>
                <div class="surface with-board">
                    <ExerciseView
                        exercise
                        shows_hint=move || exercise.read().outcome.is_some()
                        comment=move || {
                            if page.read().is_promoted { (text.promoted)(level_name()) } else { String::new() }
                        }
                        continue_label=exercise_text.next
                        on_answer=move |answer| { runtime.dispatch::<Self>(TrainerAction::Answer(answer)) }
                        on_continue=move || { runtime.dispatch::<Self>(TrainerAction::Continue) }
                    />
                </div>
                <div class="tools">
                    <Select
                        label=exercise_text.drill
                        options=list_config_options(language)
                        value=move || page.read().config
                        on_change=move |config| runtime.navigate(config.to_url())
                    />
                    <Tool path=IconPath::CHART label=text.progress on_press=open_progress />
                </div>
            </div>
        }
    }
}

#[component]
fn ProgressSheet(config: TrainerConfig, progress: TrainerProgress) -> impl IntoView {
    let runtime = use_runtime();
    let text = use_text(&TRAINER_TEXT);
    let exercise_text = use_text(&EXERCISE_TEXT);
    let current_level = progress.level;
    let level = RwSignal::new(current_level);
    let streaks = format!("{} {}: {}", (text.level_note)(STREAK_PER_LEVEL), text.best, progress.best_streak);
    let share_set = move || {
        let drill = config.practice.drill().unwrap_or(Drill::Move);
        let set = ClassSet { drill, ..get_fixed_set(level.get_untracked(), config.last) };
        runtime.run_command(|env| {
            save_set_url(&mut env.repository, &to_saved_set_name(&set), &set.to_url());
            Effects::new()
        });
        let fragment = append_theme(set.to_url(), runtime.with_untracked(Session::theme));
        runtime.open_dialog(create_share_dialog(fragment, String::new()));
    };
    let set_level = move || {
        runtime.dispatch::<TrainerPage>(TrainerAction::SetLevel(level.get_untracked()));
        runtime.close_dialog();
    };
    view! {
        <Sheet title=text.progress>
            <Select
                label=exercise_text.level
                options=list_options(Level::VARIANTS, exercise_text.level_name)
                value=move || level.get()
                on_change=move |selected| level.set(selected)
            />
            <p class="quiet">{streaks}</p>
            <Keyed
                key=move || level.get()
                children=move |level| render_mastery(&progress, level.list_favourable(config.last))
            />
            <div class="choices">
                <When condition=move || level.get() != current_level>
                    <Button class="button primary" on_press=set_level>
                        {text.train_here}
                    </Button>
                </When>
                <Button on_press=share_set>{text.class_set}</Button>
            </div>
        </Sheet>
    }
}

fn render_mastery(progress: &TrainerProgress, positions: Vec<Vec<u64>>) -> AnyView {
    let text = use_text(&TRAINER_TEXT);
    let mastered_count = positions.iter().filter(|heaps| progress.is_mastered(heaps)).count();
    let render_position = |heaps: &Vec<u64>| {
        let is_mastered = progress.is_mastered(heaps);
        view! {
            <span class:favourable=is_mastered>
                {numbers::serialize(heaps)}
                {is_mastered.then(|| view! { <span class="unseen">" " {text.is_mastered}</span> })}
            </span>
        }
    };
    view! {
        <h3>{(text.mastered)(mastered_count, positions.len())}</h3>
        <div class="labels mastery">{positions.iter().map(render_position).collect_view()}</div>
    }
    .into_any()
}
