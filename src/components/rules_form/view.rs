//! The view of a [`RulesForm`].

use leptos::prelude::*;
use nim_game::url::Key;
use nim_game::{Family, HeapId, MAX_HEAPS, MAX_OBJECTS, Variant};
use nim_solver::LastMove;
use strum::VariantArray;

use super::state::{LimitKind, RulesForm};
use crate::components::art::IconPath;
use crate::components::controls::{IconButton, Select, TextField, list_options, list_options_including};
use crate::components::reactive::{DynamicText, Keyed, When};
use crate::components::text::FORM_TEXT;
use crate::i18n::RULES_TEXT;
use crate::runtime::{create_memo, use_phrases, use_text};

/// The children are additional fields.
#[component]
pub fn RulesFields(
    rules: Memo<RulesForm>,
    #[prop(into)] on_change: Callback<RulesForm>,
    /// Omits the heaps.
    #[prop(optional)]
    is_rules_only: bool,
    children: Children,
) -> impl IntoView {
    let text = use_text(&RULES_TEXT);
    let form_text = use_text(&FORM_TEXT);
    let phrases = use_phrases();
    let edit = move |change: &dyn Fn(&mut RulesForm)| {
        let mut rules = rules.get_untracked();
        change(&mut rules);
        on_change.run(rules);
    };
    let render_field = move |key: Key| {
        view! {
            <TextField
                label=phrases.get_field_label(key)
                value=move || rules.read().get_text(key)
                on_input=move |input: String| edit(&|rules| rules.set_text(key, input.clone()))
            />
        }
    };
    let render_heap_rule = move |heap: usize| {
        let rule = move || rules.read().list_heap_rules().get(heap).cloned().unwrap_or(Variant::Nim);
        let rule_options =
            move || list_options_including(Variant::list_heap_rules(), rule(), |rule| phrases.describe_heap_rule(rule));
        let select = move |rule: Variant| edit(&|rules| rules.set_heap_rule(HeapId(heap), rule.clone()));
        view! {
            <Keyed key=rule_options let:options>
                <Select label=format!("{} {}", phrases.text().heap, HeapId(heap)) options value=rule on_change=select />
            </Keyed>
        }
    };
    view! {
        <When condition=!is_rules_only>
            {render_field(Key::HEAPS)}
            <Steppers
                sizes=create_memo(move || rules.read().sizes())
                on_resize=Callback::new(move |(heap, size)| edit(&|rules| rules.resize_heap(heap, size)))
            />
        </When>
        <div class="fields">
            <Select
                label=form_text.rules
                options=list_options(Family::VARIANTS, text.family)
                value=move || rules.read().family
                on_change=move |family| edit(&|rules| rules.family = family)
            />
            <Select
                label=text.last_move
                options=list_options(&LastMove::ALL, text.last_move_name)
                value=move || rules.read().last
                on_change=move |last| edit(&|rules| rules.last = last)
            />
            <When condition=move || rules.read().family == Family::Nim>
                <Select
                    label=form_text.limit
                    options=list_options(LimitKind::VARIANTS, form_text.limit_name)
                    value=move || rules.read().limit
                    on_change=move |limit| edit(&|rules| rules.limit = limit)
                />
            </When>
            <Keyed key=move || rules.read().param_key() let:key>
                {key.map(render_field)}
            </Keyed>
            <For each=move || 0..rules.read().list_heap_rules().len() key=|&heap| heap children=render_heap_rule />
            {children()}
        </div>
    }
}

/// Reducing a heap to 0 removes it.
#[component]
fn Steppers(sizes: Memo<Vec<u64>>, on_resize: Callback<(HeapId, u64)>) -> impl IntoView {
    let text = use_text(&FORM_TEXT);
    let render_stepper = move |heap: HeapId| {
        let size = move || sizes.read().get(heap.0).copied().unwrap_or(0);
        view! {
            <div class="stepper">
                <IconButton
                    path=IconPath::PLUS
                    label=(text.one_more)(heap)
                    repeatable=true
                    enabled=move || { size() < MAX_OBJECTS as u64 }
                    on_press=move || on_resize.run((heap, size() + 1))
                />
                <p>
                    <DynamicText text=move || size().to_string() />
                </p>
                <IconButton
                    path=IconPath::MINUS
                    label=(text.one_fewer)(heap)
                    repeatable=true
                    enabled=move || { size() > 1 || sizes.read().len() > 1 }
                    on_press=move || on_resize.run((heap, size().saturating_sub(1)))
                />
            </div>
        }
    };
    view! {
        <div class="steppers">
            <For each=move || (0..sizes.read().len()).map(HeapId) key=|&heap| heap children=render_stepper />
            <IconButton
                path=IconPath::PLUS
                label=text.add_heap
                takes_focus=true
                repeatable=true
                enabled=move || (1..MAX_HEAPS).contains(&sizes.read().len())
                on_press=move || on_resize.run((HeapId(MAX_HEAPS), 1))
            />
        </div>
    }
}
