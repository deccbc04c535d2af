//! The service worker. A running page has loaded all its chunks, so a new release can replace the cache at once.

use std::cell::Cell;

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::ServiceWorkerRegistration;

use super::{add_listener, has_navigator_property, ignore_rejection};

thread_local!(static IS_OUTDATED: Cell<bool> = const { Cell::new(false) });

/// Whether a reload would start a newer release.
pub fn is_outdated() -> bool {
    IS_OUTDATED.get()
}

/// Does nothing over plain HTTP, or in a build that names no worker.
pub fn register_worker() {
    let script = document().get_element_by_id("service-worker").and_then(|meta| meta.get_attribute("content"));
    let Some(script) = script.filter(|script| script != "none" && has_navigator_property("serviceWorker")) else {
        return;
    };
    let workers = window().navigator().service_worker();
    // The first worker to take control serves the release that is already running.
    let had_worker = Cell::new(workers.controller().is_some());
    add_listener(&workers, "controllerchange", Box::new(move |_| IS_OUTDATED.set(had_worker.replace(true))));
    let on_registered = Closure::<dyn FnMut(JsValue)>::new(|registration: JsValue| {
        let registration: ServiceWorkerRegistration = registration.unchecked_into();
        // A classroom tablet may keep one tab open for weeks.
        add_listener(
            &document(),
            "visibilitychange",
            Box::new(move |_| _ = registration.update().inspect(ignore_rejection)),
        );
    });
    ignore_rejection(&workers.register(&script).then(&on_registered));
    on_registered.forget();
}
