use nim_game::{Drill, Level};

use super::ExerciseText;

pub(super) const EXERCISE: ExerciseText = ExerciseText {
    unfavourable: "Unfavourable",
    favourable: "Favourable",
    even: "Even",
    odd: "Odd",
    bundle_of: |size| format!("Bundle of {size}"),
    check: "Check",
    no_winning_move: "No winning move",
    incorrect: "Not quite.",
    correct: "Right!",
    wins_with: |what| format!("Whoever moves now wins, by taking {what}."),
    no_win: "Whoever is to move now loses.",
    good_move: "Your opponent has no winning move.",
    refuted: |what| format!("After that your opponent wins, by taking {what}."),
    took_last: "You took the last one, which loses.",
    bundled: |bundled, size| format!("Your bundles hold {bundled}; the heap has {size}."),
    ones: |ones| {
        if ones == 1 { "There is 1 such bundle.".to_owned() } else { format!("There are {ones} such bundles.") }
    },
    wrong_side: "You lost, and no move could have saved you. Try the other side.",
    mistake: |what| format!("You lost, but here you were winning: take {what}."),
    next: "Next",
    none_wins: "No move wins here.",
    better: |what| format!("Try taking {what}."),
    go_on_start: "Go on, start.",
    then_i_start: "Then I start.",
    value_is: |value| format!("Its number is {value}."),
    not_nearest: "That square is crossed out, already found, or not the nearest to the corner.",
    reaches: "Its moves reach:",
    crossed_out: "crossed out",
    free: "free",
    cancel: "They cancel",
    left_over: "Some are left over",
    step_of: |step, steps| format!("Step {step} of {steps}"),
    see_result: "See the result",
    correct_count: |correct_count, total| format!("{correct_count} of {total} right"),
    drill: "Drill",
    drill_name: |drill| match drill {
        Drill::Side => "First or second?",
        Drill::Move => "Find the winning move",
    },
    level: "Level",
    level_name: |level| match level {
        Level::Pairs => "Pairs and 1-2-3",
        Level::Marienbad => "The Marienbad set",
        Level::Triples => "Bouton’s 35 triples",
        Level::Many => "Four or five heaps",
    },
};
