use towerwright_engine::tower::{BadReport, ExportError, LineError, PullError};

/// What the pages refuse by themselves. The rules' reasons are the engine's errors.
#[derive(Debug, thiserror::Error)]
pub enum PageError {
    #[error("Nothing in this could be read. {0}")]
    NoGoodReport(BadReport),
    #[error("Nothing in this could be read. {0}")]
    NoGoodPull(LineError<PullError>),
    #[error(
        "This is no backup, inventory sheet, battle report or pull log. {}",
        ExportError::NotAnExport
    )]
    UnknownFormat,
    #[error("To value that, {0}.")]
    LacksStats(String),
    #[error("Write 1 for yes or 0 for no.")]
    NotAFlag,
    #[error("The simulator stops at 100,000 draws. Start again.")]
    TooManyDraws,
}
