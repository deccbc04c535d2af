//! The name and the rules of a variant.

use nim_game::{GameState, Variant};
use nim_solver::Position;

use super::phrases::{Phrases, format_list, join_sentences};
use super::text::RULES_TEXT;

impl Phrases {
    /// The name of `variant`, with its parameter.
    pub fn describe_variant(self, variant: &Variant) -> String {
        let text = RULES_TEXT.get(self.language);
        let family = (text.family)(variant.family());
        match variant {
            Variant::Limited(max) => (text.at_most)(&max.to_string()),
            Variant::TakeSet(takes) => format!("{family} {{{}}}", format_numbers(takes).join(", ")),
            Variant::Moore(k) => format!("{family}, k = {k}"),
            Variant::Nim | Variant::Rows | Variant::Kayles | Variant::Wythoff | Variant::Mixed(_) => family.to_owned(),
        }
    }

    /// Says what a move may take.
    pub fn describe_move_rule(self, variant: &Variant) -> String {
        let (text, noun) = (self.text(), &self.noun());
        match variant {
            Variant::Nim | Variant::Moore(1) => (text.take_any)(noun),
            Variant::Limited(1) => (text.take_exactly)(noun.single),
            Variant::Limited(max) => (text.take_up_to)(&self.format_count(*max as usize)),
            Variant::TakeSet(takes) if takes.len() == 1 => (text.take_exactly)(&self.format_count(takes[0] as usize)),
            Variant::TakeSet(takes) => {
                let takes = format_numbers(takes);
                (text.take_exactly)(&join_sentences(&[&format_list(&takes, text.or), noun.many]))
            }
            Variant::Rows => (text.take_adjacent)(noun),
            Variant::Kayles => (text.take_one_or_two)(noun),
            Variant::Moore(k) => (text.take_from_several)(noun, *k),
            Variant::Wythoff => (text.take_same)(noun),
            Variant::Mixed(_) => text.take_by_rule.to_owned(),
        }
    }

    /// The rule of one heap, short enough for a label.
    pub fn describe_heap_rule(self, rule: &Variant) -> String {
        let text = self.text();
        match rule {
            Variant::Limited(1) => (text.short_limit)("1"),
            Variant::Limited(max) => (text.short_limit)(&format!("1–{max}")),
            Variant::TakeSet(takes) => (text.short_limit)(&format_numbers(takes).join(", ")),
            Variant::Rows => text.short_rows.to_owned(),
            Variant::Kayles => text.short_kayles.to_owned(),
            _ => text.short_any.to_owned(),
        }
    }

    /// Says whether the last move wins or loses.
    pub fn describe_end_rule(self, position: &Position) -> String {
        let text = self.text();
        let outcome = (text.outcome)(position.last_move());
        if always_ends_empty(position) { (text.last_object)(&self.noun(), outcome) } else { (text.last_move)(outcome) }
    }

    /// The end rule in two or three words.
    pub fn abbreviate_end_rule(self, position: &Position) -> String {
        let text = self.text();
        let format_rule = if always_ends_empty(position) { text.last_one } else { text.last_move_short };
        format_rule((text.outcome)(position.last_move()))
    }

    /// The end rule: in full until both players have moved, then abbreviated and with any take limit.
    pub fn summarize_rules(self, game: &GameState) -> String {
        let position = game.position();
        let limit = match &game.setup().variant {
            _ if game.move_count() < 2 && !game.is_over() => return self.describe_end_rule(position),
            limited @ (Variant::Limited(_) | Variant::TakeSet(_)) => self.describe_heap_rule(limited),
            _ => return self.abbreviate_end_rule(position),
        };
        format!("{limit} · {}", self.abbreviate_end_rule(position))
    }
}

/// Whether the last move always takes the last object.
fn always_ends_empty(position: &Position) -> bool {
    (0..position.heaps().len()).all(|heap| position.move_rule_at(heap).counts.allows(1))
}

fn format_numbers(numbers: &[u64]) -> Vec<String> {
    numbers.iter().map(u64::to_string).collect()
}
