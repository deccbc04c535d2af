use std::ops::Deref;
use std::task::{Context, Poll, Waker};

use nim::app::LoadingPage;
use nim::app::router::{load_merge_rules, open_location};
use nim::exercise::Answer;
use nim::features::backup::file::ProgressFile;
use nim::features::backup::import::{erase_all, import_file};
use nim::features::journey::level_page::{LevelAction, LevelPage};
use nim::play::controller::{GameAction, GameController};
use nim::play::free_play::{FreePlay, PlayAction, resume_game, start_game};
use nim::play::records::{
    GameId, SavedGame, clean_up_storage, compute_score, count_results, list_recent_games, load_game,
};
use nim::runtime::{Effects, Env, LoadFuture, PageState, Reducer, Session, SideEffect};
use nim::settings::SettingValue;
use nim::storage::Repository;
use nim::url::Location;
use nim_game::{BySide, GameState, ObjectSet, OpponentKind};

use super::{Device, select_last};

/// A session, with a stand-in for the browser's side of each effect.
pub struct Tab {
    session: Session,
    device: Device,
    /// The number of history entries that effects have added.
    pub pushed_entry_count: usize,
}

/// Outside the browser every chunk is linked in, so loading one never waits.
fn complete_load<T>(mut future: LoadFuture<T>) -> T {
    let Poll::Ready(Ok(value)) = future.as_mut().poll(&mut Context::from_waker(Waker::noop())) else {
        panic!("the load failed")
    };
    value
}

impl Deref for Tab {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}

impl Tab {
    pub(super) fn new(session: Session, device: Device) -> Self {
        Self { session, device, pushed_entry_count: 0 }
    }

    pub fn update(&mut self, change: impl FnOnce(&mut Session) -> Effects) {
        self.session.env.now = self.device.advance_clock();
        for effect in change(&mut self.session) {
            match effect {
                SideEffect::Navigate(location) => {
                    self.pushed_entry_count += usize::from(self.is_other_page(&location));
                    self.open_location(&location);
                }
                SideEffect::PushHistoryEntry => self.pushed_entry_count += 1,
                SideEffect::ShowNotice(notice) => self.session.notice = Some(notice),
                SideEffect::ClearNotice => self.session.notice = None,
                SideEffect::CleanUpStorage => self.run_idle_tasks(),
                _ => {}
            }
        }
    }

    pub fn open_location(&mut self, location: &Location) {
        self.update(|session| open_location(session, location));
        if let Some(LoadingPage { location, chunk: Some(chunk) }) = self.get_page::<LoadingPage>().cloned() {
            complete_load(chunk.load());
            self.open_location(&location);
        }
    }

    /// Opens a link in this tab, and returns the history entry that it leaves.
    pub fn follow(&mut self, url: &str) -> Location {
        let previous = self.to_location().unwrap_or_default();
        self.open_location(&Location { url: url.to_owned(), state: None });
        previous
    }

    pub fn reload(&mut self) {
        *self = self.device.open_location(&self.to_location().unwrap());
    }

    pub fn dispatch<R: Reducer>(&mut self, action: R::Action) {
        self.update(|session| session.dispatch::<R>(action));
    }

    pub fn run_command(&mut self, command: impl FnOnce(&mut Env) -> Effects) {
        self.update(|session| session.run_command(command));
    }

    pub fn run_idle_tasks(&mut self) {
        self.run_command(|env| {
            clean_up_storage(&mut env.repository);
            Effects::new()
        });
    }

    /// Delivers a `storage` event.
    pub fn sync(&mut self) {
        self.update(Session::sync);
    }

    pub fn change_setting(&mut self, value: SettingValue) {
        self.run_command(|env| {
            env.change_setting(value);
            Effects::new()
        });
    }

    pub fn import_file(&mut self, text: &str) {
        let file = ProgressFile::parse(text).unwrap();
        self.run_command(|env| import_file(&file, &complete_load(load_merge_rules()), env));
    }

    pub fn erase_all(&mut self) {
        self.run_command(erase_all);
    }

    pub fn url(&self) -> String {
        self.to_location().unwrap().url
    }

    pub fn repository(&self) -> &Repository {
        &self.env.repository
    }

    /// Panics unless the open page is a `T`.
    pub fn expect_page<T: PageState>(&self) -> &T {
        self.get_page()
            .unwrap_or_else(|| panic!("the page at {:?} is no {}", self.to_location(), std::any::type_name::<T>()))
    }

    pub fn notice_text(&self) -> &str {
        self.notice.as_ref().map_or("", |notice| &notice.en)
    }

    /// The game of free play or of a journey level.
    pub fn controller(&self) -> Option<&GameController> {
        self.get_page::<FreePlay>()
            .map(|page| &page.controller)
            .or(self.get_page::<LevelPage>().map(|page| &page.controller))
    }

    pub fn saved(&self) -> &SavedGame {
        &self.controller().expect("the page has a game").saved
    }

    /// The game on the board, on any page.
    pub fn game(&self) -> &GameState {
        self.exercise().map_or_else(|| &self.saved().game, |exercise| &exercise.game)
    }

    pub fn apply(&mut self, action: GameAction) {
        self.dispatch::<FreePlay>(PlayAction::Game(action));
        self.dispatch_if_open::<LevelPage>(LevelAction::Game(action));
    }

    pub(super) fn dispatch_if_open<R: Reducer>(&mut self, action: R::Action) {
        if self.get_page::<R>().is_some() {
            self.dispatch::<R>(action);
        }
    }

    pub fn play_move(&mut self, taken: ObjectSet) {
        if self.controller().is_some() {
            self.apply(GameAction::Move(taken))
        } else {
            self.submit_answer(Answer::Move(taken))
        }
    }

    pub fn take(&mut self, heap: usize, count: usize) {
        self.play_move(select_last(self.game(), heap, count));
    }

    /// Fires the computer's timer.
    pub fn play_computer_move(&mut self) {
        self.update(Session::play_computer_move);
    }

    pub fn start_game(&mut self, game: GameState) {
        self.run_command(|env| start_game(game, env));
    }

    pub fn resume_game(&mut self, id: &GameId) {
        self.update(|session| resume_game(id, session));
    }

    pub fn restart(&mut self) {
        self.dispatch_if_open::<FreePlay>(PlayAction::Restart(self.game().setup().first));
        self.dispatch_if_open::<LevelPage>(LevelAction::Restart);
    }

    /// Presses Send move, and returns the link.
    pub fn send_move(&mut self) -> String {
        self.dispatch::<FreePlay>(PlayAction::MarkSent);
        self.game().to_url().to_string()
    }

    /// Returns the number of wins, of assisted wins and of losses against `opponent`.
    pub fn count_results(&self, opponent: OpponentKind) -> (u64, u64, u64) {
        let tally = count_results(self.repository()).by_opponent.remove(&opponent).unwrap_or_default();
        (tally.won, tally.assisted, tally.lost)
    }

    pub fn compute_score(&self) -> BySide<u64> {
        compute_score(self.repository(), self.game())
    }

    pub fn list_recent_games(&self) -> Vec<GameState> {
        list_recent_games(self.repository())
            .iter()
            .filter_map(|id| load_game(self.repository(), id))
            .map(|saved| saved.game)
            .collect()
    }
}
