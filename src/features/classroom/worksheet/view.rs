//! The controls above a worksheet.

use leptos::prelude::*;
use nim_game::{ClassSet, Level, Variant};
use nim_solver::LastMove;
use strum::VariantArray;

use super::paper::{AnswerPages, QuestionPages};
use super::{Worksheet, WorksheetAction};
use crate::components::controls::{Button, Select, list_options};
use crate::components::reactive::Keyed;
use crate::components::text::CONTROL_TEXT;
use crate::exercise::text::EXERCISE_TEXT;
use crate::features::classroom::editor::create_editor_url;
use crate::features::classroom::saved::SavedSet;
use crate::features::classroom::set_views::{SaveButton, SetFields, open_share_dialog};
use crate::features::classroom::text::WORKSHEET_TEXT;
use crate::i18n::format_page_title;
use crate::platform::sharing;
use crate::runtime::{PageView, create_memo, use_runtime, use_text};
use crate::settings::Language;

impl PageView for Worksheet {
    fn title(language: Language) -> String {
        format_page_title(WORKSHEET_TEXT.get(language).page_title)
    }

    fn render(sheet: Memo<Self>) -> impl IntoView {
        let runtime = use_runtime();
        let text = use_text(&WORKSHEET_TEXT);
        let control_text = use_text(&CONTROL_TEXT);
        let exercise_text = use_text(&EXERCISE_TEXT);
        let dispatch = move |action| runtime.dispatch::<Self>(action);
        let set = create_memo(move || sheet.read().set.clone());
        let title = create_memo(move || set.read().title.clone());
        // Typing a title must not render every position again.
        let untitled_set = move || ClassSet { title: None, ..set.get() };
        view! {
            <div class="page worksheet">
                <div class="list unprinted">
                    <SetFields
                        set
                        on_title_change=move |title| dispatch(WorksheetAction::SetTitle(title))
                        on_rules_change=move |rules: (Variant, LastMove)| dispatch(
                            WorksheetAction::SetRules(rules.0, rules.1),
                        )
                    >
                        <Select
                            label=exercise_text.level
                            options=list_options(Level::VARIANTS, exercise_text.level_name)
                            value=move || sheet.read().level
                            on_change=move |level| dispatch(WorksheetAction::SetLevel(level))
                        />
                        <Keyed key=move || sheet.read().list_counts() let:counts>
                            <Select
                                label=text.count
                                options=list_options(&counts, |count| count)
                                value=move || sheet.read().count
                                on_change=move |count| dispatch(WorksheetAction::SetCount(count))
                                takes_focus=true
                            />
                        </Keyed>
                    </SetFields>
                    <div class="choices">
                        <Button class="button primary" on_press=sharing::print_page>
                            {control_text.print}
                        </Button>
                        <Button repeatable=true on_press=move || dispatch(WorksheetAction::Regenerate)>
                            {text.regenerate}
                        </Button>
                        <SaveButton saved=move || SavedSet::Worksheet(sheet.get()) />
                        <a class="button" href=move || runtime.create_href(create_editor_url(&set.read()))>
                            {text.edit}
                        </a>
                        <Button on_press=move || open_share_dialog(
                            runtime,
                            sheet.get_untracked().to_url(),
                        )>{control_text.share}</Button>
                    </div>
                </div>
                <Keyed key=untitled_set let:set>
                    <QuestionPages set=set.clone() title />
                    <AnswerPages set />
                </Keyed>
            </div>
        }
    }
}
