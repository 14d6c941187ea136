pub use super::neutral::Neutral as Light;
