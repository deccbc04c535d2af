//! The class set of each level. Teachers have printed links to them, so they never change.

use nim_game::{ClassSet, Level, Variant};
use nim_solver::LastMove;

pub fn get_fixed_set(level: Level, last: LastMove) -> ClassSet {
    let positions = match (level, last) {
        (Level::Pairs, LastMove::Wins) => "1-2-3_5-5_1-1_1-2_3-4_1-4_4-4_2-3_3-3_1-5",
        (Level::Marienbad, LastMove::Wins) => "2-2-5-6_2-4-6_3-4-7_1-3-5-7_1-1-1-7_1-2-3_1-1-1-3_1-1-5-6_1-4-5_3-3-6",
        (Level::Triples, LastMove::Wins) => "3-9-11_1-4-10_1-12-13_4-5-7_2-9-11_1-10-11_4-9-13_1-4-12_6-8-14_4-5-14",
        (Level::Many, LastMove::Wins) => {
            "2-3-7-9_1-2-3-5_1-3-4-6_3-3-6-7_2-3-4-5_1-2-5-6_4-5-8-9_1-4-5-7_2-5-6-8-9_3-4-8-9"
        }
        (Level::Pairs, LastMove::Loses) => "5-5_2-4_4-4_2-2_3-3_1-2-3_1-5_4-5_1-4_1-1-5",
        (Level::Marienbad, LastMove::Loses) => "2-2-5-6_1-4-5_2-5-7_1-3-5-7_5-6-7_1-1-1_1-1-1-3_1-1-5-6_1-2-3_3-3-7",
        (Level::Triples, LastMove::Loses) => "3-9-11_1-4-10_1-12-13_4-5-7_2-9-11_1-10-11_4-9-13_1-4-12_6-8-14_4-5-14",
        (Level::Many, LastMove::Loses) => {
            "2-3-7-9_1-2-3-5_1-3-4-6_3-3-6-7_2-3-4-5_1-2-5-6_4-5-8-9_1-4-5-7_2-5-6-8-9_3-4-8-9"
        }
    };
    ClassSet::from_literal(Variant::Nim, last, positions)
}
