pub use super::neutral::Neutral as Earth;
