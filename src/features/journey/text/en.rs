use super::JourneyText;
use crate::features::journey::hint::HintKind;
use crate::features::journey::levels::Chapter;
use crate::i18n::Caption;

pub(super) const JOURNEY: JourneyText = JourneyText {
    page_title: "Journey",
    title: "The road to Marienbad",
    chapter: |chapter| match chapter {
        Chapter::OneHeap => Caption { name: "One heap", detail: "How many may you take?" },
        Chapter::TwoHeaps => Caption { name: "Two heaps", detail: "What would a mirror do?" },
        Chapter::OneTwoThree => Caption { name: "The staircase", detail: "Three heaps hide a trap." },
        Chapter::Pairs => Caption { name: "Couples", detail: "Which heaps can you ignore?" },
        Chapter::WhoStarts => Caption { name: "Who starts?", detail: "Sometimes it pays to wait." },
        Chapter::Limits => Caption { name: "Small handfuls", detail: "Count back from the end." },
        Chapter::Bundles => Caption { name: "Bundles", detail: "Think in 4s, 2s and 1s." },
        Chapter::Misere => Caption { name: "Upside down", detail: "Now the last one loses." },
        Chapter::OtherGames => Caption { name: "Other games", detail: "The old tricks, in disguise." },
        Chapter::Marienbad => Caption { name: "Marienbad", detail: "M is waiting for you." },
    },
    level: |number| format!("Table {number}"),
    play_level: |number| format!("Play table {number}"),
    stars: |stars, max| format!("{stars} of {max} stars"),
    star_rule: "A star for winning, two without help, three without a slip.",
    all_done: "Every star is yours. M is still looking for his tie.",
    path: "Path",
    help: "Help",
    more_help: "More help",
    hint: |kind| {
        match kind {
            HintKind::Multiple(step) => {
                return format!("Can you leave {step}, {}, {}… a multiple of {step}?", 2 * step, 3 * step);
            }
            HintKind::TakeAll => "Could you take everything at once?",
            HintKind::LeaveOne => "Can you leave just one?",
            HintKind::OddSingles => "Can you leave only single ones, an odd number of them?",
            HintKind::TwoEqualRuns => "Can you leave two equal groups? You may take from the middle.",
            HintKind::TwoEqualHeaps => "Can you leave two equal heaps?",
            HintKind::OneTwoThree => "Can you leave a staircase of 1, 2 and 3?",
            HintKind::Pairs => "Can you give every heap a twin?",
            HintKind::PairsAndOneTwoThree => "Ignore the twins. Can the rest make 1, 2 and 3?",
            HintKind::Bundles => "Split each heap into 8s, 4s, 2s and 1s. Can every bundle have a partner?",
            HintKind::Values => "Here the sizes are not the whole story. More help shows what is.",
            HintKind::NoWin => "No move is safe now. Undo, or play on and hope for a slip.",
        }
        .to_owned()
    },
    side_hint: "Would you be glad to leave this table to your opponent? Then let them start.",
    start_yourself: "Whoever starts can win: go first.",
    let_them_start: "Whoever starts loses: go second.",
    try_lesson: |lesson| format!("Stuck? Try the lesson “{lesson}”"),
    unknown_level: |value| format!("The journey has no table called “{value}”."),
    lesson_title: |chapter| match chapter {
        Chapter::OneHeap | Chapter::WhoStarts => "Coins",
        Chapter::TwoHeaps | Chapter::OneTwoThree | Chapter::Pairs | Chapter::OtherGames => "Two heaps",
        Chapter::Limits => "Favourable positions",
        Chapter::Bundles => "Bundles",
        Chapter::Misere => "Misère",
        Chapter::Marienbad => "Marienbad",
    },
};
