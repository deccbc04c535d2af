//! Any stored records, one on each line, give a session that works.

#![no_main]

#[path = "../../tests/native/support/mod.rs"]
#[expect(dead_code)]
mod support;

use nim::exercise::Answer;
use nim::play::controller::GameAction;
use nim_game::{OpponentKind, Side};

libfuzzer_sys::fuzz_target!(|records: &str| {
    let device = support::Device::from_records(records);
    let mut tab = device.open("");
    tab.play_computer_move();
    tab.apply(GameAction::Undo);
    assert!(tab.to_location().is_some());
    tab.count_results(OpponentKind::Easy);
    tab.list_recent_games();
    tab.import_file(&device.export_file());
    for url in ["#/train", "#/learn?lesson=2"] {
        tab.follow(url);
        tab.submit_answer(Answer::Starts(Side::One));
        tab.advance_exercise();
        assert!(tab.exercise().is_some());
    }
});
