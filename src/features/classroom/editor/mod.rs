//! The editor of a set. Its URL holds the whole set, so a reload loses nothing.

mod view;

use nim_game::url::UrlBuilder;
use nim_game::{ClassSet, DEFAULT_SET_SIZE, Drill, Level, MAX_SET_SIZE, Name, Variant};
use nim_solver::LastMove;

use crate::runtime::{Effects, Env, OpenResult, Opened, PageState, Reducer};
use crate::url::Request;

pub(super) const EDITOR_PATH: &str = "set";

#[derive(Clone, Debug)]
pub enum EditorAction {
    SetTitle(Option<Name>),
    SetDrill(Drill),
    /// Keeps the positions if all are valid under the new rules, and otherwise generates new ones.
    SetRules(Variant, LastMove),
    AddPosition,
    SetPosition {
        index: usize,
        heaps: Vec<u64>,
    },
    SwapWithNext {
        index: usize,
    },
    RemovePosition {
        index: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetEditor(pub ClassSet);

pub(super) fn open_page(request: &mut Request, env: &mut Env) -> OpenResult {
    let mut set = request.parse_params(|query| ClassSet::from_query(query, Drill::Move))?;
    if set.positions.is_empty() {
        set.positions = set.generate_positions(Level::Marienbad, DEFAULT_SET_SIZE, &mut env.rng);
    }
    Ok(Opened::new(SetEditor(set)))
}

pub fn create_editor_url(set: &ClassSet) -> UrlBuilder {
    UrlBuilder::new(EDITOR_PATH).with_set(set, Drill::Move)
}

impl Reducer for SetEditor {
    type Action = EditorAction;

    fn reduce(&mut self, action: EditorAction, env: &mut Env) -> Effects {
        let set = &mut self.0;
        let count = set.positions.len();
        match action {
            EditorAction::SetTitle(title) => set.title = title,
            EditorAction::SetDrill(drill) => set.drill = drill,
            EditorAction::SetRules(variant, last) => {
                set.variant = variant;
                set.last = last;
                if set.create_games().len() < count {
                    set.positions = set.generate_positions(Level::Marienbad, count, &mut env.rng);
                }
            }
            EditorAction::AddPosition if count < MAX_SET_SIZE => {
                let candidates = set.generate_positions(Level::Marienbad, count + 1, &mut env.rng);
                let unused = candidates.into_iter().find(|heaps| !set.positions.contains(heaps));
                set.positions.extend(unused);
            }
            EditorAction::SetPosition { index, heaps } if index < count && set.create_game(&heaps).is_ok() => {
                set.positions[index] = heaps;
            }
            EditorAction::SwapWithNext { index } if index + 1 < count => set.positions.swap(index, index + 1),
            EditorAction::RemovePosition { index } if index < count && count > 1 => _ = set.positions.remove(index),
            _ => {}
        }
        Effects::new()
    }
}

impl PageState for SetEditor {
    fn to_url(&self) -> Option<UrlBuilder> {
        Some(create_editor_url(&self.0))
    }
}
