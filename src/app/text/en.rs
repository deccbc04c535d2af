use super::{MenuText, ShellText};
use crate::settings::Pace;

pub(super) const SHELL: ShellText = ShellText {
    play: "Play",
    journey: "Journey",
    learn: "Learn",
    teach: "Teach",
    menu: "Menu",
    not_saving: "This browser’s storage is blocked, full or damaged, so your progress is not being kept.",
    ignored: "Ignored in the link:",
};

pub(super) const MENU: MenuText = MenuText {
    language: "Language",
    sound: "Sound",
    pace: "Pace",
    pace_name: |pace| match pace {
        Pace::Calm => "Calm",
        Pace::Instant => "Instant",
    },
    shortcuts: "Single-key shortcuts",
    help: "How to play",
    help_topics: [
        (
            "The game",
            "Each row is a heap. Take turns to remove objects. The line beside your opponent says what you may take, and whether the last move wins or loses.",
        ),
        (
            "Mouse and touch",
            "Click an object to take it and all after it. On a touch screen, tap to mark them, then tap again or press Take. Where a move may leave a gap or touch several heaps, mark first, then press Take.",
        ),
        (
            "Keyboard",
            "On the board, ↑ and ↓ choose a heap, ← and → or digits say how many, Space marks, Enter takes and Escape clears.",
        ),
        (
            "The hint",
            "It splits each heap into bundles of 1, 2, 4, 8… and pairs them off. Leave no bundle unpaired, a Nim-sum of 0, and you are winning. The lessons show why.",
        ),
        ("Shortcuts", "H hint, U undo, R redo, N new game, ? this help."),
    ],
    licences: "Licences",
};
