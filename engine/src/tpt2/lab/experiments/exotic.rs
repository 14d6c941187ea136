pub use super::neutral::Neutral as Exotic;
