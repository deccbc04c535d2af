use super::{DiscoverText, ResultsText, SetText, StageText, TeachText, WorksheetText};
use crate::features::classroom::plan::{PlanStage, Topic};
use crate::features::classroom::results::MAX_SUBMISSIONS;
use crate::features::classroom::results::paste::RejectionCause;
use crate::i18n::Caption;

pub(super) const TEACH: TeachText = TeachText {
    page_title: "Teach",
    title: "A lesson in 50 minutes",
    lead: "Pupils find the winning strategy before anyone tells them. You need a projector and a tablet for every two. There are no accounts.",
    topic: |topic| match topic {
        Topic::OneHeap => Caption {
            name: "One heap, take up to 3",
            detail: "Leave a multiple of 4: whatever they take, make it up to 4.",
        },
        Topic::TwoHeaps => {
            Caption { name: "Two heaps", detail: "Leave two equal heaps, then copy each move in the other heap." }
        }
        Topic::ThreeHeaps => Caption {
            name: "Three heaps",
            detail: "Split each heap into 8s, 4s, 2s and 1s. Leave every bundle with a partner.",
        },
        Topic::Misere => Caption {
            name: "Two heaps, last one loses",
            detail: "Leave two equal heaps as before, but 0-1 in place of 0-0 and 1-1.",
        },
        Topic::Wythoff => Caption {
            name: "Wythoff’s game",
            detail: "1-2, 3-5, 4-7, 6-10: the smallest number not yet used, and a gap that grows by 1.",
        },
    },
    stage: |stage| match stage {
        PlanStage::Challenge => StageText {
            title: "Beat the monkey?",
            description: "On the projector, let the class choose moves against the perfect player. It will probably win.",
            questions: &["Was that luck?", "At which move did you know that you had lost?"],
        },
        PlanStage::Pairs => StageText {
            title: "Play in pairs",
            description: "One tablet for two. They play several games and take turns to start.",
            questions: &["Which positions would you love to leave?", "Can you be sure, whatever your partner does?"],
        },
        PlanStage::Discover => StageText {
            title: "Fill the blank map",
            description: "From the empty table up, pairs mark each position as favourable to leave or not, and test a claim with Prove it.",
            questions: &[
                "Where can you move to from this square?",
                "Can one favourable position lead to another?",
                "What do you predict beyond the edge of the map?",
            ],
        },
        PlanStage::Reveal => StageText {
            title: "Reveal the pattern",
            description: "For the projector only. Collect the pairs’ rules first, then uncover the map.",
            questions: &[
                "Can you say the rule in one sentence?",
                "Why can you always get back to the pattern, and your opponent never?",
            ],
        },
        PlanStage::Check => StageText {
            title: "Find the winning move",
            description: "Each pupil answers a short set and hands in the result as a link, a QR code or a code on paper.",
            questions: &["What will you leave?", "How do you know when there is no winning move?"],
        },
        PlanStage::Discuss => StageText {
            title: "Look at it together",
            description: "On your own device, open or paste the hand-ins. Project the most-missed question.",
            questions: &[
                "Which move was tempting here, and what beats it?",
                "What would change if the last one lost, or won?",
            ],
        },
    },
    minutes: |minutes| format!("{minutes} min"),
    open: "Open",
    qr_code: "QR code",
    saved_sets: "Your sets and worksheets",
    new_set: "Choose the positions that your class answers",
    new_sheet: "The same on paper, with answers",
    see_results: "Who understood, question by question",
};

pub(super) const SET: SetText = SetText {
    title: "Class set",
    pupil_title: "Train",
    score: |correct_count, total| format!("Set finished: {correct_count} of {total} right."),
    title_field: "Title",
    save: "Keep",
    saved: "Kept under Teach",
    positions: |count| format!("{count} {}", if count == 1 { "position" } else { "positions" }),
    position: |number| format!("Position {number}"),
    add: "Add a position",
    move_up: |what| format!("Move up: {what}"),
    move_down: |what| format!("Move down: {what}"),
    try_it: "Try it as a pupil",
    share_with_class: "Share with the class",
    reset: "Start afresh",
    reset_question: "Clear this for the next pupil?",
    reset_confirm: "Yes, clear it",
};

pub(super) const DISCOVER: DiscoverText = DiscoverText {
    title: "Discover",
    map: "Map",
    lead: "A position is favourable if whoever leaves it can be sure to win. Start from the empty table.",
    unmarked: "not marked",
    proved: "proved",
    disputed: "in a contradiction",
    play: "Play it in pairs",
    prove: "Prove it",
    back: "Back to the map",
    ending_conflict: "No move is left here. Look at the rule again: has the player who left this won?",
    leads_to: |one, other| format!("{one} leads to {other} in one move. They cannot both be favourable."),
    no_favourable_successor: |heaps| {
        format!(
            "If {heaps} is unfavourable, some move from it must reach a favourable position. By your marks, none does."
        )
    },
    claims_favourable: |heaps| format!("You say that leaving {heaps} wins. So I start: beat me!"),
    claims_unfavourable: |heaps| format!("You say that whoever moves from {heaps} can win. You start: beat me!"),
    claim_held: "Your claim holds: nobody plays better than I do.",
    claim_failed: "I won. Either the claim is wrong, or one of your moves was.",
    reveal: "Reveal the pattern",
};

pub(super) const RESULTS: ResultsText = ResultsText {
    title: "Pupils’ results",
    name: "Your name",
    submit: "Hand in",
    code: "Or copy this code for your teacher, with your name:",
    not_an_exam: "This is not an exam: nothing stops a pupil from trying twice.",
    paste: "Hand-ins: links or codes, with any text around them",
    paste_note: "Scan a pupil’s QR code or open their link on this device, or paste many here. Put the name before a code.",
    add: "Add",
    added: |count| format!("Added: {count}."),
    duplicates: |count| format!("Already here: {count}."),
    elsewhere: |count| format!("Filed under another set: {count}."),
    not_saved: "Not saved: this browser’s storage is full or blocked. These hand-ins last only until this page closes, so export them or make room.",
    none_found: "There is no link or code of a hand-in in this text.",
    too_long: "This text is too long: the limit is 4 MB at a time.",
    rejection: |cause| match cause {
        RejectionCause::DamagedLink => "the link is damaged or cut short.".to_owned(),
        RejectionCause::InvalidCode => "a character of the code is wrong or missing.".to_owned(),
        RejectionCause::UnknownSet => {
            "the code starts with a slip, or is for a set that is not kept on this device.".to_owned()
        }
        RejectionCause::SetFull => format!("the set is full: the limit is {MAX_SUBMISSIONS} pupils."),
    },
    pupil: "Pupil",
    no_name: "No name",
    correct: "right",
    incorrect: "wrong",
    missed_by: "Missed by",
    most_missed: |number, heaps, misses, pupils| {
        format!("Most missed: question {number}, {heaps}, by {misses} of {pupils}")
    },
    project: "Open it on the table",
    export: "Export CSV",
    csv_separator: b',',
    invalid_code: "This hand-in is damaged or cut short: its code does not fit its questions. Ask for it again.",
};

pub(super) const WORKSHEET: WorksheetText = WorksheetText {
    page_title: "Worksheet",
    count: "Positions",
    regenerate: "New sheet",
    title: "Nim: first or second?",
    task: "Tick the side that wins. If it is the first, cross out a winning move.",
    answers: "Answers",
    first: "First",
    second: "Second",
    leave: "Leave",
    misere_ending: "misère ending: the rule switches",
    misere_exception: "misère exception",
    edit: "Edit the positions",
};
