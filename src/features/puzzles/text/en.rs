use super::{DailyText, TrainerText};

pub(super) const DAILY: DailyText = DailyText {
    title: "Daily puzzle",
    task: "Find a winning move. Your first answer counts.",
    solved: "Solved!",
    not_yet: "Not yet",
    needed: |correct_count, total| format!("It takes {correct_count} right out of {total}."),
    tomorrow: "A new puzzle comes tomorrow: easy on Monday, hard by Sunday.",
    five_more: "Try five more",
    streak: |days| format!("Streak: {days} {}", if days == 1 { "day" } else { "days" }),
    attempt: |number| format!("try {number}"),
    this_week: "The last seven days",
    back: "Path",
    invalid_date: |value| format!("date: “{value}” is not a day written as year-month-day, like 2027-01-04."),
};

pub(super) const TRAINER: TrainerText = TrainerText {
    title: "Train",
    misere: "(misère)",
    streak: "Streak",
    best: "Best streak",
    level_note: |streak| format!("{streak} right in a row lead to the next level."),
    progress: "Progress",
    mastered: |mastered, total| format!("Favourable positions mastered: {mastered} of {total}"),
    is_mastered: "mastered",
    class_set: "Share a set with a class",
    promoted: |level| format!("New level: {level}!"),
    train_here: "Train at this level",
    value_drill: "Grundy values",
    generation_failed: "No position could be drawn for this drill.",
};
