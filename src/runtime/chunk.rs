//! Code that is downloaded on demand. site/ splits the module at each `#[wasm_split]` function.

use std::pin::Pin;
use std::sync::OnceLock;

use wasm_split_helpers::SplitLoaderError;

pub type LoadFuture<T> = Pin<Box<dyn Future<Output = Result<T, SplitLoaderError>>>>;

/// The entry point of a chunk. `T` holds pointers to the functions in it.
pub struct Chunk<T> {
    name: &'static str,
    load: fn() -> LoadFuture<T>,
    exports: OnceLock<T>,
}

impl<T> Chunk<T> {
    /// `name` is the module name in the `#[wasm_split]` attribute of the function that `load` calls.
    pub const fn new(name: &'static str, load: fn() -> LoadFuture<T>) -> Self {
        Self { name, load, exports: OnceLock::new() }
    }

    /// Returns `None` until the chunk has loaded.
    pub fn get(&self) -> Option<&T> {
        self.exports.get()
    }

    /// After an error, another call tries again.
    pub async fn load_exports(&self) -> Result<&T, SplitLoaderError> {
        let exports = (self.load)().await?;
        Ok(self.exports.get_or_init(|| exports))
    }
}

/// A [`Chunk`] of any type.
pub trait Loadable: Sync {
    fn name(&self) -> &'static str;

    fn is_loaded(&self) -> bool;

    /// After an error, another call tries again.
    fn load(&'static self) -> LoadFuture<()>;
}

impl<T: Send + Sync> Loadable for Chunk<T> {
    fn name(&self) -> &'static str {
        self.name
    }

    fn is_loaded(&self) -> bool {
        self.get().is_some()
    }

    fn load(&'static self) -> LoadFuture<()> {
        Box::pin(async move { self.load_exports().await.map(drop) })
    }
}
