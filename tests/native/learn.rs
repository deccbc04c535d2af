//! The lessons, the feedback of exercises, and the map.

use itertools::Itertools;
use nim::exercise::{Answer, Exercise, Feedback, Task};
use nim::features::learn::lesson_page::LessonState;
use nim::features::learn::lessons::Lesson;
use nim::features::learn::map_page::MapPage;
use nim::features::learn::progress::LessonList;
use nim::features::learn::steps::Step;
use nim_game::{HeapId, ObjectSet, Side};
use strum::VariantArray;

use crate::support::{Device, Tab, parse_game};

fn get_step(tab: &Tab) -> Step {
    tab.expect_page::<LessonState>().step
}

#[test]
fn the_whole_course_can_be_passed_and_is_stored() {
    let device = Device::default();
    let mut tab = device.open("#/learn?lesson=1");
    for &step in Step::VARIANTS {
        if step == Step::NumberOne {
            assert_eq!(tab.url(), "#/strategy");
            tab.follow("#/learn?lesson=9");
        }
        assert_eq!(get_step(&tab), step);
        tab.solve_exercise(true);
        tab.advance_exercise();
    }
    for tab in [tab, device.open("#/learn")] {
        assert_eq!(tab.expect_page::<LessonList>().completed_steps, Step::VARIANTS.iter().copied().collect());
    }
    assert_eq!(Lesson::VARIANTS.iter().flat_map(|lesson| lesson.list_steps()).collect_vec(), Step::VARIANTS);
    assert!(Lesson::VARIANTS.iter().all(|lesson| !lesson.list_steps().is_empty()));
}

#[test]
fn a_lesson_resumes_at_its_first_open_step_and_repeats_a_missed_one() {
    let mut tab = Device::default().open("#/learn?lesson=7");
    tab.solve_exercise(true);
    tab.reload();
    tab.solve_exercise(false);
    tab.advance_exercise();
    assert_eq!((get_step(&tab), tab.exercise().unwrap().outcome), (Step::ThreeSingles, None));
}

#[test]
fn finishing_a_lesson_resumes_the_next_at_its_first_open_step() {
    let mut tab = Device::from_records("marienbad-nim:1:lesson:1 steps=2\nmarienbad-nim:1:lesson:2 steps=3")
        .open("#/learn?lesson=1");
    tab.solve_exercise(true);
    tab.advance_exercise();
    assert_eq!(get_step(&tab), Step::LeaveThree);
}

#[test]
fn a_wrong_side_in_a_lesson_is_played_out() {
    let mut tab = Device::default().open("#/learn?lesson=8");
    tab.submit_answer(Answer::Starts(Side::One));
    assert!(tab.exercise().is_some_and(|exercise| exercise.is_live() && exercise.is_playing_out));
    tab.solve_exercise(false);
}

#[test]
fn an_incorrect_answer_comes_with_its_refutation() {
    let get_feedback = |task, params, count| {
        let mut exercise = Exercise::new(task, parse_game(params));
        exercise.submit_answer(Answer::Move(ObjectSet::from_span(HeapId(0), 0..count)));
        exercise.play_computer_move();
        exercise.outcome.filter(|outcome| !outcome.is_correct).map(|outcome| outcome.feedback)
    };
    let select = |heap, span| ObjectSet::from_span(HeapId(heap), span);
    assert_eq!(
        get_feedback(Task::FindMove, "heaps=1-2", 1),
        Some(Feedback::BadMove { reply: Some(select(1, 0..2)), better: Some(select(1, 1..2)) })
    );
    assert_eq!(
        get_feedback(Task::FindMove, "heaps=2&last=loses", 2),
        Some(Feedback::BadMove { reply: None, better: Some(select(0, 1..2)) })
    );
    assert_eq!(get_feedback(Task::Win, "heaps=1-2&vs=perfect", 1), Some(Feedback::Mistake(select(1, 1..2))));
    assert_eq!(get_feedback(Task::Win, "heaps=1-1&vs=perfect", 1), Some(Feedback::WrongSide));
}

#[test]
fn the_map_follows_the_rule() {
    let list_squares = |params: &str| {
        let favourable =
            Device::default().open(&format!("#/map?{params}")).expect_page::<MapPage>().0.list_favourable();
        favourable.into_iter().map(|square| (square.row, square.column)).take(4).collect_vec()
    };
    assert_eq!(list_squares("third=5"), [(0, 5), (1, 4), (2, 7), (3, 6)]);
    assert_eq!(list_squares("last=loses"), [(0, 1), (1, 0), (2, 2), (3, 3)]);
    assert_eq!(list_squares("max=3"), [(0, 0), (0, 4), (0, 8), (0, 12)]);
    assert_eq!(list_squares("game=wythoff"), [(0, 0), (1, 2), (2, 1), (3, 5)]);
}
