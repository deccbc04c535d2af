//! Runs pages. A [`Session`] applies actions to the open page and returns side effects, in plain Rust.
//! The [`Runtime`] holds the session in a signal and performs those effects in the browser.

mod chunk;
mod effect;
mod env;
mod feature;
mod handle;
mod memo;
mod page;
mod session;

pub use chunk::{Chunk, LoadFuture, Loadable};
pub use effect::{Effects, SideEffect};
pub use env::{Env, Visit};
pub use feature::{Feature, MergeRule, OpenResult, Opened};
pub use handle::{AppHooks, Dialog, Runtime, use_phrases, use_runtime, use_text};
pub use memo::{create_memo, create_recursive_memo, unsubscribe_on_cleanup};
pub use page::{Page, PageState, PageView, Reducer, Shortcut};
pub use session::Session;
