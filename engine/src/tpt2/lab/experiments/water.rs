pub use super::neutral::Neutral as Water;
