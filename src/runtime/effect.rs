//! What a reducer asks of the browser.

use std::time::Duration;

use crate::i18n::Localized;
use crate::platform::sound::Sound;
use crate::url::Location;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SideEffect {
    /// Opens a location. It gets a new history entry if it is on another page.
    Navigate(Location),
    /// Gives the page's current URL a new history entry, so that Back restores the previous one.
    PushHistoryEntry,
    ShowNotice(Localized<String>),
    ClearNotice,
    /// Ignored while sound is off.
    PlaySound(Sound),
    /// Replaces any pending timer with one that calls `Session::play_computer_move`.
    StartComputerTimer(Duration),
    CancelComputerTimer,
    RequestPersistentStorage,
    /// Prunes old games and compacts results, once that code has loaded.
    CleanUpStorage,
    /// A reload would lose nothing at this point, so a newer release may start.
    ReloadIfOutdated,
}

pub type Effects = Vec<SideEffect>;
