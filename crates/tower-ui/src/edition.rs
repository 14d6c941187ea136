//! The choice of edition, for Your data.

use leptos::prelude::*;
use towerwright_kit::Inputs;

use crate::facts;

#[component]
pub fn EditionSetting() -> impl IntoView {
    let edition = Inputs::default().fact(|| facts::edition().labelled("Edition of The Tower"));
    view! {
        {edition.select()}
        <p class="muted">
            "Live is the game as of v29.2. Classic is the game in its days of 16 epics, with "
            "levels up to 200 that belong to each module. Switching loses nothing."
        </p>
    }
}
