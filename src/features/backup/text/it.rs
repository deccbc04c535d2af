use super::BackupText;
use crate::features::backup::file::ImportError;

pub(super) const BACKUP: BackupText = BackupText {
    title: "I tuoi progressi",
    note: "Restano solo in questo browser, e alcuni li dimenticano dopo una settimana di assenza. Un file li mette al sicuro, e si carica su qualsiasi dispositivo.",
    save_file: "Salva in un file",
    load_file: "Carica un file",
    loaded: "I progressi del file sono stati aggiunti ai tuoi.",
    not_saved: "Il file è stato letto, ma la memoria del browser è piena o bloccata. I suoi progressi restano solo finché questa pagina è aperta.",
    import_error: |error| match error {
        ImportError::TooLarge => "Questo file è troppo grande per contenere progressi: il limite è 10 MB.",
        ImportError::Unreadable => "Il browser non è riuscito a leggere questo file.",
        ImportError::NotProgressFile => {
            "Questo non è un file di progressi di Nim. Scegline uno creato con «Salva in un file»."
        }
        ImportError::NewerVersion => {
            "Questo file viene da una versione più recente del gioco. Ricarica la pagina e riprova."
        }
        ImportError::Truncated => "Questo file è troncato: manca la fine.",
        ImportError::Corrupted => "Questo file è stato modificato o danneggiato dopo il salvataggio.",
    },
    nothing_changed: "Non è stato caricato nulla.",
    erase: "Cancella i miei dati",
    erase_question: "Vuoi cancellare partite, risultati, progressi e impostazioni da questo dispositivo?",
    erase_confirm: "Cancella tutto",
    erased: "È stato cancellato tutto.",
};
