//! Views that several features use, with the plain state behind them. None knows a page.

pub mod art;
pub mod board;
pub mod controls;
pub mod dialog;
pub mod error_page;
pub mod focus;
pub mod grid;
pub mod keyboard;
pub mod lazy;
pub mod reactive;
pub mod rules_form;
pub mod share;
pub mod stage;
pub mod text;
