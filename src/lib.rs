//! Nim in the browser. docs/architecture.md gives the import rules, and tests/native/imports.rs enforces them.

pub mod app;
pub mod components;
pub mod exercise;
pub mod features;
pub mod i18n;
pub mod platform;
pub mod play;
pub mod runtime;
pub mod settings;
pub mod storage;
pub mod url;

pub use app::{mount, prerender};
