//! The teacher's page: the plan of a lesson, and the saved sets and worksheets.

mod stages;
mod view;

use nim_game::url::{Key, UrlBuilder};
use strum::VariantArray;

use super::saved::{SavedSet, list_saved_sets};
use crate::runtime::{Effects, Env, OpenResult, Opened, PageState, Reducer};
use crate::url::Request;

pub use stages::{PlanStage, Topic};

const TEACH_PATH: &str = "teach";
const TOPIC_KEY: Key = Key("topic");

#[derive(Clone, Debug)]
pub enum TeacherAction {
    SetTopic(Topic),
    DeleteSet(SavedSet),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TeacherPageState {
    pub topic: Topic,
    pub saved_sets: Vec<SavedSet>,
}

pub(super) fn open_page(request: &mut Request, env: &mut Env) -> OpenResult {
    let topic = request.parse_params(|query| query.take_one_of(TOPIC_KEY, Topic::VARIANTS))?.unwrap_or_default();
    Ok(Opened::new(TeacherPageState { topic, saved_sets: list_saved_sets(&env.repository) }))
}

impl Reducer for TeacherPageState {
    type Action = TeacherAction;

    fn reduce(&mut self, action: TeacherAction, env: &mut Env) -> Effects {
        match action {
            TeacherAction::SetTopic(topic) => self.topic = topic,
            TeacherAction::DeleteSet(saved) => saved.delete(&mut env.repository),
        }
        self.sync(env)
    }
}

impl PageState for TeacherPageState {
    fn to_url(&self) -> Option<UrlBuilder> {
        Some(UrlBuilder::new(TEACH_PATH).with_non_default(TOPIC_KEY, self.topic, Topic::default()))
    }

    fn sync(&mut self, env: &mut Env) -> Effects {
        self.saved_sets = list_saved_sets(&env.repository);
        Effects::new()
    }
}
