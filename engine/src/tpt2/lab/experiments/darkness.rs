pub use super::neutral::Neutral as Darkness;
