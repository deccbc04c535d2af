//! Prints the largest class for the page benchmark: a set's URL, then a line with each pupil's submission.

use nim::exercise::Answer;
use nim::features::classroom::results::RESULTS_PATH;
use nim::features::classroom::submission::{Submission, SubmissionCodec};
use nim_game::url::UrlBuilder;
use nim_game::{ClassSet, Drill, Level, MAX_SET_SIZE, Side, Variant, generate_balanced_positions};
use nim_solver::{LastMove, Rng};
use strum::VariantArray;

const PUPIL_COUNT: u32 = 300;

fn main() {
    let mut rng = Rng::with_seed(1);
    let positions = generate_balanced_positions(&Variant::Nim, Level::Triples, LastMove::Wins, MAX_SET_SIZE, &mut rng);
    let set = ClassSet { title: None, drill: Drill::Side, variant: Variant::Nim, last: LastMove::Wins, positions };
    println!("{}", UrlBuilder::new(RESULTS_PATH).with_set(&set, Drill::Move));
    let codec = SubmissionCodec::new(set);
    for pupil in 0..PUPIL_COUNT {
        let answers = codec.questions.iter().map(|_| Answer::Starts(Side::VARIANTS[rng.usize(..2)])).collect();
        println!("Pupil {pupil}: {}", codec.encode(&Submission { pupil, name: None, answers }));
    }
}
