use super::BackupText;
use crate::features::backup::file::ImportError;

pub(super) const BACKUP: BackupText = BackupText {
    title: "Your progress",
    note: "It is kept in this browser only, and some browsers forget it after a week away. A file keeps it safe, and loads on any device.",
    save_file: "Save to a file",
    load_file: "Load a file",
    loaded: "The file’s progress has been added to yours.",
    not_saved: "The file was read, but this browser’s storage is full or blocked. Its progress lasts only until this page closes.",
    import_error: |error| match error {
        ImportError::TooLarge => "This file is too large to be saved progress: the limit is 10 MB.",
        ImportError::Unreadable => "The browser could not read this file.",
        ImportError::NotProgressFile => "This is not a file of Nim progress. Choose one made with “Save to a file”.",
        ImportError::NewerVersion => "This file comes from a newer version of the game. Reload the page and try again.",
        ImportError::Truncated => "This file is cut short: its end is missing.",
        ImportError::Corrupted => "This file has been changed or damaged since it was saved.",
    },
    nothing_changed: "Nothing was loaded.",
    erase: "Erase my data",
    erase_question: "Erase all games, results, progress and settings on this device?",
    erase_confirm: "Erase everything",
    erased: "Everything has been erased.",
};
