pub use super::neutral::Neutral as Universal;
