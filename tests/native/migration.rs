//! The records of release 0.1.0.

use nim::features::classroom::pupil::PupilPage;
use nim::features::learn::progress::load_completed_steps;
use nim::features::learn::steps::Step;
use nim::features::puzzles::trainer::TrainerPage;
use nim::settings::{Language, Pace, SettingValue, Theme, save_setting};
use nim::storage::Repository;
use nim::storage::migration::migrate_records;
use nim_game::{BySide, Level, OpponentKind};

use crate::support::{Device, parse_game};

const SAMPLE: &str = include_str!("../samples/saves-1.txt");

#[test]
fn the_sample_of_format_1_opens_whole() {
    let device = Device::from_records(SAMPLE);
    let tab = device.open("");
    assert_eq!(tab.game(), &parse_game("heaps=1-3-5-7&last=loses&vs=perfect&moves=d2-c2"));
    assert_eq!(tab.list_recent_games().len(), 2);
    assert_eq!(tab.count_results(OpponentKind::Medium), (1, 1, 1));
    let settings = tab.env.settings();
    assert_eq!((settings.theme, settings.pace, settings.language), (Theme::Dominoes, Pace::Instant, Language::Italian));
    assert_eq!([settings.hint, settings.sound, settings.shortcuts], [false, true, false]);
    assert_eq!(load_completed_steps(tab.repository()), [Step::LeaveNone, Step::LeaveOne, Step::LeaveTwo].into());

    let tab = device.open("#/train");
    let progress = &tab.expect_page::<TrainerPage>().progress;
    assert_eq!(
        (progress.level, progress.streak, progress.level_streak, progress.best_streak),
        (Level::Marienbad, 3, 3, 9)
    );
    assert!(progress.is_mastered(&[1, 4, 5]));
    assert_eq!(tab.game().setup().heaps, [2, 4, 7]);

    let tab = device.open("#/train?set=1-2_3-3_4-5");
    assert_eq!(tab.expect_page::<PupilPage>().compute_marks(), [true, false]);
    assert_eq!(tab.game().setup().heaps, [4, 5]);
}

#[test]
fn a_second_migration_changes_nothing() {
    let device = Device::from_records(SAMPLE);
    device.open("#/learn");
    let migrated = device.list_records();
    let mut repository = Repository::new(Box::new(device.clone()));
    assert!(!repository.needs_migration());
    migrate_records(&mut repository);
    assert_eq!(device.list_records(), migrated);
}

#[test]
fn a_full_store_keeps_its_old_records_and_migrates_later() {
    let device = Device::from_records(SAMPLE);
    let original = device.list_records();
    device.exhaust_quota();
    assert_eq!(load_completed_steps(device.open("#/learn").repository()).len(), 3);
    assert_eq!(device.list_records(), original);
    device.restore_quota();
    assert_eq!(load_completed_steps(device.open("#/learn").repository()).len(), 3);
    assert!(!device.list_records().contains_key("lesson:2"));
}

#[test]
fn a_write_before_the_migration_does_not_skip_it() {
    let device = Device::from_records(SAMPLE);
    save_setting(&mut Repository::new(Box::new(device.clone())), SettingValue::Pace(Pace::Calm));
    assert_eq!(load_completed_steps(device.open("#/learn").repository()).len(), 3);
}

#[test]
fn counted_steps_keep_their_meaning_after_steps_were_added() {
    let tab = Device::from_records("marienbad-nim:1:lesson:4 steps=2").open("#/learn");
    assert_eq!(load_completed_steps(tab.repository()), [Step::PackThree, Step::PackSix].into());
}

#[test]
fn an_old_result_between_friends_is_a_score() {
    let tab =
        Device::from_records("marienbad-nim:1:result:7 vs=friend winner=two assisted=off").open("#/play?vs=friend");
    assert_eq!((tab.compute_score(), tab.count_results(OpponentKind::Friend)), (BySide { one: 0, two: 1 }, (0, 0, 0)));
}
