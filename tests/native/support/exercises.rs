//! Answering the exercise on whichever page has one.

use nim::exercise::diagrams::{Crossing, ValueStrip, list_crossings};
use nim::exercise::{Answer, Exercise, Task};
use nim::features::classroom::discovery::{DiscoveryAction, DiscoveryPage};
use nim::features::classroom::pupil::{PupilAction, PupilPage};
use nim::features::learn::lesson_page::{LessonAction, LessonState};
use nim::features::puzzles::daily::{DailyAction, DailyPage};
use nim::features::puzzles::trainer::{TrainerAction, TrainerPage};
use nim_game::Side;
use nim_solver::Verdict;

use super::Tab;

impl Tab {
    pub fn exercise(&self) -> Option<&Exercise> {
        (self.get_page::<LessonState>().map(|page| &page.exercise))
            .or(self.get_page::<TrainerPage>().map(|page| &page.exercise))
            .or(self.get_page::<DailyPage>().and_then(|page| page.exercise.as_ref()))
            .or(self.get_page::<PupilPage>().and_then(|page| page.exercise.as_ref()))
            .or(self.get_page::<DiscoveryPage>().and_then(|page| page.exercise.as_ref()))
    }

    pub fn submit_answer(&mut self, answer: Answer) {
        self.dispatch_if_open::<LessonState>(LessonAction::Answer(answer));
        self.dispatch_if_open::<TrainerPage>(TrainerAction::Answer(answer));
        self.dispatch_if_open::<DailyPage>(DailyAction::Answer(answer));
        self.dispatch_if_open::<PupilPage>(PupilAction::Answer(answer));
        self.dispatch_if_open::<DiscoveryPage>(DiscoveryAction::Answer(answer));
    }

    /// Presses the button after an exercise's feedback.
    pub fn advance_exercise(&mut self) {
        self.dispatch_if_open::<LessonState>(LessonAction::Continue);
        self.dispatch_if_open::<TrainerPage>(TrainerAction::Continue);
        self.dispatch_if_open::<DailyPage>(DailyAction::Continue);
        self.dispatch_if_open::<PupilPage>(PupilAction::Continue);
    }

    /// Answers correctly, except that it chooses the wrong side if `is_correct` is false.
    pub fn solve_exercise(&mut self, is_correct: bool) {
        while let Some(exercise) = self.exercise().filter(|exercise| exercise.outcome.is_none()) {
            match exercise.pending_computer_turn() {
                Some(_) => self.play_computer_move(),
                None => self.submit_answer(find_answer(exercise, is_correct)),
            }
        }
        assert_eq!(self.exercise().unwrap().outcome.unwrap().is_correct, is_correct);
    }
}

fn find_answer(exercise: &Exercise, is_side_correct: bool) -> Answer {
    let board = exercise.game.board();
    let is_lost = board.position().verdict() == Verdict::Loss;
    let heaps = board.sizes();
    match exercise.task {
        Task::Side | Task::ChooseAndWin => {
            Answer::Starts(if is_lost == is_side_correct { Side::Two } else { Side::One })
        }
        Task::Value => {
            let successors = ValueStrip::from_game(&exercise.game).successors;
            Answer::Value((0..).find(|value| successors.iter().all(|(_, reached)| reached != value)).unwrap())
        }
        Task::Uncrossed => Answer::Square(
            list_crossings(heaps[0]).into_iter().find(|(_, crossing)| *crossing == Crossing::Free).unwrap().0,
        ),
        Task::Label => Answer::IsFavourable(heaps[0].is_multiple_of(3)),
        Task::Column(column) => {
            let one_count: u64 = heaps.iter().map(|size| size >> column & 1).sum();
            Answer::IsOdd(!one_count.is_multiple_of(board.position().move_rule().heaps as u64 + 1))
        }
        Task::Bundle if exercise.selected_bundles == heaps[0] => Answer::CheckBundles,
        Task::Bundle => Answer::Toggle((exercise.selected_bundles ^ heaps[0]).ilog2()),
        Task::FindMove | Task::WinningMove => board.find_winning_move().map_or(Answer::NoWinningMove, Answer::Move),
        Task::Win | Task::PlayOut => Answer::Move(
            board.find_winning_move().unwrap_or_else(|| board.to_objects(&board.position().moves().next().unwrap())),
        ),
    }
}
