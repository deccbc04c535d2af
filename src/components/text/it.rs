use super::{BoardText, ControlText, FormText, ShareText};
use crate::components::rules_form::LimitKind;

pub(super) const BOARD: BoardText = BoardText {
    board: "Tavolo",
    keys: "↑ ↓ scelgono il mucchio, ← → o le cifre la quantità, Invio prende.",
    keys_with_marking: "Le frecce spostano, Spazio seleziona, Invio prende, Esc deseleziona.",
    marked: "Selezione:",
    take: "Prendi",
};

pub(super) const CONTROL: ControlText = ControlText {
    close: "Chiudi",
    cancel: "Lascia stare",
    remove: |game| format!("Rimuovi {game}"),
    share: "Condividi",
    print: "Stampa",
    loading: "Caricamento",
    load_failed: "Una parte del gioco non si è caricata. Controlla la connessione.",
    retry: "Riprova",
};

pub(super) const FORM: FormText = FormText {
    one_more: |heap| format!("Uno in più in {heap}"),
    one_fewer: |heap| format!("Uno in meno in {heap}"),
    add_heap: "Aggiungi un mucchio",
    limit: "Limite",
    limit_name: |limit| match limit {
        LimitKind::None => "Nessuno",
        LimitKind::AtMost => "Al massimo…",
        LimitKind::OneOf => "Solo uno tra…",
    },
    rules: "Regole",
};

pub(super) const SHARE: ShareText = ShareText {
    link: "Link",
    copy: "Copia",
    copied: "Copiato.",
    not_copied: "Seleziona il link e copialo a mano.",
    send: "Invia…",
    qr_code: "Codice QR del link",
    too_long_for_qr: "Questo link è troppo lungo per un codice QR.",
    not_sent: "Questa pagina non può aprire la condivisione. Copia il link.",
};
