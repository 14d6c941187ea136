//! What the equipped modules add up to.
