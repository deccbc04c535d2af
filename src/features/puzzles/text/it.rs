use super::{DailyText, TrainerText};

pub(super) const DAILY: DailyText = DailyText {
    title: "Enigma del giorno",
    task: "Trova una mossa vincente. Conta la prima risposta.",
    solved: "Risolto!",
    not_yet: "Non ancora",
    needed: |correct_count, total| format!("Ne servono {correct_count} giuste su {total}."),
    tomorrow: "Domani ne arriva un altro: facile il lunedì, difficile la domenica.",
    five_more: "Provane altre cinque",
    streak: |days| format!("Serie: {days} {}", if days == 1 { "giorno" } else { "giorni" }),
    attempt: |number| format!("tentativo {number}"),
    this_week: "Gli ultimi sette giorni",
    back: "Sentiero",
    invalid_date: |value| {
        format!("date: «{value}» non è un giorno scritto come anno-mese-giorno, per esempio 2027-01-04.")
    },
};

pub(super) const TRAINER: TrainerText = TrainerText {
    title: "Allenati",
    misere: "(a dispetto)",
    streak: "Serie",
    best: "Serie migliore",
    level_note: |streak| format!("Con {streak} risposte giuste di fila si sale di livello."),
    progress: "Progressi",
    mastered: |mastered, total| format!("Posizioni favorevoli imparate: {mastered} su {total}"),
    is_mastered: "imparata",
    class_set: "Condividi esercizi con la classe",
    promoted: |level| format!("Nuovo livello: {level}!"),
    train_here: "Allenati a questo livello",
    value_drill: "Valori di Grundy",
    generation_failed: "Non è stato possibile estrarre una posizione per questo esercizio.",
};
