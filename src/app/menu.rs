//! The menu, and the help that it leads to.

use leptos::prelude::*;
use strum::VariantArray;

use super::dialogs::open_help;
use super::router::load_merge_rules;
use super::text::{MENU_TEXT, SHELL_TEXT};
use crate::components::controls::{Button, Select, Toggle, list_options};
use crate::components::dialog::Sheet;
use crate::components::lazy::Lazy;
use crate::features::backup;
use crate::i18n::{LANGUAGE_NAMES, Message};
use crate::play::dialogs::{RecentGames, ResultsTable};
use crate::runtime::{use_runtime, use_text};
use crate::settings::{Language, Pace, SettingValue};

#[component]
pub(super) fn Menu() -> impl IntoView {
    let runtime = use_runtime();
    let text = use_text(&MENU_TEXT);
    let settings = runtime.select(|session| session.env.settings());
    view! {
        <Sheet title=use_text(&SHELL_TEXT).menu>
            <div class="fields">
                // A change of language rebuilds the menu, and the focus must return here.
                <Select
                    label=text.language
                    options=list_options(Language::VARIANTS, |language| *LANGUAGE_NAMES.get(language))
                    value=move || settings.get().language
                    on_change=move |language| runtime.change_setting(SettingValue::Language(language))
                    takes_focus=true
                />
                <Select
                    label=text.pace
                    options=list_options(Pace::VARIANTS, text.pace_name)
                    value=move || settings.get().pace
                    on_change=move |pace| runtime.change_setting(SettingValue::Pace(pace))
                />
                <Toggle
                    label=text.sound
                    is_on=move || settings.get().sound
                    on_change=move |is_on: bool| runtime.change_setting(SettingValue::Sound(is_on.into()))
                />
                <Button on_press=move || open_help(runtime)>{text.help}</Button>
            </div>
            <RecentGames />
            <ResultsTable />
            <Lazy chunk=&backup::CHUNK children=|backup| (backup.render_section)(load_merge_rules) />
            <a class="button plain quiet" href="licences.txt" target="_blank">
                {text.licences}
            </a>
        </Sheet>
    }
}

#[component]
pub(super) fn Help() -> impl IntoView {
    let runtime = use_runtime();
    let text = use_text(&MENU_TEXT);
    let render_topic = |&(title, body): &(Message, Message)| {
        view! {
            <h3>{title}</h3>
            <p>{body}</p>
        }
    };
    view! {
        <Sheet title=text
            .help>
            {text.help_topics.iter().map(render_topic).collect_view()}
            <Toggle
                label=text.shortcuts
                is_on=runtime.select(|session| session.env.settings().shortcuts)
                on_change=move |is_on: bool| runtime.change_setting(SettingValue::Shortcuts(is_on.into()))
            />
        </Sheet>
    }
}
