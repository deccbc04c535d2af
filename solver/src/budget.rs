//! The limit on tabulation, shared by all the rules of a position.

use crate::{Grundy, SetupError};

const MAX_CUSTOM_STEPS: u64 = 1 << 32;

/// The tabulation work that remains available to one position.
pub(crate) struct Budget {
    /// Every table entry costs at least one table step, so this also bounds the total memory.
    table_steps: usize,
    /// Bounds the time spent on the options of custom games.
    custom_steps: u64,
}

impl Budget {
    pub fn new() -> Self {
        Self { table_steps: Grundy::MAX_STEPS, custom_steps: MAX_CUSTOM_STEPS }
    }

    pub fn table_steps(&self) -> usize {
        self.table_steps
    }

    pub fn spend_table_steps(&mut self, step_count: usize) -> Result<(), SetupError> {
        self.table_steps = self.table_steps.checked_sub(step_count).ok_or(SetupError::TableTooLarge)?;
        Ok(())
    }

    pub fn spend_custom_steps(&mut self, step_count: u64) -> Result<(), SetupError> {
        self.custom_steps = self.custom_steps.checked_sub(step_count).ok_or(SetupError::TableTooLarge)?;
        Ok(())
    }
}
