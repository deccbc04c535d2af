//! Buttons, fields and other small views.

mod buttons;
mod double_tap;
mod fields;

use leptos::prelude::*;
use nim_game::url::UrlBuilder;

use super::art::{Icon, IconPath};
use super::reactive::Keyed;
use crate::i18n::Message;
use crate::runtime::use_runtime;

pub use buttons::{Button, ConfirmButton, IconButton, Toggle, Tool};
pub use double_tap::{DoubleTapGuard, DoubleTapOverlay};
pub use fields::{NameField, Radio, Select, Slider, TextField, list_options, list_options_including};

/// An error message. The element exists only while `message` returns one, so it is announced once.
#[component]
pub fn Alert(message: impl Fn() -> Option<String> + Send + Sync + 'static) -> impl IntoView {
    render_alert(Box::new(message))
}

fn render_alert(message: Box<dyn Fn() -> Option<String> + Send + Sync>) -> impl IntoView {
    let render_message = |message: String| {
        view! {
            <p class="alert" role="alert">
                {message}
            </p>
        }
    };
    view! { <Keyed key=message children=move |message| message.map(render_message) /> }
}

/// The first cell of each row is its heading.
#[component]
pub fn TextTable(headings: Vec<String>, rows: Vec<Vec<String>>) -> impl IntoView {
    let render_row = |cells: Vec<String>| {
        let mut cells = cells.into_iter();
        view! {
            <tr>
                <th scope="row">{cells.next().unwrap_or_default()}</th>
                {cells.map(|cell| view! { <td>{cell}</td> }).collect_view()}
            </tr>
        }
    };
    view! {
        <table>
            <tr>{headings.into_iter().map(|heading| view! { <th scope="col">{heading}</th> }).collect_view()}</tr>
            {rows.into_iter().map(render_row).collect_view()}
        </table>
    }
}

/// A link to the page at `page_path`.
#[component]
pub fn PageTile(page_path: &'static str, icon: IconPath, title: Message, detail: Message) -> impl IntoView {
    view! {
        <a class="tile page-tile" href=use_runtime().select_href(UrlBuilder::new(page_path))>
            <Icon path=icon />
            <strong>{title}</strong>
            <span>{detail}</span>
        </a>
    }
}
