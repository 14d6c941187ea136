pub use super::neutral::draw;
