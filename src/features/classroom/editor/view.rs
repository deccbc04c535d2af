//! The editor's fields, and a row with a preview for each position.

use leptos::prelude::*;
use nim_game::url::Key;
use nim_game::{ClassSet, Drill, MAX_SET_SIZE, Variant, numbers};
use nim_solver::LastMove;
use strum::VariantArray;

use super::{EditorAction, SetEditor};
use crate::components::art::{BoardThumbnail, IconPath};
use crate::components::controls::{Alert, Button, IconButton, Select, TextField, list_options};
use crate::components::reactive::{DynamicText, Keyed};
use crate::components::text::CONTROL_TEXT;
use crate::exercise::text::EXERCISE_TEXT;
use crate::features::classroom::saved::SavedSet;
use crate::features::classroom::set_views::{SaveButton, SetFields, create_rules_form, open_share_dialog, save_set};
use crate::features::classroom::text::{SET_TEXT, WORKSHEET_TEXT};
use crate::features::classroom::worksheet::Worksheet;
use crate::i18n::format_page_title;
use crate::runtime::{PageView, create_memo, use_phrases, use_runtime, use_text};
use crate::settings::Language;

impl PageView for SetEditor {
    fn title(language: Language) -> String {
        format_page_title(SET_TEXT.get(language).title)
    }

    fn render(page: Memo<Self>) -> impl IntoView {
        let runtime = use_runtime();
        let text = use_text(&SET_TEXT);
        let exercise_text = use_text(&EXERCISE_TEXT);
        let dispatch = move |action| runtime.dispatch::<Self>(action);
        let set = create_memo(move || page.get().0);
        let saved = move || SavedSet::Set(set.get());
        let invalid_row_count = RwSignal::new(0);
        let is_valid = Signal::derive(move || invalid_row_count.get() == 0);
        let share = move || {
            save_set(runtime, &untrack(saved));
            open_share_dialog(runtime, set.get_untracked().to_url());
        };
        let try_set = move || {
            save_set(runtime, &untrack(saved));
            runtime.navigate(set.get_untracked().to_url());
        };
        let open_worksheet = move || runtime.navigate(Worksheet::from(set.get_untracked()).to_url());
        view! {
            <div class="page editor">
                <h2>{text.title}</h2>
                <SetFields
                    set
                    on_title_change=move |title| dispatch(EditorAction::SetTitle(title))
                    on_rules_change=move |rules: (Variant, LastMove)| dispatch(EditorAction::SetRules(rules.0, rules.1))
                >
                    <Select
                        label=exercise_text.drill
                        options=list_options(Drill::VARIANTS, exercise_text.drill_name)
                        value=move || set.read().drill
                        on_change=move |drill| dispatch(EditorAction::SetDrill(drill))
                    />
                </SetFields>
                <div class="choices">
                    <Button class="button primary" enabled=is_valid on_press=share>
                        {text.share_with_class}
                    </Button>
                    <SaveButton saved enabled=is_valid />
                    <Button enabled=is_valid on_press=try_set>
                        {text.try_it}
                    </Button>
                    <Button enabled=is_valid on_press=open_worksheet>
                        {use_text(&WORKSHEET_TEXT).page_title}
                    </Button>
                </div>
                <ol class="positions">
                    <For each=move || 0..set.read().positions.len() key=|&index| index let:index>
                        <PositionRow set index invalid_row_count />
                    </For>
                </ol>
                <div class="choices">
                    <Button
                        repeatable=true
                        takes_focus=true
                        enabled=move || { set.read().positions.len() < MAX_SET_SIZE }
                        on_press=move || dispatch(EditorAction::AddPosition)
                    >
                        {text.add}
                    </Button>
                </div>
            </div>
        }
    }
}

#[component]
fn PositionRow(set: Memo<ClassSet>, index: usize, invalid_row_count: RwSignal<usize>) -> impl IntoView {
    let runtime = use_runtime();
    let text = use_text(&SET_TEXT);
    let phrases = use_phrases();
    let no_winning_move = use_text(&EXERCISE_TEXT).no_winning_move;
    let dispatch = move |action| runtime.dispatch::<SetEditor>(action);
    let label = (text.position)(index + 1);
    let row_count = move || set.read().positions.len();
    let heaps = create_memo(move || set.read().positions.get(index).cloned().unwrap_or_default());
    let input = RwSignal::new(numbers::serialize(&heaps.read_untracked()));
    let parse_input = move |input: String| {
        let mut form = create_rules_form(&set.read_untracked());
        form.set_text(Key::HEAPS, input);
        form.parse_heaps()
    };
    Effect::new(move || {
        if parse_input(input.get_untracked()) != Ok(heaps.get()) {
            input.set(numbers::serialize(&heaps.read()));
        }
    });
    let error = create_memo(move || parse_input(input.get()).err());
    Effect::new(move || {
        if error.read().is_some() {
            *invalid_row_count.write() += 1;
            on_cleanup(move || _ = invalid_row_count.try_update(|count| *count -= 1));
        }
    });
    let on_input = move |text: String| {
        if let Ok(heaps) = parse_input(text.clone()) {
            dispatch(EditorAction::SetPosition { index, heaps });
        }
        input.set(text);
    };
    let board = move || set.read().create_game(&heaps.read()).ok().map(|game| game.board().clone());
    let answer = move || {
        board().map_or_default(|board| {
            board.find_winning_move().map_or(no_winning_move.to_owned(), |taken| phrases.abbreviate_move(&taken))
        })
    };
    view! {
        <li>
            <Keyed key=board let:board>
                {board.map(|board| view! { <BoardThumbnail board /> })}
            </Keyed>
            <TextField label=label.clone() value=input on_input />
            <p class="quiet">
                <DynamicText text=answer />
            </p>
            <div class="row-tools">
                <IconButton
                    path=IconPath::UP
                    label=(text.move_up)(&label)
                    enabled=index != 0
                    repeatable=true
                    on_press=move || dispatch(EditorAction::SwapWithNext {
                        index: index.saturating_sub(1),
                    })
                />
                <IconButton
                    path=IconPath::DOWN
                    label=(text.move_down)(&label)
                    enabled=move || { index + 1 < row_count() }
                    repeatable=true
                    on_press=move || dispatch(EditorAction::SwapWithNext {
                        index,
                    })
                />
                <IconButton
                    path=IconPath::DELETE
                    label=(use_text(&CONTROL_TEXT).remove)(&label)
                    enabled=move || { row_count() > 1 }
                    on_press=move || dispatch(EditorAction::RemovePosition {
                        index,
                    })
                />
            </div>
            <Alert message=move || error.get().map(|error| phrases.describe_form_error(&error)) />
        </li>
    }
}
