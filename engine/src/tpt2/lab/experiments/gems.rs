pub use super::neutral::Neutral as Gems;
