pub use super::neutral::Neutral as Fire;
