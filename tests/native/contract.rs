//! Strings and ids that URLs, stored records and printed codes of released versions depend on.

use std::fmt::Display;

use itertools::Itertools;
use nim::features::classroom::plan::Topic;
use nim::features::classroom::worksheet::Worksheet;
use nim::features::journey::levels::JourneyLevel;
use nim::features::learn::steps::Step;
use nim::features::puzzles::trainer::{Practice, get_fixed_set};
use nim::settings::{Language, Pace, Scene, Setting, Theme};
use nim_game::url::Switch;
use nim_game::{ClassSet, Drill, Family, Level, OpponentKind, Player};
use nim_solver::LastMove;
use strum::VariantArray;

use crate::support::Device;

fn join_variants<T: VariantArray + Display>() -> String {
    T::VARIANTS.iter().join(" ")
}

#[test]
fn enum_variants_keep_their_url_and_storage_strings() {
    assert_eq!(join_variants::<OpponentKind>(), "random easy medium perfect friend away");
    assert_eq!(join_variants::<Player>(), "you computer one two");
    assert_eq!(join_variants::<Family>(), "nim rows kayles moore wythoff mixed");
    assert_eq!(LastMove::ALL.iter().join(" "), "wins loses");
    assert_eq!(join_variants::<Theme>(), "cookies coins matches cards toothpicks dominoes pencil");
    assert_eq!(join_variants::<Scene>(), "picnic salon paper");
    assert_eq!(join_variants::<Pace>(), "calm instant");
    assert_eq!(join_variants::<Language>(), "en it");
    assert_eq!(join_variants::<Switch>(), "off on");
    assert_eq!(join_variants::<Setting>(), "theme hint pace lang sound shortcuts");
    assert_eq!(join_variants::<Drill>(), "side move");
    assert_eq!(join_variants::<Practice>(), "side move value");
    assert_eq!(join_variants::<Level>(), "1 2 3 4");
    assert_eq!(join_variants::<Topic>(), "one-heap two-heaps three-heaps misere wythoff");
}

#[test]
fn journey_levels_keep_their_ids() {
    assert_eq!(
        join_variants::<JourneyLevel>(),
        "first-bite plateful feast twins copycat lopsided mirror staircase tall-step middle-step landing \
         odd-one-out two-couples gatecrasher ball me-first after-you manners coin-toss small-change \
         pocket-money piggy-bank treasure parcels loose-end postbag sorting-office hot-potato last-straw \
         switchback spite both-hands cross-out skittles strike lobby card-room marienbad last-word"
    );
}

#[test]
fn lesson_steps_keep_their_ids() {
    assert_eq!(
        join_variants::<Step>(),
        "three-coins four-coins seven-coins leave-none leave-one leave-two leave-three leave-four leave-five \
         leave-six hop mirror make-equal staircase reach-staircase only-ones threes-and-ones pack-three \
         pack-six pack-thirteen count-fours count-twos count-ones read-sum pair-all biggest-bundle all-paired \
         in-your-head whole-game two-singles three-singles switch misere-game m-invites m-starts beat-m \
         number-one number-two number-four number-five number-seven mirror-value undo-rise row-of-three \
         row-of-four row-of-five thirteen-pins mixed-move mixed-game first-pair second-pair third-pair \
         safe-game three-twins count-in-threes moore-move"
    );
}

#[test]
fn class_sets_keep_their_ids() {
    for (params, expected) in [
        ("title=Year%207&drill=move&set=1-2_3-3_1-4-6_2-5-7", "e34b4d2d"),
        ("drill=move&game=wythoff&set=2-3_3-5", "074cbece"),
        ("drill=move&game=kayles&set=5_3-3", "1c1e74a3"),
        ("last=loses&set=1-1-1_2-2_1-2", "94ca7779"),
        ("set=1-2-3_4-5_6-6", "d80b1770"),
        ("drill=move&last=loses&set=1-1-1_2-2_3-4-5", "afaf164a"),
    ] {
        let set = ClassSet::from_url(&format!("#/train?{params}")).unwrap();
        assert_eq!(set.id().to_string(), expected);
    }
}

#[test]
fn fixed_sets_equal_the_released_ones() {
    let plan = Topic::VARIANTS.iter().map(|topic| (format!("plan:{topic}"), topic.to_set()));
    let levels = LastMove::ALL.into_iter().cartesian_product(Level::VARIANTS);
    let trainer = levels.map(|(last, &level)| (format!("trainer:{last}:{level}"), get_fixed_set(level, last)));
    let line = |(name, set): (String, ClassSet)| format!("{name} {}\n", set.to_url());
    assert_eq!(plan.chain(trainer).map(line).join(""), include_str!("../samples/fixed-sets-0c178eb.txt"));
}

#[test]
fn every_page_keeps_its_path_and_keys() {
    for url in [
        "#/play?heaps=3-4&last=loses&first=computer&vs=perfect&help=off&moves=a1&theme=cards&hint=on&pace=instant&lang=it",
        "#/play?heaps=3-4&game=moore&k=2&vs=away&match=m&score=1-0&one=A&two=B",
        "#/play?heaps=3-4&game=mixed&rules=nim_max2",
        "#/play?heaps=9&take=2-5",
        "#/journey",
        "#/journey?table=twins",
        "#/daily?date=2027-01-04",
        "#/learn?lesson=2",
        "#/strategy",
        "#/train?drill=value",
        "#/train?title=A&drill=move&set=1-2",
        "#/map?max=3&third=2&values=on",
        "#/teach?topic=misere",
        "#/discover?single=on&reveal=on",
        "#/set?drill=side&set=1-2",
        "#/worksheet?level=3&set=1-2",
        "#/results?set=1-2",
    ] {
        let tab = Device::default().open(url);
        assert_eq!((tab.url().as_str(), tab.notice_text()), (url, ""));
    }
    assert_eq!(Device::default().open("#/worksheet?count=5").expect_page::<Worksheet>().set.positions.len(), 5);
}
