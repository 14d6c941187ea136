pub use super::neutral::Neutral as Electricity;
