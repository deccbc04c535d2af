use nim::features::backup::file::{ImportError, MAX_FILE_BYTES, ProgressFile};
use nim::features::classroom::discovery::{DiscoveryAction, DiscoveryPage};
use nim::features::learn::progress::load_completed_steps;
use nim::features::puzzles::daily::{compute_streak, load_solved_dates};
use nim::features::puzzles::trainer::load_progress;
use nim::play::records::{count_results, has_games};
use nim::settings::SettingValue;
use nim::storage::Repository;
use nim_game::OpponentKind;
use nim_solver::LastMove;

use crate::support::{Device, Tab, parse_game};

fn create_sample_device() -> Device {
    let device = Device::from_records(include_str!("../samples/saves-1.txt"));
    device.open("#/play?heaps=1&vs=friend&one=Zo%C3%AB%2C%3B").take(0, 1);
    device
}

fn import_file(device: &Device, text: &str) {
    device.open("#/learn").import_file(text);
}

#[test]
fn a_file_brings_everything_to_a_new_device() {
    let (old, new) = (create_sample_device(), Device::default());
    import_file(&new, &old.export_file());
    assert_eq!(new.list_records(), old.list_records());
}

#[test]
fn loading_lowers_nothing_and_loading_again_doubles_nothing() {
    let device = Device::from_records(
        "marienbad-nim:1:setting:theme cards\nmarienbad-nim:1:lesson:2 steps=1\n\
         marienbad-nim:1:trainer:wins level=1 streak=0 best=30 answered=5\nmarienbad-nim:1:result:5 vs=medium winner=you assisted=off",
    );
    import_file(&device, &create_sample_device().export_file());
    let tab = device.open("#/learn");
    let progress = load_progress(tab.repository(), LastMove::Wins);
    assert_eq!(
        (progress.best_streak, progress.answer_count, load_completed_steps(tab.repository()).len()),
        (30, 21, 3)
    );
    assert_eq!((tab.count_results(OpponentKind::Medium), tab.theme().to_string()), ((2, 1, 1), "cards".to_owned()));
    let file = device.export_file();
    for _ in 0..2 {
        import_file(&device, &file);
    }
    assert_eq!(
        (count_results(device.open("#/learn").repository()), device.open("#/learn").list_recent_games()),
        (count_results(tab.repository()), tab.list_recent_games())
    );
}

#[test]
fn a_game_played_on_takes_the_later_moves_and_one_that_forked_keeps_both() {
    let (here, there) = (Device::default(), Device::default());
    here.open("#/play?heaps=5-5&vs=friend");
    import_file(&there, &here.export_file());
    there.open("").take(0, 1);
    import_file(&here, &there.export_file());
    here.open("").take(1, 1);
    there.open("").take(1, 2);
    for _ in 0..2 {
        import_file(&here, &there.export_file());
    }
    let recent = here.open("").list_recent_games();
    assert!(
        recent.len() == 2
            && ["b1", "b2"]
                .iter()
                .all(|last| recent.contains(&parse_game(&format!("heaps=5-5&vs=friend&moves=a1-{last}"))))
    );
}

#[test]
fn a_file_reads_the_same_after_an_editor_or_a_mail_program() {
    let file = create_sample_device().export_file();
    let wrapped: String =
        file.as_bytes().chunks(60).map(|line| format!("> {}\r\n", String::from_utf8_lossy(line))).collect();
    let utf16: Vec<u8> = format!("\u{feff}{file}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for form in [
        format!("Hi,\n\n{wrapped}\n-- \nSent from my phone"),
        String::from_utf8_lossy(&utf16).into_owned(),
        file.replace('\n', " \r"),
    ] {
        assert_eq!(ProgressFile::parse(&form), Ok(ProgressFile::parse(&file).unwrap()));
    }
}

#[test]
fn an_invalid_file_names_its_error() {
    let file = create_sample_device().export_file();
    for length in 15..file.len() - 1 {
        assert_eq!(ProgressFile::parse(&file[..length]), Err(ImportError::Truncated), "{length}");
    }
    assert_eq!(ProgressFile::parse("name,score\nAnna,3"), Err(ImportError::NotProgressFile));
    assert_eq!(ProgressFile::parse(&file.replace("best=9", "best=99")), Err(ImportError::Corrupted));
    assert_eq!(ProgressFile::parse(&file.replace("PROGRESS-1", "PROGRESS-2")), Err(ImportError::NewerVersion));
    assert_eq!(ProgressFile::parse(&" ".repeat(MAX_FILE_BYTES + 1)), Err(ImportError::TooLarge));
}

#[test]
fn ten_years_of_results_take_a_few_records_and_still_merge_by_game() {
    let create_device = |games: std::ops::Range<u32>| {
        let result = |id| {
            format!(
                "marienbad-nim:1:result:{id} vs=easy winner={} assisted=off\n",
                ["you", "computer"][id as usize % 2]
            )
        };
        Device::from_records(&games.map(result).collect::<String>())
    };
    let (old, other) = (create_device(0..20_000), create_device(19_990..20_010));
    old.open("").run_idle_tasks();
    assert_eq!(old.list_records().len(), 2);
    assert_eq!(old.open("").count_results(OpponentKind::Easy), (10_000, 0, 10_000));
    import_file(&other, &old.export_file());
    import_file(&old, &other.export_file());
    assert_eq!(
        [&old, &other].map(|device| device.open("").count_results(OpponentKind::Easy)),
        [(10_005, 0, 10_005); 2]
    );
}

#[test]
fn a_file_from_before_the_migration_is_migrated_on_import() {
    let old = Device::from_records(include_str!("../samples/saves-1.txt"));
    let file = ProgressFile::from_repository(&Repository::new(Box::new(old.clone()))).serialize();
    let new = Device::default();
    import_file(&new, &file);
    old.open("#/learn");
    assert_eq!(new.list_records(), old.list_records());
}

#[test]
fn claims_from_two_devices_are_united() {
    let [one, other] = [0..3, 3..7].map(|sizes| {
        let device = Device::default();
        let mut tab = device.open("#/discover");
        for size in sizes {
            tab.dispatch::<DiscoveryPage>(DiscoveryAction::Select(vec![size, size]));
            tab.dispatch::<DiscoveryPage>(DiscoveryAction::SetClaim(Some(true)));
        }
        device
    });
    let mut tab = one.open("#/discover");
    tab.import_file(&other.export_file());
    assert_eq!(tab.expect_page::<DiscoveryPage>().claims.len(), 7);
}

#[test]
fn an_older_file_does_not_restore_a_lost_streak() {
    let device = Device::default();
    let mut tab = device.open("#/train");
    for _ in 0..7 {
        tab.solve_exercise(true);
        tab.advance_exercise();
    }
    let file = device.export_file();
    tab.solve_exercise(false);
    let expected = load_progress(tab.repository(), LastMove::Wins);
    tab.import_file(&file);
    assert_eq!((expected.streak, expected.best_streak), (0, 7));
    assert_eq!(load_progress(tab.repository(), LastMove::Wins), expected);
}

#[test]
fn the_daily_streak_follows_an_import() {
    let create_device = |days: &[u32]| {
        let to_record = |day| format!("marienbad-nim:1:daily:2027-01-0{day} marks=11111\n");
        Device::from_records(&days.iter().map(to_record).collect::<String>())
    };
    let mut tab = create_device(&[6]).open("#/daily?date=2027-01-06");
    let count_days = |tab: &Tab| compute_streak(&load_solved_dates(tab.repository()), "2027-01-06".parse().unwrap());
    assert_eq!(count_days(&tab), 1);
    tab.import_file(&create_device(&[4, 5]).export_file());
    assert_eq!(count_days(&tab), 3);
}

#[test]
fn an_import_that_is_not_stored_claims_no_success() {
    let file = create_sample_device().export_file();
    let device = Device::default();
    let mut tab = device.open("#/learn");
    device.exhaust_quota();
    tab.import_file(&file);
    let failure = tab.notice_text().to_owned();
    tab.import_file(&file);
    assert_eq!(tab.notice_text(), failure);
    device.restore_quota();
    tab.sync();
    tab.import_file(&file);
    assert_ne!(tab.notice_text(), failure);
    assert_eq!(device.open("#/learn").list_recent_games().len(), 3);
}

#[test]
fn a_file_with_the_hint_on_stores_no_unplayed_game() {
    let source = Device::default();
    source.open("#/learn").change_setting(SettingValue::Hint(true.into()));
    let mut tab = Device::default().open("");
    tab.import_file(&source.export_file());
    assert!(tab.env.settings().hint && !has_games(tab.repository()));
}
