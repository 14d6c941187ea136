//! Why a notebook cannot be read or changed.

use super::{Species, mutation::LONGEST_NAME};
use crate::tpt2::lab::Slug;

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum NotebookError {
    #[error("“{0}” is no entry of a notebook.")]
    BadEntry(String),
    #[error("A mutation needs a name of up to {LONGEST_NAME} characters.")]
    BadName,
    #[error("A tile has only 8 neighbours to be hot or cold.")]
    TooManyNeighbours,
    #[error(
        "Neighbouring plants take up to five counts, like 2 0 1, that add up to at most {most}."
    )]
    BadNeighbourCounts { most: usize },
    #[error(
        "Plants in the garden take up to five counts, like 2 0 1, that add up to at most {most}."
    )]
    BadGardenCounts { most: usize },
    #[error(
        "A pattern is up to 5 rows of 5 signs, like .1./1*1/.1. with one * for the plant itself. The \
         other signs are 0 to 5, h, c, n and a dot."
    )]
    BadPattern,
    #[error("The notebook holds at most {most} mutations.")]
    Full { most: usize },
    #[error("The notebook has a {} called “{name}” already.", .species.slug())]
    Duplicate { species: Species, name: String },
    #[error("The notebook has no such entry.")]
    NoSuchEntry,
}
