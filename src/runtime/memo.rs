//! Memos that unsubscribe from their sources.

use leptos::prelude::*;
use leptos::reactive::graph::{Observer, Subscriber};

type Compute<T> = Box<dyn Fn(Option<&T>) -> T + Send + Sync>;

/// Use this in place of `Memo::new`. Leptos leaves a dropped memo subscribed to its sources, and the session
/// outlives every view, so each game would cost memory and slow the next.
pub fn create_memo<T: PartialEq + Send + Sync + 'static>(compute: impl Fn() -> T + Send + Sync + 'static) -> Memo<T> {
    create_recursive_memo(Box::new(move |_| compute()))
}

/// `compute` receives the previous value. It is boxed so that the memo's code is instantiated once for each `T`.
pub fn create_recursive_memo<T>(compute: Compute<T>) -> Memo<T>
where
    T: PartialEq + Send + Sync + 'static,
{
    Memo::new(move |previous| {
        unsubscribe_on_cleanup();
        compute(previous)
    })
}

/// Unsubscribes the running memo or effect from its sources when it reruns or is disposed.
pub fn unsubscribe_on_cleanup() {
    if let Some(observer) = Observer::get() {
        on_cleanup(move || observer.clear_sources(&observer));
    }
}
