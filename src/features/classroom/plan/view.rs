//! The plan's stages and the list of saved sets.

use leptos::prelude::*;
use strum::VariantArray;

use super::stages::{PlanStage, Topic};
use super::{TeacherAction, TeacherPageState};
use crate::components::art::IconPath;
use crate::components::controls::{Button, IconButton, PageTile, Select, list_options};
use crate::components::dialog::Sheet;
use crate::components::reactive::Keyed;
use crate::components::share::QrImage;
use crate::components::text::CONTROL_TEXT;
use crate::features::classroom::editor::{EDITOR_PATH, create_editor_url};
use crate::features::classroom::results::RESULTS_PATH;
use crate::features::classroom::saved::SavedSet;
use crate::features::classroom::set_views::describe_set;
use crate::features::classroom::text::{RESULTS_TEXT, SET_TEXT, TEACH_TEXT, WORKSHEET_TEXT};
use crate::features::classroom::worksheet::WORKSHEET_PATH;
use crate::i18n::{RULES_TEXT, format_page_title};
use crate::platform::{history, sharing};
use crate::runtime::{Dialog, PageView, use_phrases, use_runtime, use_text};
use crate::settings::Language;

impl PageView for TeacherPageState {
    fn title(language: Language) -> String {
        format_page_title(TEACH_TEXT.get(language).page_title)
    }

    fn render(page: Memo<Self>) -> impl IntoView {
        let runtime = use_runtime();
        let text = use_text(&TEACH_TEXT);
        let render_stages =
            |topic| PlanStage::VARIANTS.iter().map(|&stage| view! { <StageItem stage topic /> }).collect_view();
        view! {
            <div class="page teach">
                <h2>{text.title}</h2>
                <p>{text.lead}</p>
                <div class="beside">
                    <Select
                        label=use_text(&RULES_TEXT).game
                        options=list_options(Topic::VARIANTS, |topic| (text.topic)(topic).name)
                        value=move || page.read().topic
                        on_change=move |topic| { runtime.dispatch::<Self>(TeacherAction::SetTopic(topic)) }
                    />
                    <Button on_press=sharing::print_page>{use_text(&CONTROL_TEXT).print}</Button>
                </div>
                <ol class="plan">
                    <Keyed key=move || page.read().topic children=render_stages />
                </ol>
                <section class="list unprinted">
                    <h3>{text.saved_sets}</h3>
                    <div class="tiles lesson-tiles">
                        <PageTile
                            page_path=EDITOR_PATH
                            icon=IconPath::LIST
                            title=use_text(&SET_TEXT).title
                            detail=text.new_set
                        />
                        <PageTile
                            page_path=WORKSHEET_PATH
                            icon=IconPath::SHEET
                            title=use_text(&WORKSHEET_TEXT).page_title
                            detail=text.new_sheet
                        />
                        <PageTile
                            page_path=RESULTS_PATH
                            icon=IconPath::GRID
                            title=use_text(&RESULTS_TEXT).title
                            detail=text.see_results
                        />
                    </div>
                    <Keyed key=move || page.read().saved_sets.clone() let:saved_sets>
                        {saved_sets.into_iter().map(|saved| view! { <SavedSetRow saved /> }).collect_view()}
                    </Keyed>
                </section>
            </div>
        }
    }
}

fn create_qr_dialog(url: String) -> Dialog {
    let render = move || {
        let url = url.clone();
        view! {
            <Sheet title=use_text(&TEACH_TEXT).qr_code>
                <QrImage url=url.clone() />
                <p class="quiet">{url}</p>
            </Sheet>
        }
    };
    Dialog { is_fullscreen: true, ..Dialog::new(render) }
}

#[component]
fn StageItem(stage: PlanStage, topic: Topic) -> impl IntoView {
    let runtime = use_runtime();
    let text = use_text(&TEACH_TEXT);
    let stage_text = (text.stage)(stage);
    let url = history::get_base_url() + stage.to_url(topic).as_str();
    let qr_dialog = create_qr_dialog(url.clone());
    let pattern = (stage == PlanStage::Reveal).then(|| {
        view! {
            <p class="printed">
                <strong>{(text.topic)(topic).detail}</strong>
            </p>
        }
    });
    view! {
        <li>
            <div class="printed">
                <QrImage url />
            </div>
            <h3>{stage_text.title} " " <small>{(text.minutes)(stage.minutes())}</small></h3>
            <p>{stage_text.description}</p>
            <ul>{stage_text.questions.iter().map(|&question| view! { <li>{question}</li> }).collect_view()}</ul>
            {pattern}
            <div class="choices">
                <a
                    class="button"
                    href=runtime.create_href(stage.to_url(topic))
                    aria-label=format!("{}: {}", text.open, stage_text.title)
                >
                    {text.open}
                </a>
                <Button
                    label=format!("{}: {}", text.qr_code, stage_text.title)
                    on_press=move || runtime.open_dialog(qr_dialog.clone())
                >
                    {text.qr_code}
                </Button>
            </div>
        </li>
    }
}

#[component]
fn SavedSetRow(saved: SavedSet) -> impl IntoView {
    let runtime = use_runtime();
    let text = use_text(&SET_TEXT);
    let (kind, url) = match &saved {
        SavedSet::Set(set) => (text.title, create_editor_url(set)),
        SavedSet::Worksheet(sheet) => (use_text(&WORKSHEET_TEXT).page_title, sheet.to_url()),
    };
    let name = describe_set(use_phrases(), saved.set());
    let detail = format!("{kind} · {}", (text.positions)(saved.set().positions.len()));
    let remove_label = (use_text(&CONTROL_TEXT).remove)(&name);
    view! {
        <div class="recent">
            <a class="tile" href=runtime.create_href(url)>
                <strong>{name}</strong>
                <span>{detail}</span>
            </a>
            <IconButton
                path=IconPath::DELETE
                label=remove_label
                on_press=move || { runtime.dispatch::<TeacherPageState>(TeacherAction::DeleteSet(saved.clone())) }
            />
        </div>
    }
}
