use nim_game::{Family, OpponentKind, Side};
use nim_solver::LastMove;

use super::{GameText, HintText, InputErrorText, MoveErrorText, Noun, PlayerText, Role, RulesText};
use crate::settings::Theme;

const fn create_noun(title: &'static str, one: &'static str, many: &'static str, single: &'static str) -> Noun {
    Noun { title, one, many, single, last_one: "the last one" }
}

fn conjugate(player: &PlayerText, for_you: &'static str, for_others: &'static str) -> String {
    format!("{} {}", player.subject, if player.is_you { for_you } else { for_others })
}

pub(super) const GAME: GameText = GameText {
    noun: |theme| match theme {
        Theme::Cookies => create_noun("Cookies", "cookie", "cookies", "1 cookie"),
        Theme::Coins => create_noun("Coins", "coin", "coins", "1 coin"),
        Theme::Matches => create_noun("Matches", "match", "matches", "1 match"),
        Theme::Cards => create_noun("Cards", "card", "cards", "1 card"),
        Theme::Toothpicks => create_noun("Toothpicks", "toothpick", "toothpicks", "1 toothpick"),
        Theme::Dominoes => create_noun("Dominoes", "domino", "dominoes", "1 domino"),
        Theme::Pencil => create_noun("Pencil", "stroke", "strokes", "1 stroke"),
    },
    count: |noun, count| format!("{count} {}", noun.many),
    player: |role| match role {
        Role::You => PlayerText { is_you: true, ..PlayerText::new("You", "You", "Your turn") },
        Role::Monkey => PlayerText::new("The monkey", "Monkey", "The monkey is thinking…"),
        Role::M => PlayerText::new("M", "M", "M is thinking…"),
        Role::LocalFriend(Side::One) => PlayerText::new("Player 1", "Player 1", "Player 1’s turn"),
        Role::LocalFriend(Side::Two) => PlayerText::new("Player 2", "Player 2", "Player 2’s turn"),
        Role::RemoteFriend => PlayerText::new("Your friend", "Friend", "Your friend’s turn"),
        Role::Named(name) => PlayerText::new(name, name, &format!("{name}’s turn")),
    },
    and: "and",
    or: "or",
    take_any: |noun| format!("Take any number of {} from one heap.", noun.many),
    take_up_to: |objects| format!("Take up to {objects} from one heap."),
    take_exactly: |objects| format!("Take exactly {objects} from one heap."),
    take_adjacent: |noun| format!("Take any {} that lie side by side.", noun.many),
    take_one_or_two: |noun| format!("Take one {}, or two side by side.", noun.one),
    take_from_several: |noun, heaps| format!("Take any number of {} from up to {heaps} heaps.", noun.many),
    take_same: |noun| format!("Take {} from one heap, or the same number from both.", noun.many),
    take_by_rule: "Take from one heap, by the rule written on it.",
    outcome: |last_move| match last_move {
        LastMove::Wins => "wins",
        LastMove::Loses => "loses",
    },
    last_object: |noun, outcome| format!("Whoever takes {} {outcome}.", noun.last_one),
    last_move: |outcome| format!("Whoever moves last {outcome}."),
    last_one: |outcome| format!("Last one {outcome}"),
    last_move_short: |outcome| format!("Last move {outcome}"),
    short_limit: |counts| format!("Take {counts}"),
    short_any: "Take any number",
    short_rows: "Any side by side",
    short_kayles: "One, or two side by side",
    from_heap: |objects, heap| format!("{objects} from heap {heap}"),
    short_from_heap: |count, heap| format!("{count} from {heap}"),
    from_index: |number| format!(" (at place {number})"),
    took: |player, what| format!("{} took {what}.", player.subject),
    heaps_now: "Heaps:",
    has_won: |player| conjugate(player, "win!", "wins!"),
    was_winning: |player| conjugate(player, "were winning.", "was winning."),
    heap: "Heap",
    opponent_name: |opponent| match opponent {
        OpponentKind::Random => "Random",
        OpponentKind::Easy => "Easy",
        OpponentKind::Medium => "Medium",
        OpponentKind::Perfect => "Perfect",
        OpponentKind::Friend => "A friend here",
        OpponentKind::Away => "A friend far away",
    },
    score: "Score",
    go_first: "I go first",
    go_second: "I go second",
};

pub(super) const HINT: HintText = HintText {
    hint: "Hint",
    show_move: "Show move",
    winning_move: |what| format!("Take {what}."),
    no_winning_move: "There is no winning move. Play on and hope for a slip.",
    wins_with_best_play: |player| conjugate(player, "win with best play.", "wins with best play."),
    after_this_move: "After this move →",
    nim_sum: "Nim-sum",
    modulo: |modulus| format!("Sums modulo {modulus}"),
    value: "Value",
    remainders: |modulus| format!("What counts is each heap’s remainder on dividing by {modulus}."),
    grundy: "Each part counts as a Nim heap the size of its Grundy value.",
    unbalanced: "A column is odd, and one move can make them all even.",
    balanced: "Every column is even, and any move spoils that.",
    columns_modulo: |modulus, is_balanced| {
        if is_balanced {
            format!("Every column adds up to a multiple of {modulus}, and any move spoils that.")
        } else {
            format!("One move can make every column add up to a multiple of {modulus}.")
        }
    },
    odd_number: "an odd number of 1s",
    one_over_multiple: |modulus| format!("a number of 1s that is one over a multiple of {modulus}"),
    no_size_above: "nothing",
    no_value_above: "no value",
    ending_next: |none, number| format!("Time for the misère switch: leave {none} above 1, and {number}."),
    ending: |none, number, ones| {
        format!("Misère play with {none} above 1: the rule switches. Whoever faces {number} loses (here: {ones}).")
    },
    exception_next: "A misère exception is one move away, so a Nim-sum of 0 is not a safe guide.",
    exception: "These runs are a misère exception, which reverses the Nim-sum’s verdict.",
    safe_pair: "This is a safe pair: whoever moves from it loses, as no move leads to another.",
    nearest_pair: |pair| format!("Whoever moves from a safe pair loses. The nearest to leave is {pair}."),
    pair_exception: "Misère exception: 0-1 and 2-2 are safe, in place of 0-0 and 1-2.",
    why: "Why?",
};

pub(super) const MOVE_ERROR: MoveErrorText = MoveErrorText {
    invalid_notation: "A move is a heap’s letter and a number, like c2.",
    game_over: "The game is already over.",
    objects_missing: "Those objects are not on the table.",
    not_adjacent: "The objects must lie side by side.",
    empty: "Choose at least one object.",
    no_such_heap: "There is no such heap.",
    heap_twice: "It names a heap twice.",
    not_enough: |size| format!("That heap has only {size}."),
    count: "That number is not allowed.",
    gap: "This game takes from the end of a heap.",
    too_many_heaps: |max| {
        if max == 1 { "Take from one heap only.".to_owned() } else { format!("Take from at most {max} heaps.") }
    },
    unequal: "Take the same number from both heaps, or from one heap only.",
};

pub(super) const INPUT_ERROR: InputErrorText = InputErrorText {
    title: "This link doesn’t open",
    play_a_game: "Play a game",
    too_long: "It is too long: the limit is 20,000 characters.",
    unknown_page: |page| format!("There is no page called “{page}”."),
    duplicate_key: |key| format!("“{key}” is given twice."),
    invalid_value: |value, allowed| format!("“{value}” is not one of {allowed}."),
    missing: "a number is missing.",
    not_integer: |value| format!("“{value}” is not a whole number."),
    negative: |value| format!("“{value}” is negative."),
    ambiguous: |value| {
        format!("“{value}” could hold a number in the thousands. Put dashes between numbers; the limit is 100.")
    },
    out_of_range: |value, min, max| format!("{value} is outside the limits, {min} to {max}."),
    too_many: |max| format!("too many entries; the limit is {max}."),
    conflict: |one, other| format!("“{one}” cannot be combined with “{other}”."),
    moves_need_heaps: "“moves” needs “heaps” too.",
    heap_count: |expected| format!("This game is played with exactly {expected} heaps."),
    no_move: "No move is possible with these heaps.",
    invalid_move: |number, name| format!("Move {number}, “{name}”, cannot be played."),
    unknown_key: |name| format!("“{name}” is not a key that this game knows, so the link may be cut or mistyped."),
    suggestion: |key| format!("It looks like “{key}”."),
    truncated_value: |key| format!("The link is cut short in “{key}”. Ask for it again."),
    name_too_long: |max| format!("a name can have up to {max} characters."),
    invalid_match_id: |value| format!("match: “{value}” is not the id of a match."),
    mixed_misere: "A mixed table cannot be played so that the last move loses: in misère play, heaps of different games do not add up by any known rule.",
};

pub(super) const RULES: RulesText = RulesText {
    game: "Game",
    family: |family| match family {
        Family::Nim => "Nim",
        Family::Rows => "Rows",
        Family::Kayles => "Kayles",
        Family::Moore => "Moore’s Nim",
        Family::Mixed => "Mixed table",
        Family::Wythoff => "Wythoff",
    },
    at_most: |max| format!("Nim, at most {max}"),
    heaps: "Heaps",
    third_heap: "Heap C",
    last_move: "Last move",
    last_move_name: |last_move| match last_move {
        LastMove::Wins => "Wins",
        LastMove::Loses => "Loses (misère)",
    },
    how_many: "How many",
    heaps_per_move: "Reach of a move (k)",
    name: "Name",
};
