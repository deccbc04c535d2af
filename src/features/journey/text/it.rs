use super::JourneyText;
use crate::features::journey::hint::HintKind;
use crate::features::journey::levels::Chapter;
use crate::i18n::Caption;

pub(super) const JOURNEY: JourneyText = JourneyText {
    page_title: "Viaggio",
    title: "La strada per Marienbad",
    chapter: |chapter| match chapter {
        Chapter::OneHeap => Caption { name: "Un mucchio", detail: "Quanti puoi prenderne?" },
        Chapter::TwoHeaps => Caption { name: "Due mucchi", detail: "Che farebbe uno specchio?" },
        Chapter::OneTwoThree => Caption { name: "La scaletta", detail: "Tre mucchi nascondono una trappola." },
        Chapter::Pairs => Caption { name: "Le coppie", detail: "Quali mucchi puoi ignorare?" },
        Chapter::WhoStarts => Caption { name: "Chi inizia?", detail: "A volte conviene aspettare." },
        Chapter::Limits => Caption { name: "Poco alla volta", detail: "Conta all’indietro dalla fine." },
        Chapter::Bundles => Caption { name: "I pacchetti", detail: "Pensa per 4, per 2 e per 1." },
        Chapter::Misere => Caption { name: "A dispetto", detail: "Ora l’ultimo perde." },
        Chapter::OtherGames => Caption { name: "Altri giochi", detail: "I vecchi trucchi, travestiti." },
        Chapter::Marienbad => Caption { name: "Marienbad", detail: "M ti sta aspettando." },
    },
    level: |number| format!("Tavolo {number}"),
    play_level: |number| format!("Gioca il tavolo {number}"),
    stars: |stars, max| format!("Stelle: {stars} su {max}"),
    star_rule: "Una stella se vinci, due senza aiuti, tre senza errori.",
    all_done: "Hai tutte le stelle. M sta ancora cercando il papillon.",
    path: "Sentiero",
    help: "Aiutami",
    more_help: "Ancora aiuto",
    hint: |kind| {
        match kind {
            HintKind::Multiple(step) => {
                return format!("Riesci a lasciarne {step}, {}, {}… un multiplo di {step}?", 2 * step, 3 * step);
            }
            HintKind::TakeAll => "E se prendessi tutto in una volta?",
            HintKind::LeaveOne => "Riesci a lasciare un solo oggetto?",
            HintKind::OddSingles => "Riesci a lasciare solo oggetti singoli, in numero dispari?",
            HintKind::TwoEqualRuns => "Riesci a lasciare due gruppi uguali? Puoi prendere anche in mezzo.",
            HintKind::TwoEqualHeaps => "Riesci a lasciare due mucchi uguali?",
            HintKind::OneTwoThree => "Riesci a lasciare una scaletta di 1, 2 e 3?",
            HintKind::Pairs => "Riesci a dare un gemello a ogni mucchio?",
            HintKind::PairsAndOneTwoThree => "Ignora i gemelli. Il resto può fare 1, 2 e 3?",
            HintKind::Bundles => "Dividi ogni mucchio in pacchetti da 8, 4, 2 e 1. Possono avere tutti un compagno?",
            HintKind::Values => "Qui le quantità non dicono tutto. Chiedi ancora aiuto.",
            HintKind::NoWin => "Ora nessuna mossa è sicura. Annulla, o gioca e spera in un errore.",
        }
        .to_owned()
    },
    side_hint: "Ti piacerebbe lasciare questo tavolo all’avversario? Allora fallo iniziare.",
    start_yourself: "Chi inizia può vincere: inizia tu.",
    let_them_start: "Chi inizia perde: lascia iniziare l’altro.",
    try_lesson: |lesson| format!("Serve una mano? Prova la lezione «{lesson}»"),
    unknown_level: |value| format!("Nel viaggio non c’è un tavolo «{value}»."),
    lesson_title: |chapter| match chapter {
        Chapter::OneHeap | Chapter::WhoStarts => "Le monete",
        Chapter::TwoHeaps | Chapter::OneTwoThree | Chapter::Pairs | Chapter::OtherGames => "Due mucchi",
        Chapter::Limits => "Posizioni favorevoli",
        Chapter::Bundles => "I pacchetti",
        Chapter::Misere => "A dispetto",
        Chapter::Marienbad => "Marienbad",
    },
};
