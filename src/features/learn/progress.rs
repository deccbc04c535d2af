//! The completed steps: their records, and the page that lists them.

use std::collections::BTreeSet;

use nim_game::url::UrlBuilder;
use strum::VariantArray;

use super::create_learn_url;
use super::lessons::Lesson;
use super::steps::Step;
use crate::runtime::{Effects, Env, PageState};
use crate::storage::{Fields, Repository};

const STEP_PREFIX: &str = "step:";

pub fn load_completed_steps(repository: &Repository) -> BTreeSet<Step> {
    Step::VARIANTS.iter().copied().filter(|step| repository.get(&format!("{STEP_PREFIX}{step}")).is_some()).collect()
}

pub fn save_completed_step(repository: &mut Repository, step: Step) {
    repository.write_progress(&format!("{STEP_PREFIX}{step}"), Fields::default().with_bool("done", true), &|_| true);
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LessonList {
    pub completed_steps: BTreeSet<Step>,
}

impl LessonList {
    pub fn load(repository: &Repository) -> Self {
        Self { completed_steps: load_completed_steps(repository) }
    }

    pub fn count_completed(&self, lesson: Lesson) -> usize {
        lesson.list_steps().iter().filter(|step| self.completed_steps.contains(step)).count()
    }

    /// Returns the first lesson that has an incomplete step.
    pub fn find_next_lesson(&self) -> Option<Lesson> {
        Step::VARIANTS.iter().find(|step| !self.completed_steps.contains(step)).map(|step| step.lesson())
    }
}

impl PageState for LessonList {
    fn to_url(&self) -> Option<UrlBuilder> {
        Some(create_learn_url(None))
    }

    fn sync(&mut self, env: &mut Env) -> Effects {
        *self = Self::load(&env.repository);
        Effects::new()
    }
}
