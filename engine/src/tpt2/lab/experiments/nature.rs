pub use super::neutral::Neutral as Nature;
