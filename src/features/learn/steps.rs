//! What each step asks. A step's name is its id in records, so it is never changed or reused.

use nim_game::{Family, GameState, HeapId, ObjectSet, OpponentKind, Setup, Side, Variant};
use strum::{Display, VariantArray};

use super::lessons::Lesson;
use crate::exercise::{Exercise, Task};

/// In teaching order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Step {
    ThreeCoins,
    FourCoins,
    SevenCoins,
    LeaveNone,
    LeaveOne,
    LeaveTwo,
    LeaveThree,
    LeaveFour,
    LeaveFive,
    LeaveSix,
    Hop,
    Mirror,
    MakeEqual,
    Staircase,
    ReachStaircase,
    OnlyOnes,
    ThreesAndOnes,
    PackThree,
    PackSix,
    PackThirteen,
    CountFours,
    CountTwos,
    CountOnes,
    ReadSum,
    PairAll,
    BiggestBundle,
    AllPaired,
    InYourHead,
    WholeGame,
    TwoSingles,
    ThreeSingles,
    Switch,
    MisereGame,
    MInvites,
    MStarts,
    BeatM,
    NumberOne,
    NumberTwo,
    NumberFour,
    NumberFive,
    NumberSeven,
    MirrorValue,
    UndoRise,
    RowOfThree,
    RowOfFour,
    RowOfFive,
    ThirteenPins,
    MixedMove,
    MixedGame,
    FirstPair,
    SecondPair,
    ThirdPair,
    SafeGame,
    ThreeTwins,
    CountInThrees,
    MooreMove,
}

/// When a step shows the bundles and binary columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintTiming {
    Never,
    Afterwards,
    Always,
}

impl Step {
    fn definition(self) -> (Lesson, Task, Setup, HintTiming) {
        use HintTiming::*;
        use Lesson::*;
        use Task::{Bundle, ChooseAndWin, Column, FindMove, Label, Uncrossed, Value, Win};
        let nim = Setup::nim;
        let coins = |count, max| Setup::new(Variant::Limited(max), &[count]);
        let takes = || Variant::TakeSet(vec![1, 3, 4]);
        let strip = |count| Setup::new(takes(), &[count]);
        let beside = |count, nim| Setup::new(Variant::Mixed(vec![takes(), Variant::Nim]), &[count, nim]);
        let row = |count| Setup::new(Variant::Kayles, &[count]);
        let mixed = |heaps| Setup::new(Family::Mixed.default_variant(), heaps);
        let wythoff = |a, b| Setup::new(Variant::Wythoff, &[a, b]);
        let moore = |heaps| Setup::new(Variant::Moore(2), heaps);
        match self {
            Self::ThreeCoins => (Coins, ChooseAndWin, coins(3, 1), Never),
            Self::FourCoins => (Coins, ChooseAndWin, coins(4, 1), Never),
            Self::SevenCoins => (Coins, Task::Side, coins(7, 1), Never),
            Self::LeaveNone | Self::LeaveOne => (Favourable, Label, coins(1, 2), Never),
            Self::LeaveTwo => (Favourable, Label, coins(2, 2), Never),
            Self::LeaveThree => (Favourable, Label, coins(3, 2), Never),
            Self::LeaveFour => (Favourable, Label, coins(4, 2), Never),
            Self::LeaveFive => (Favourable, Label, coins(5, 2), Never),
            Self::LeaveSix => (Favourable, Label, coins(6, 2), Never),
            Self::Hop => (Favourable, ChooseAndWin, coins(7, 2), Never),
            Self::Mirror => (TwoHeaps, Win, nim(&[4, 4]).with_first(Side::Two), Never),
            Self::MakeEqual => (TwoHeaps, FindMove, nim(&[3, 6]), Never),
            Self::Staircase => (TwoHeaps, ChooseAndWin, nim(&[1, 2, 3]), Never),
            Self::ReachStaircase => (TwoHeaps, FindMove, nim(&[1, 3, 6]), Never),
            Self::OnlyOnes => (Bundles, FindMove, nim(&[1, 3]), Never),
            Self::ThreesAndOnes => (Bundles, FindMove, nim(&[2, 3, 3]), Never),
            Self::PackThree => (Bundles, Bundle, nim(&[3]), Always),
            Self::PackSix => (Bundles, Bundle, nim(&[6]), Always),
            Self::PackThirteen => (Bundles, Bundle, nim(&[13]), Always),
            Self::CountFours => (NimSum, Column(2), nim(&[1, 2, 4, 5]), Always),
            Self::CountTwos => (NimSum, Column(1), nim(&[1, 2, 4, 5]), Always),
            Self::CountOnes => (NimSum, Column(0), nim(&[1, 2, 4, 5]), Always),
            Self::ReadSum => (NimSum, Task::Side, nim(&[1, 2, 4, 5]), Always),
            Self::PairAll => (WinningMove, FindMove, nim(&[1, 2, 4, 5]), Always),
            Self::BiggestBundle => (WinningMove, FindMove, nim(&[1, 4, 6]), Always),
            Self::AllPaired => (WinningMove, FindMove, nim(&[2, 5, 7]), Always),
            Self::InYourHead => (WinningMove, FindMove, nim(&[2, 3, 7]), Afterwards),
            Self::WholeGame => (WinningMove, Win, nim(&[3, 4, 5]), Afterwards),
            Self::TwoSingles => (Misere, Task::Side, nim(&[1, 1]).misere(), Never),
            Self::ThreeSingles => (Misere, Task::Side, nim(&[1, 1, 1]).misere(), Never),
            Self::Switch => (Misere, FindMove, nim(&[1, 1, 4]).misere(), Never),
            Self::MisereGame => (Misere, Win, nim(&[2, 3, 4]).misere(), Always),
            Self::MInvites => (Marienbad, Task::Side, nim(&[1, 3, 5, 7]).misere(), Afterwards),
            Self::MStarts => (Marienbad, FindMove, nim(&[1, 3, 5, 4]).misere(), Afterwards),
            Self::BeatM => (Marienbad, ChooseAndWin, nim(&[1, 3, 5, 7]).misere(), Afterwards),
            Self::NumberOne => (Numbering, Value, strip(1), Never),
            Self::NumberTwo => (Numbering, Value, strip(2), Never),
            Self::NumberFour => (Numbering, Value, strip(4), Never),
            Self::NumberFive => (Numbering, Value, strip(5), Never),
            Self::NumberSeven => (Numbering, Value, strip(7), Never),
            Self::MirrorValue => (Cancelling, Win, beside(5, 3).with_first(Side::Two), Always),
            Self::UndoRise => (Cancelling, FindMove, beside(5, 1), Always),
            Self::RowOfThree => (Kayles, Value, row(3), Never),
            Self::RowOfFour => (Kayles, Value, row(4), Never),
            Self::RowOfFive => (Kayles, Value, row(5), Never),
            Self::ThirteenPins => (Kayles, Win, row(13).with_first(Side::Two), Always),
            Self::MixedMove => (HintMode, FindMove, mixed(&[5, 9, 7]), Always),
            Self::MixedGame => (HintMode, ChooseAndWin, mixed(&[3, 6, 4]), Always),
            Self::FirstPair => (Wythoff, Uncrossed, wythoff(1, 2), Never),
            Self::SecondPair => (Wythoff, Uncrossed, wythoff(3, 5), Never),
            Self::ThirdPair => (Wythoff, Uncrossed, wythoff(4, 7), Never),
            Self::SafeGame => (Wythoff, Win, wythoff(6, 9), Afterwards),
            Self::ThreeTwins => (Moore, ChooseAndWin, moore(&[2, 2, 2]), Never),
            Self::CountInThrees => (Moore, Column(1), moore(&[2, 3, 5, 6]), Always),
            Self::MooreMove => (Moore, FindMove, moore(&[3, 4, 5, 6]), Always),
        }
    }

    pub fn lesson(self) -> Lesson {
        let (lesson, ..) = self.definition();
        lesson
    }

    pub fn hint_timing(self) -> HintTiming {
        let (.., hint_timing) = self.definition();
        hint_timing
    }

    pub fn create_exercise(self) -> Exercise {
        let (_, task, setup, _) = self.definition();
        let mut game =
            GameState::new(setup.with_opponent(OpponentKind::Perfect)).expect("a test validates every step's setup");
        if self == Self::LeaveNone {
            // A game cannot start from an empty board.
            _ = game.play(ObjectSet::from_span(HeapId(0), 0..1));
        }
        if self == Self::ThirteenPins {
            // The puzzle starts with the second pin down.
            _ = game.play(ObjectSet::from_span(HeapId(0), 1..2));
        }
        Exercise { plays_out_mistake: true, ..Exercise::new(task, game) }
    }

    pub fn next(self) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|&step| step > self)
    }

    /// The step's position in its lesson, from 1.
    pub fn number(self) -> usize {
        self.lesson().list_steps().partition_point(|&step| step <= self)
    }

    pub fn ends_lesson(self) -> bool {
        self.next().is_none_or(|next| next.lesson() != self.lesson())
    }
}
