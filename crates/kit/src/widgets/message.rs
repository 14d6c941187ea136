//! Any error, on its way to the player.

use std::{error::Error, fmt};

/// What an error says. Views take this, so that they can show errors of any type.
#[derive(Debug, Clone, PartialEq)]
pub struct Message(String);

impl<E: Error> From<E> for Message {
    fn from(error: E) -> Self {
        Self(error.to_string())
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
