pub use super::neutral::Neutral as Air;
