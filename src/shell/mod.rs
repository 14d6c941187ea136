//! What surrounds every page: addresses, navigation, notices, and the pages that belong to no game.

mod address;
mod data;
mod home;
mod inputs;
mod layout;
mod lazy;
mod route;
mod router;
mod saving;
mod toast;

pub use inputs::{Codec, Inputs, Param};
pub use layout::App;
pub use route::Route;
pub use router::Router;
pub use toast::Toasts;
