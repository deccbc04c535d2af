use super::{DiscoverText, ResultsText, SetText, StageText, TeachText, WorksheetText};
use crate::features::classroom::plan::{PlanStage, Topic};
use crate::features::classroom::results::MAX_SUBMISSIONS;
use crate::features::classroom::results::paste::RejectionCause;
use crate::i18n::Caption;

pub(super) const TEACH: TeachText = TeachText {
    page_title: "Insegna",
    title: "Una lezione in 50 minuti",
    lead: "La classe scopre la strategia vincente prima che qualcuno la spieghi. Servono un proiettore e un tablet ogni due. Nessun account.",
    topic: |topic| match topic {
        Topic::OneHeap => Caption {
            name: "Un mucchio, fino a 3",
            detail: "Lascia un multiplo di 4: qualunque cosa prendano, completa a 4.",
        },
        Topic::TwoHeaps => {
            Caption { name: "Due mucchi", detail: "Lascia due mucchi uguali, poi copia ogni mossa nell’altro." }
        }
        Topic::ThreeHeaps => Caption {
            name: "Tre mucchi",
            detail: "Dividi ogni mucchio in pacchetti da 8, 4, 2 e 1. Lascia ogni pacchetto con un compagno.",
        },
        Topic::Misere => Caption {
            name: "Due mucchi, a dispetto",
            detail: "Lascia due mucchi uguali come prima, ma 0-1 al posto di 0-0 e 1-1.",
        },
        Topic::Wythoff => Caption {
            name: "Il gioco di Wythoff",
            detail: "1-2, 3-5, 4-7, 6-10: il più piccolo numero non ancora usato, e una distanza che cresce di 1.",
        },
    },
    stage: |stage| match stage {
        PlanStage::Challenge => StageText {
            title: "Battiamo la scimmia?",
            description: "Al proiettore, la classe sceglie le mosse contro il giocatore perfetto. Probabilmente vincerà lui.",
            questions: &["È stata fortuna?", "A quale mossa avete capito di aver perso?"],
        },
        PlanStage::Pairs => StageText {
            title: "Gioco a coppie",
            description: "Un tablet ogni due. Fanno più partite e iniziano a turno.",
            questions: &["Quali posizioni vi piacerebbe lasciare?", "Ne siete sicuri, qualunque cosa faccia l’altro?"],
        },
        PlanStage::Discover => StageText {
            title: "Riempire la mappa",
            description: "Dal tavolo vuoto in su, le coppie segnano ogni posizione come favorevole da lasciare o no, e la verificano con Dimostralo.",
            questions: &[
                "Da questa casella dove si può andare?",
                "Una posizione favorevole può portare a un’altra?",
                "Che cosa prevedete oltre il bordo della mappa?",
            ],
        },
        PlanStage::Reveal => StageText {
            title: "Svelare lo schema",
            description: "Solo per il proiettore. Prima raccogli le regole delle coppie, poi scopri la mappa.",
            questions: &[
                "Sapete dire la regola in una frase?",
                "Perché voi potete sempre tornare allo schema, e l’avversario mai?",
            ],
        },
        PlanStage::Check => StageText {
            title: "Trovare la mossa vincente",
            description: "Ognuno risponde a pochi esercizi e consegna il risultato con un link, un codice QR o un codice su carta.",
            questions: &["Che cosa lascerai?", "Come capisci che non c’è una mossa vincente?"],
        },
        PlanStage::Discuss => StageText {
            title: "Guardiamolo insieme",
            description: "Sul tuo dispositivo apri o incolla le consegne. Proietta la domanda più sbagliata.",
            questions: &[
                "Quale mossa era invitante, e che cosa la batte?",
                "Che cosa cambierebbe se l’ultimo perdesse, o vincesse?",
            ],
        },
    },
    minutes: |minutes| format!("{minutes} min"),
    open: "Apri",
    qr_code: "Codice QR",
    saved_sets: "I tuoi esercizi e le tue schede",
    new_set: "Scegli le posizioni a cui risponde la classe",
    new_sheet: "Lo stesso su carta, con le soluzioni",
    see_results: "Chi ha capito, domanda per domanda",
};

pub(super) const SET: SetText = SetText {
    title: "Esercizi per la classe",
    pupil_title: "Allenati",
    score: |correct_count, total| format!("Esercizi finiti. Risposte giuste: {correct_count} su {total}."),
    title_field: "Titolo",
    save: "Conserva",
    saved: "Conservato in Insegna",
    positions: |count| format!("{count} {}", if count == 1 { "posizione" } else { "posizioni" }),
    position: |number| format!("Posizione {number}"),
    add: "Aggiungi una posizione",
    move_up: |what| format!("Sposta su: {what}"),
    move_down: |what| format!("Sposta giù: {what}"),
    try_it: "Prova come alunno",
    share_with_class: "Condividi con la classe",
    reset: "Ricomincia da zero",
    reset_question: "Cancellare tutto per il prossimo alunno?",
    reset_confirm: "Sì, cancella",
};

pub(super) const DISCOVER: DiscoverText = DiscoverText {
    title: "Scopri",
    map: "Mappa",
    lead: "Una posizione è favorevole se chi la lascia vince di sicuro. Parti dal tavolo vuoto.",
    unmarked: "non segnata",
    proved: "dimostrata",
    disputed: "in contraddizione",
    play: "Giocatela in due",
    prove: "Dimostralo",
    back: "Torna alla mappa",
    ending_conflict: "Qui non ci sono più mosse. Rileggi la regola: chi ha lasciato questo tavolo ha vinto?",
    leads_to: |one, other| format!("Da {one} si va a {other} con una mossa. Non possono essere entrambe favorevoli."),
    no_favourable_successor: |heaps| {
        format!(
            "Se {heaps} è sfavorevole, qualche mossa deve portare a una posizione favorevole. Secondo i vostri segni nessuna lo fa."
        )
    },
    claims_favourable: |heaps| format!("Dite che lasciare {heaps} fa vincere. Allora inizio io: battetemi!"),
    claims_unfavourable: |heaps| format!("Dite che chi muove da {heaps} può vincere. Iniziate voi: battetemi!"),
    claim_held: "Avete ragione: nessuno gioca meglio di me.",
    claim_failed: "Ho vinto io. O la tesi è sbagliata, o lo era una vostra mossa.",
    reveal: "Svela lo schema",
};

pub(super) const RESULTS: ResultsText = ResultsText {
    title: "Risultati della classe",
    name: "Il tuo nome",
    submit: "Consegna",
    code: "Oppure copia questo codice per l’insegnante, con il tuo nome:",
    not_an_exam: "Non è una verifica: nulla impedisce di riprovare.",
    paste: "Consegne: link o codici, anche in mezzo ad altro testo",
    paste_note: "Inquadra il codice QR o apri il link su questo dispositivo, oppure incollane tanti qui. Scrivi il nome prima del codice.",
    add: "Aggiungi",
    added: |count| format!("Aggiunte: {count}."),
    duplicates: |count| format!("Già presenti: {count}."),
    elsewhere: |count| format!("Archiviate sotto altri esercizi: {count}."),
    not_saved: "Non salvate: la memoria del browser è piena o bloccata. Queste consegne restano solo finché la pagina è aperta: esportale o libera spazio.",
    none_found: "In questo testo non ci sono link o codici di consegne.",
    too_long: "Il testo è troppo lungo: il limite è 4 MB alla volta.",
    rejection: |cause| match cause {
        RejectionCause::DamagedLink => "il link è danneggiato o troncato.".to_owned(),
        RejectionCause::InvalidCode => "un carattere del codice è sbagliato o manca.".to_owned(),
        RejectionCause::UnknownSet => {
            "il codice inizia con un errore, o è di esercizi non conservati su questo dispositivo.".to_owned()
        }
        RejectionCause::SetFull => format!("non c’è più posto: il limite è di {MAX_SUBMISSIONS} alunni."),
    },
    pupil: "Alunno",
    no_name: "Senza nome",
    correct: "giusta",
    incorrect: "sbagliata",
    missed_by: "Errori",
    most_missed: |number, heaps, misses, pupils| {
        format!("La più sbagliata: domanda {number}, {heaps}, da {misses} su {pupils}")
    },
    project: "Aprila sul tavolo",
    export: "Esporta CSV",
    csv_separator: b';',
    invalid_code: "Questa consegna è danneggiata o troncata: il codice non corrisponde alle domande. Fattela rimandare.",
};

pub(super) const WORKSHEET: WorksheetText = WorksheetText {
    page_title: "Scheda",
    count: "Posizioni",
    regenerate: "Nuova scheda",
    title: "Nim: primo o secondo?",
    task: "Segna chi vince. Se è il primo, cancella i trattini di una mossa vincente.",
    answers: "Soluzioni",
    first: "Primo",
    second: "Secondo",
    leave: "Lascia",
    misere_ending: "finale a dispetto: la regola cambia",
    misere_exception: "eccezione a dispetto",
    edit: "Modifica le posizioni",
};
