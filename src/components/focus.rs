//! When the focused element leaves the page, the focus moves to a fallback element.

use leptos::html::ElementType;
use leptos::prelude::*;
use strum::VariantArray;
use wasm_bindgen::JsCast;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, MutationObserver, MutationObserverInit};

use crate::platform::add_listener;

/// In order of preference.
#[derive(Clone, Copy, PartialEq, Eq, VariantArray)]
pub enum FocusFallback {
    MainButton,
    Board,
    Container,
}

/// Returns an element until its component is disposed.
type ElementGetter = Box<dyn Fn() -> Option<HtmlElement>>;

#[derive(Default)]
struct FocusState {
    fallbacks: Vec<(FocusFallback, ElementGetter)>,
    last_focused: Option<Element>,
}

#[derive(Clone, Copy)]
pub struct FocusManager(StoredValue<FocusState, LocalStorage>);

impl Default for FocusManager {
    fn default() -> Self {
        Self(StoredValue::new_local(FocusState::default()))
    }
}

impl FocusManager {
    /// Observes the document for the lifetime of the page.
    pub fn observe_document(self) {
        let on_focus = move |_| self.0.write_value().last_focused = document().active_element();
        add_listener(&window(), "focusin", Box::new(on_focus));
        let on_change = Closure::<dyn Fn()>::new(move || self.restore_focus()).into_js_value();
        let options = MutationObserverInit::new();
        options.set_child_list(true);
        options.set_subtree(true);
        _ = MutationObserver::new(on_change.unchecked_ref())
            .and_then(|observer| observer.observe_with_options(&document(), &options));
    }

    fn restore_focus(self) {
        self.0.write_value().fallbacks.retain(|(_, get_element)| get_element().is_some());
        let is_lost = self.0.read_value().last_focused.as_ref().is_some_and(|element| !element.is_connected());
        if is_lost {
            self.focus_fallback();
        }
    }

    /// If a board has the focus, moves it to the preferred fallback.
    pub fn leave_board(self) {
        if self.list_fallbacks(FocusFallback::Board).iter().any(has_focus) {
            self.focus_fallback();
        }
    }

    fn list_fallbacks(self, kind: FocusFallback) -> Vec<HtmlElement> {
        let state = self.0.read_value();
        state.fallbacks.iter().filter(|entry| entry.0 == kind).filter_map(|(_, get_element)| get_element()).collect()
    }

    fn focus_fallback(self) {
        for &kind in FocusFallback::VARIANTS {
            // An element behind an open dialog does not accept the focus.
            if self.list_fallbacks(kind).iter().any(|element| element.focus().is_ok() && has_focus(element)) {
                return;
            }
        }
    }
}

fn has_focus(element: &HtmlElement) -> bool {
    document().active_element().as_ref() == Some(element)
}

/// Returns a reference that registers its element as a fallback of `kind`.
pub fn register_focus_fallback<E>(kind: FocusFallback) -> NodeRef<E>
where
    E: ElementType + 'static,
    E::Output: JsCast + Clone + 'static,
{
    let node = NodeRef::<E>::new();
    let get_element = Box::new(move || Some(node.try_get_untracked()??.unchecked_into()));
    expect_context::<FocusManager>().0.write_value().fallbacks.push((kind, get_element));
    node
}
