use super::{LearnText, MapText, StrategyText};
use crate::features::learn::lessons::Lesson;
use crate::features::learn::strategy::ProofStep;
use crate::i18n::Caption;

pub(super) const LEARN: LearnText = LearnText {
    page_title: "Learn",
    title: "Never miss a move",
    promise: "Learn to beat the perfect player, then see why the same idea wins every game of this kind.",
    lesson: |lesson| match lesson {
        Lesson::Coins => "Coins",
        Lesson::Favourable => "Favourable positions",
        Lesson::TwoHeaps => "Two heaps",
        Lesson::Bundles => "Bundles",
        Lesson::NimSum => "The Nim-sum",
        Lesson::WinningMove => "The winning move",
        Lesson::Misere => "Misère",
        Lesson::Marienbad => "Marienbad",
        Lesson::Numbering => "Numbering positions",
        Lesson::Cancelling => "A heap in disguise",
        Lesson::Kayles => "Kayles",
        Lesson::HintMode => "Mixed tables",
        Lesson::Wythoff => "Wythoff’s game",
        Lesson::Moore => "Moore’s Nim",
    },
    step: super::steps_en::get_step_text,
    done: "Done",
    all_lessons: "All lessons",
    unfavourable_letter: "U",
    favourable_letter: "F",
    next_lesson: "Finish lesson",
    retry: "Try again",
    tools: "Practise and explore",
    trainer: "Train",
    trainer_note: "Quick questions that rise in level",
    map_note: "Every favourable position, at a glance",
    first_course: "How to win at Nim",
    second_course: "Why it wins every such game",
    strategy_note: "With Bouton’s proof in pictures, to print",
};

pub(super) const STRATEGY: StrategyText = StrategyText {
    title: "The whole strategy",
    proof_step: |step| match step {
        ProofStep::Pack => Caption {
            name: "1. Pack and count",
            detail: "Split each heap into bundles of 1, 2, 4, 8…, no size twice. A table is balanced when every size comes an even number of times: its Nim-sum is 0. Always leave a balanced table. If it starts balanced, go second.",
        },
        ProofStep::RestoreBalance => Caption {
            name: "2. You can always restore the balance",
            detail: "Choose a heap that has the biggest unpaired bundle. Break that bundle up: it holds more than all smaller sizes together, so you can leave just the partners that the other heaps lack.",
        },
        ProofStep::BreakBalance => Caption {
            name: "3. Your opponent must spoil it",
            detail: "A move changes just one heap. A different number packs in a different way, so some size appears or disappears there and nowhere else. Its count turns odd.",
        },
        ProofStep::Finish => Caption {
            name: "4. So the last move is yours",
            detail: "The heaps keep shrinking, and the empty table is balanced. Only you ever leave a balanced table, so you are the one who leaves it empty.",
        },
        ProofStep::Misere => Caption {
            name: "5. If the last one loses",
            detail: "Play the same way until just one heap is bigger than 1. That table is never balanced, so the turn is yours. Cut that heap to 1 or 0, to leave an odd number of single objects.",
        },
    },
    reading: "Further reading",
    reading_note: "The strategy and its proof, misère ending included:",
};

pub(super) const MAP: MapText = MapText {
    page_title: "Map",
    title: "Map of favourable positions",
    legend: "Heap A runs down, heap B across. A dot is a position to leave: whoever must move from it loses. Choose any square to play it.",
    mover_wins: "the player to move wins",
    mover_loses: "favourable, the player to move loses",
    values: "Show Grundy values",
};
