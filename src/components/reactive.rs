//! Views that change.
//!
//! A browser that translates the page replaces its text nodes, and Leptos would keep writing to the old ones.
//! So text that changes is a [`DynamicText`], and markup that changes is rebuilt by [`Keyed`], [`When`] or `For`.

use std::sync::{Arc, Mutex, PoisonError};

use leptos::prelude::*;

use crate::runtime::{create_memo, create_recursive_memo, unsubscribe_on_cleanup};

#[component]
pub fn DynamicText(#[prop(into)] text: TextProp) -> impl IntoView {
    let text = create_memo(move || text.get().to_string());
    // A property does not appear in pre-rendered HTML.
    cfg_select! {
        target_family = "wasm" => view! { <span prop:textContent=move || text.get() /> },
        _ => view! { <span>{text}</span> },
    }
}

/// `Show` without its type parameters, which would instantiate it again at every use.
#[component]
pub fn When(
    #[prop(into)] condition: Signal<bool>,
    #[prop(optional, into)] fallback: ViewFn,
    children: ChildrenFn,
) -> impl IntoView {
    view! {
        <Keyed key=move || condition.get() let:is_true>
            {if is_true { children() } else { fallback.run() }}
        </Keyed>
    }
}

/// Rebuilds its children when `key` changes, and at no other time.
#[component]
pub fn Keyed<K, V>(
    key: impl Fn() -> K + Send + Sync + 'static,
    children: impl Fn(K) -> V + Send + Sync + 'static,
) -> impl IntoView
where
    K: Clone + PartialEq + Send + Sync + 'static,
    V: IntoView + 'static,
{
    // The key is held outside the memo, whose code would otherwise be instantiated for each `K`.
    let writer = Arc::new(Mutex::new(None));
    let reader = Arc::clone(&writer);
    let update_key = move || {
        let key = Some(key());
        let mut current = writer.lock().unwrap_or_else(PoisonError::into_inner);
        std::mem::replace(&mut *current, key) != *current
    };
    let render = move || {
        let key = reader.lock().unwrap_or_else(PoisonError::into_inner).clone();
        key.map_or_else(|| ().into_any(), |key| children(key).into_any())
    };
    render_on_change(Box::new(update_key), Arc::new(render))
}

/// Calls `render` again whenever `update_key` returns true.
fn render_on_change(
    update_key: Box<dyn Fn() -> bool + Send + Sync>,
    render: Arc<dyn Fn() -> AnyView + Send + Sync>,
) -> AnyView {
    let revision = create_recursive_memo(Box::new(move |previous: Option<&usize>| {
        previous.unwrap_or(&0).wrapping_add(update_key().into())
    }));
    let view = move || {
        // Tracking without reading would count the first value as a change, and build everything twice.
        revision.get();
        let render = Arc::clone(&render);
        // Leptos patches elements in place, but replaces the result of a new closure.
        (move || untrack(|| render())).into_any()
    };
    view.into_any()
}

/// Renders its children while `value` is `Some`, and passes them the value as a memo.
#[component]
pub fn WhileSome<T, V>(
    value: impl Fn() -> Option<T> + Send + Sync + 'static,
    children: impl Fn(Memo<T>) -> V + Send + Sync + 'static,
) -> impl IntoView
where
    T: Clone + PartialEq + Send + Sync + 'static,
    V: IntoView + 'static,
{
    let value = create_memo(value);
    let select_or_last = move |initial: T| {
        create_recursive_memo(Box::new(move |previous| {
            value.get().unwrap_or_else(|| previous.unwrap_or(&initial).clone())
        }))
    };
    let render = move |_| value.get().map(|initial| children(select_or_last(initial)));
    view! { <Keyed key=move || value.read().is_some() children=render /> }
}

/// Calls `handler` with the first value of `value` and with each different one, and with the previous value.
pub fn on_change<T: PartialEq + 'static>(value: impl Fn() -> T + 'static, handler: impl Fn(&T, Option<&T>) + 'static) {
    let mut previous = None;
    create_effect(Box::new(move || {
        let current = value();
        if previous.as_ref() != Some(&current) {
            untrack(|| handler(&current, previous.as_ref()));
            previous = Some(current);
        }
    }));
}

/// `effect` is boxed so that the effect's code is instantiated once.
pub fn create_effect(mut effect: Box<dyn FnMut()>) {
    Effect::new(move |_: Option<()>| {
        unsubscribe_on_cleanup();
        effect();
    });
}
