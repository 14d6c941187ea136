//! Difficulties, and the Virtual Realm.

use leptos::prelude::*;
use towerwright_engine::utd::{Fight, RelicRarity};
use towerwright_kit::{Codec, PageParts};

use crate::{calculator::Calculator, charts::by_wave, pages, roster::Roster};

#[component]
pub fn ModesPage() -> impl IntoView {
    let calculator = Calculator::new();
    let roster = Roster::new(calculator, false);
    let rarity = calculator
        .inputs
        .question("rarity", "Rarity of relic", Codec::named(), |_| RelicRarity::Mythic);

    let realm = move || {
        let realm = calculator.rules.read().virtual_realm(&roster.team(), &Fight::default())?;
        let is_changing = realm.curves[0].1.windows(2).any(|pair| pair[0] != pair[1]);
        let chart = by_wave("DPS", &realm).filter(|_| is_changing);
        let next = view! { <p class="muted remark">{calculator.link(pages::ECONOMY, "See what a second farm brings")}</p> };
        Ok(roster.marked(realm.report).action(next).charts(chart))
    };
    let more = vec![calculator.panel("The Virtual Realm", vec![roster.first_steps()], realm)];
    let answer = move || Ok(rarity.get().where_to_farm().into());
    calculator
        .page(answer, PageParts { controls: vec![rarity.select()], more, ..PageParts::default() })
}
