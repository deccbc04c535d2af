//! Labelled form fields.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use leptos::prelude::*;
use nim_game::Name;

use super::Alert;
use crate::components::focus::{FocusFallback, register_focus_fallback};
use crate::runtime::{create_memo, use_phrases};

/// Returns a unique id that links a label to its control.
fn generate_id() -> String {
    static COUNT: AtomicUsize = AtomicUsize::new(0);
    format!("field-{}", COUNT.fetch_add(1, Ordering::Relaxed))
}

/// Pairs each of `values` with its name, for a [`Select`].
pub fn list_options<T: Copy, N: ToString>(values: &[T], name: impl Fn(T) -> N) -> Vec<(T, String)> {
    values.iter().map(|&value| (value, name(value).to_string())).collect()
}

/// Like [`list_options`], with `current` appended if `values` lacks it, as when a URL names another.
pub fn list_options_including<T: PartialEq>(
    mut values: Vec<T>,
    current: T,
    name: impl Fn(&T) -> String,
) -> Vec<(T, String)> {
    if !values.contains(&current) {
        values.push(current);
    }
    let names: Vec<String> = values.iter().map(name).collect();
    values.into_iter().zip(names).collect()
}

#[component]
pub fn Select<T>(
    #[prop(into)] label: String,
    options: Vec<(T, String)>,
    value: impl Fn() -> T + Send + Sync + 'static,
    on_change: impl Fn(T) + Send + Sync + 'static,
    #[prop(optional)] takes_focus: bool,
) -> impl IntoView
where
    T: Clone + PartialEq + Send + Sync + 'static,
{
    let (values, names): (Vec<T>, Vec<String>) = options.into_iter().unzip();
    let values: Arc<[T]> = values.into();
    let candidates = Arc::clone(&values);
    let find_selected = move || candidates.iter().position(|option| *option == value());
    let on_select = move |index: usize| {
        if let Some(value) = values.get(index) {
            on_change(value.clone());
        }
    };
    render_select(label, names, Arc::new(find_selected), Box::new(on_select), takes_focus)
}

/// The markup of a [`Select`], which does not depend on the type of its values.
fn render_select(
    label: String,
    names: Vec<String>,
    find_selected: Arc<dyn Fn() -> Option<usize> + Send + Sync>,
    on_select: Box<dyn Fn(usize) + Send + Sync>,
    takes_focus: bool,
) -> impl IntoView {
    let id = generate_id();
    let node = if takes_focus { register_focus_fallback(FocusFallback::MainButton) } else { NodeRef::new() };
    let render_option = |(index, name)| {
        let find_selected = Arc::clone(&find_selected);
        view! { <option prop:selected=create_memo(move || find_selected() == Some(index))>{name}</option> }
    };
    let on_change = move |event: leptos::ev::Event| {
        on_select(event_target::<web_sys::HtmlSelectElement>(&event).selected_index() as usize);
    };
    view! {
        <div class="field">
            <label for=id.clone()>{label}</label>
            <select id=id node_ref=node on:change=on_change>
                {names.into_iter().enumerate().map(render_option).collect_view()}
            </select>
        </div>
    }
}

#[component]
pub fn Slider(
    label: &'static str,
    max: usize,
    #[prop(into)] value: Signal<usize>,
    #[prop(into)] on_change: Callback<usize>,
) -> impl IntoView {
    let id = generate_id();
    view! {
        <div class="field">
            <label for=id.clone()>{label}</label>
            <input
                id=id
                type="range"
                max=max
                prop:value=move || value.get().to_string()
                on:input:target=move |event| on_change.run(event.target().value_as_number() as usize)
            />
        </div>
    }
}

#[component]
pub fn TextField(
    #[prop(into)] label: String,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] on_input: Callback<String>,
) -> impl IntoView {
    let id = generate_id();
    let value = create_memo(move || value.get());
    view! {
        <div class="field">
            <label for=id.clone()>{label}</label>
            <input
                id=id
                type="text"
                dir="auto"
                autocomplete="off"
                prop:value=move || value.get()
                on:input:target=move |event| on_input.run(event.target().value())
            />
        </div>
    }
}

/// A radio button in `group`. The children are its picture and its name.
#[component]
pub fn Radio(
    group: &'static str,
    #[prop(into)] is_selected: Signal<bool>,
    #[prop(into)] on_select: Callback<()>,
    children: Children,
) -> impl IntoView {
    let is_selected = create_memo(move || is_selected.get());
    view! {
        <label class="radio" class:chosen=is_selected>
            <input type="radio" name=group prop:checked=is_selected on:click=move |_| on_select.run(()) />
            {children()}
        </label>
    }
}

/// A field for a name or a title. Input longer than `max_length` stays in the field with an error, and is not
/// passed to `on_change`.
#[component]
pub fn NameField(
    label: &'static str,
    max_length: usize,
    #[prop(into)] name: Signal<Option<Name>>,
    #[prop(into)] on_change: Callback<Option<Name>>,
) -> impl IntoView {
    let phrases = use_phrases();
    let input = RwSignal::new(String::new());
    Effect::new(move || {
        if Name::parse_with_limit(&input.read_untracked(), max_length) != Ok(name.get()) {
            input.set(name.read().as_ref().map_or("", Name::as_str).to_owned());
        }
    });
    let on_input = move |text: String| {
        if let Ok(name) = Name::parse_with_limit(&text, max_length) {
            on_change.run(name);
        }
        input.set(text);
    };
    let error = move || {
        let is_too_long = Name::parse_with_limit(&input.read(), max_length).is_err();
        is_too_long.then(|| phrases.describe_name_error(label, max_length))
    };
    view! {
        <TextField label value=input on_input />
        <Alert message=error />
    }
}
