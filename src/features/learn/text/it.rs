use super::{LearnText, MapText, StrategyText};
use crate::features::learn::lessons::Lesson;
use crate::features::learn::strategy::ProofStep;
use crate::i18n::Caption;

pub(super) const LEARN: LearnText = LearnText {
    page_title: "Impara",
    title: "Mai una mossa sbagliata",
    promise: "Impara a battere il giocatore perfetto, poi scopri perché la stessa idea vince ogni gioco di questo tipo.",
    lesson: |lesson| match lesson {
        Lesson::Coins => "Le monete",
        Lesson::Favourable => "Posizioni favorevoli",
        Lesson::TwoHeaps => "Due mucchi",
        Lesson::Bundles => "I pacchetti",
        Lesson::NimSum => "La somma Nim",
        Lesson::WinningMove => "La mossa vincente",
        Lesson::Misere => "A dispetto",
        Lesson::Marienbad => "Marienbad",
        Lesson::Numbering => "Numerare le posizioni",
        Lesson::Cancelling => "Un mucchio travestito",
        Lesson::Kayles => "Kayles",
        Lesson::HintMode => "Tavoli misti",
        Lesson::Wythoff => "Il gioco di Wythoff",
        Lesson::Moore => "Il Nim di Moore",
    },
    step: super::steps_it::get_step_text,
    done: "Fatta",
    all_lessons: "Tutte le lezioni",
    unfavourable_letter: "S",
    favourable_letter: "F",
    next_lesson: "Concludi la lezione",
    retry: "Riprova",
    tools: "Allenati ed esplora",
    trainer: "Allenati",
    trainer_note: "Domande rapide, sempre più difficili",
    map_note: "Tutte le posizioni favorevoli, a colpo d’occhio",
    first_course: "Come vincere a Nim",
    second_course: "Perché vince ogni gioco simile",
    strategy_note: "Con la dimostrazione di Bouton per immagini, da stampare",
};

pub(super) const STRATEGY: StrategyText = StrategyText {
    title: "Tutta la strategia",
    proof_step: |step| match step {
        ProofStep::Pack => Caption {
            name: "1. Dividi e conta",
            detail: "Dividi ogni mucchio in pacchetti da 1, 2, 4, 8…, senza ripetere misure. Il tavolo è in equilibrio se ogni misura compare un numero pari di volte: la somma Nim è 0. Lascialo sempre in equilibrio. Se lo è all’inizio, gioca per secondo.",
        },
        ProofStep::RestoreBalance => Caption {
            name: "2. Puoi sempre ristabilire l’equilibrio",
            detail: "Scegli un mucchio che ha il pacchetto spaiato più grande. Rompilo: contiene più di tutte le misure minori insieme, quindi puoi lasciare proprio i compagni che mancano agli altri mucchi.",
        },
        ProofStep::BreakBalance => Caption {
            name: "3. L’avversario deve romperlo",
            detail: "Una mossa cambia un solo mucchio. Un numero diverso si divide in modo diverso, quindi lì, e solo lì, qualche misura compare o scompare. Il suo conto diventa dispari.",
        },
        ProofStep::Finish => Caption {
            name: "4. Quindi l’ultima mossa è tua",
            detail: "I mucchi calano sempre, e il tavolo vuoto è in equilibrio. Solo tu lasci tavoli in equilibrio, quindi sei tu a lasciarlo vuoto.",
        },
        ProofStep::Misere => Caption {
            name: "5. Se l’ultimo perde",
            detail: "Gioca allo stesso modo finché un solo mucchio supera 1. Quel tavolo non è mai in equilibrio, quindi tocca a te. Porta quel mucchio a 1 o a 0, lasciando un numero dispari di oggetti singoli.",
        },
    },
    reading: "Per approfondire",
    reading_note: "La strategia e la sua dimostrazione, compreso il finale a dispetto:",
};

pub(super) const MAP: MapText = MapText {
    page_title: "Mappa",
    title: "Mappa delle posizioni favorevoli",
    legend: "Il mucchio A cresce verso il basso, B verso destra. Un pallino è una posizione da lasciare: chi deve muovere perde. Scegli una casella per giocarla.",
    mover_wins: "chi muove vince",
    mover_loses: "favorevole, chi muove perde",
    values: "Mostra i valori di Grundy",
};
