/// What the pages refuse by themselves. The rules' reasons are the engine's errors.
#[derive(Debug, thiserror::Error)]
pub enum PageError {
    #[error("To value that, {0}.")]
    LacksStats(String),
    #[error("Write 1 for yes or 0 for no.")]
    NotAFlag,
    #[error("The simulator stops at 100,000 draws. Start again.")]
    TooManyDraws,
}
