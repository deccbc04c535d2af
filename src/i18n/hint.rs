//! Why a position is won or lost.

use nim_game::numbers;
use nim_solver::{Basis, Columns, Misere, Reason, ValueKind, Verdict};

use super::phrases::{Phrases, join_sentences};
use super::text::HINT_TEXT;

impl Phrases {
    pub fn explain_reason(self, reason: &Reason) -> String {
        let text = HINT_TEXT.get(self.language);
        let is_lost = reason.verdict == Verdict::Loss;
        match &reason.basis {
            Basis::Columns(columns) => self.explain_columns(columns, reason.misere, is_lost),
            Basis::SafePair(pair) => {
                let verdict =
                    if is_lost { text.safe_pair.to_owned() } else { (text.nearest_pair)(&numbers::serialize(pair)) };
                join_sentences(&[&verdict, if reason.misere.is_some() { text.pair_exception } else { "" }])
            }
        }
    }

    fn explain_columns(self, columns: &Columns, misere: Option<Misere>, is_lost: bool) -> String {
        let text = HINT_TEXT.get(self.language);
        let values = match columns.kind {
            ValueKind::Size => String::new(),
            ValueKind::Remainder(modulus) => (text.remainders)(modulus),
            ValueKind::Grundy => text.grundy.to_owned(),
        };
        let is_binary = columns.modulus() == 2;
        let losing_number =
            if is_binary { text.odd_number.to_owned() } else { (text.one_over_multiple)(columns.modulus()) };
        let none = if columns.kind == ValueKind::Size { text.no_size_above } else { text.no_value_above };
        let explanation = match misere {
            Some(Misere::EndingNext) => (text.ending_next)(none, &losing_number),
            Some(Misere::Ending) => (text.ending)(none, &losing_number, columns.ones(0)),
            Some(Misere::ExceptionNext) => text.exception_next.to_owned(),
            Some(Misere::Exception) => text.exception.to_owned(),
            None if is_binary && is_lost => text.balanced.to_owned(),
            None if is_binary => text.unbalanced.to_owned(),
            None => (text.columns_modulo)(columns.modulus(), is_lost),
        };
        join_sentences(&[&values, &explanation])
    }

    /// The label of the row of column sums.
    pub fn describe_sum(self, columns: &Columns) -> String {
        if columns.modulus() == 2 {
            HINT_TEXT.get(self.language).nim_sum.to_owned()
        } else {
            (HINT_TEXT.get(self.language).modulo)(columns.modulus())
        }
    }
}
