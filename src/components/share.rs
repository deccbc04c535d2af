//! A URL as text, for the clipboard, for the share sheet and as a QR code.

use itertools::iproduct;
use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;
use nim_game::url::UrlBuilder;
use qrcodegen::{QrCode, QrCodeEcc, QrSegment, Version};

use super::controls::Button;
use super::dialog::Sheet;
use super::reactive::{DynamicText, Keyed, When};
use super::text::{CONTROL_TEXT, SHARE_TEXT};
use crate::platform::{history, sharing};
use crate::runtime::{Dialog, create_memo, use_text};
use crate::settings::{SettingOverrides, SettingValue, Theme};
use crate::url::append_settings;

/// A denser code does not scan from a screen across a room.
const MAX_QR_VERSION: u8 = 25;
/// In modules.
const QUIET_ZONE: i32 = 4;

/// Returns the fragment for sharing `url` with the current theme.
pub fn append_theme(url: UrlBuilder, theme: Theme) -> String {
    append_settings(url, &SettingOverrides::from_iter([SettingValue::Theme(theme)]))
}

/// A dialog that shares `fragment`, preceded by `message` if that is not empty.
pub fn create_share_dialog(fragment: String, message: String) -> Dialog {
    Dialog::new(move || {
        let (fragment, message) = (fragment.clone(), message.clone());
        let preview = (!message.is_empty()).then(|| view! { <p class="message">{message.clone()}</p> });
        view! { <Sheet title=use_text(&CONTROL_TEXT).share>{preview} <ShareControls fragment message /></Sheet> }
    })
}

#[component]
pub fn ShareControls(
    #[prop(into)] fragment: Signal<String>,
    #[prop(into, optional)] message: Signal<String>,
) -> impl IntoView {
    let text = use_text(&SHARE_TEXT);
    let url = create_memo(move || history::get_base_url() + &fragment.read());
    let field = NodeRef::<html::Input>::new();
    // The status of the last attempt, with the URL that it applies to.
    let status = RwSignal::new((String::new(), ""));
    let copy = move || {
        let Some(field) = field.get_untracked() else { return };
        let (url, message) = (url.get_untracked(), message.get_untracked());
        spawn_local(async move {
            let is_copied = sharing::copy_link(&message, &field).await;
            status.try_set((url, if is_copied { text.copied } else { text.not_copied }));
        });
    };
    let send = move || {
        let (url, message) = (url.get_untracked(), message.get_untracked());
        spawn_local(async move {
            let is_opened = sharing::open_share_sheet(&message, &url).await;
            status.try_set((url, if is_opened { "" } else { text.not_sent }));
        });
    };
    let status_text = move || status.with(|(subject, status)| if *subject == url.get() { *status } else { "" });
    let has_share_sheet = sharing::has_share_sheet();
    view! {
        <div class="field">
            <label for="link">{text.link}</label>
            <input id="link" type="text" readonly node_ref=field prop:value=move || url.get() />
        </div>
        <div class="choices">
            <When condition=has_share_sheet>
                <Button class="button primary" on_press=send>
                    {text.send}
                </Button>
            </When>
            <Button class=if has_share_sheet { "button" } else { "button primary" } on_press=copy>
                {text.copy}
            </Button>
            <div role="status">
                <DynamicText text=status_text />
            </div>
        </div>
        <Keyed key=move || url.get() let:url>
            <QrImage url />
        </Keyed>
    }
}

#[component]
pub fn QrImage(url: String) -> impl IntoView {
    let text = use_text(&SHARE_TEXT);
    let segments = [QrSegment::make_bytes(url.as_bytes())];
    let max_version = Version::new(MAX_QR_VERSION);
    let Ok(code) = QrCode::encode_segments_advanced(&segments, QrCodeEcc::Low, Version::MIN, max_version, None, true)
    else {
        return view! { <p class="quiet">{text.too_long_for_qr}</p> }.into_any();
    };
    let dark_modules = iproduct!(0..code.size(), 0..code.size()).filter(|&(x, y)| code.get_module(x, y));
    let path: String = dark_modules.map(|(x, y)| format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE)).collect();
    view! {
        <div class="qr" role="img" aria-label=text.qr_code>
            <svg viewBox=format!("0 0 {0} {0}", code.size() + 2 * QUIET_ZONE)>
                <path d=path />
            </svg>
        </div>
    }
    .into_any()
}
