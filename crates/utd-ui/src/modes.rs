//! Difficulties, and the Virtual Realm.

use leptos::prelude::*;
use towerwright_engine::utd::{Fight, RelicRarity};
use towerwright_kit::{Codec, titled};

use crate::{calculator::Calculator, charts::by_wave, pages, roster::Roster};

#[component]
pub fn ModesPage() -> impl IntoView {
    let calculator = Calculator::new();
    let roster = Roster::new(calculator, false);
    let rarity = calculator
        .inputs
        .question("rarity", "Rarity of relic", Codec::named(), |_| RelicRarity::Mythic);
    let report = Memo::new(move |_| Ok(rarity.get().where_to_farm()));
    let realm = move || {
        let realm = calculator.rules.read().virtual_realm(&roster.team(), &Fight::default())?;
        let detail = view! {
            {realm.curves[0].1.windows(2).any(|pair| pair[0] != pair[1]).then(|| by_wave("DPS", &realm))}
            <p class="muted remark">{calculator.link(pages::ECONOMY, "See what a second farm brings")}</p>
        };
        Ok((roster.marked(realm.report), detail.into_any()))
    };
    let fields = vec![titled("What you want", "", vec![rarity.select()])];
    let more = vec![calculator.panel("The Virtual Realm", vec![roster.notice()], Box::new(realm))];
    calculator.page(report, |report| report, |_| ().into_any(), fields, more)
}
