use super::{BoardText, ControlText, FormText, ShareText};
use crate::components::rules_form::LimitKind;

pub(super) const BOARD: BoardText = BoardText {
    board: "Board",
    keys: "↑ ↓ choose a heap, ← → or digits how many, Enter takes.",
    keys_with_marking: "Arrows move, Space marks, Enter takes, Escape clears.",
    marked: "Marked:",
    take: "Take",
};

pub(super) const CONTROL: ControlText = ControlText {
    close: "Close",
    cancel: "Cancel",
    remove: |game| format!("Remove {game}"),
    share: "Share",
    print: "Print",
    loading: "Loading",
    load_failed: "Part of the game did not load. Check the connection.",
    retry: "Retry",
};

pub(super) const FORM: FormText = FormText {
    one_more: |heap| format!("One more in {heap}"),
    one_fewer: |heap| format!("One fewer in {heap}"),
    add_heap: "Add a heap",
    limit: "Limit",
    limit_name: |limit| match limit {
        LimitKind::None => "None",
        LimitKind::AtMost => "At most…",
        LimitKind::OneOf => "Only one of…",
    },
    rules: "Rules",
};

pub(super) const SHARE: ShareText = ShareText {
    link: "Link",
    copy: "Copy",
    copied: "Copied.",
    not_copied: "Select the link and copy it by hand.",
    send: "Send…",
    qr_code: "QR code of the link",
    too_long_for_qr: "This link is too long for a QR code.",
    not_sent: "This page may not open the share sheet. Copy the link instead.",
};
