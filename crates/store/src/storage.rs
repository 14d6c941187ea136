//! Where texts are kept between visits: localStorage in a browser, and a map in tests.

#[derive(Debug, Clone, Copy, PartialEq, thiserror::Error)]
pub enum StorageError {
    #[error(
        "This browser blocks storage, so what you enter will be gone when you close the tab. Back it up \
         to a file before you do."
    )]
    Blocked,
    #[error(
        "This browser's storage is full, so your latest changes are not saved. Back them up, and then \
         delete a kept copy, or a profile and its copy, under Your data."
    )]
    Full,
}

/// Other tabs may change it between any two calls.
pub trait Storage {
    fn keys(&self) -> Result<Vec<String>, StorageError>;

    fn get(&self, key: &str) -> Result<Option<String>, StorageError>;

    fn set(&self, key: &str, text: &str) -> Result<(), StorageError>;

    fn remove(&self, key: &str) -> Result<(), StorageError>;

    /// Whether this tab may write now, as tabs write in turn. If not, it asks for a turn, and
    /// [`Saves::refresh`](crate::Saves::refresh) must be called when that comes.
    fn take_turn(&self) -> bool;
}
