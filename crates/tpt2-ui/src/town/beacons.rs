//! What a beacon's tiers cost, by either of the published formulas.

use leptos::prelude::*;
use towerwright_engine::tpt2::{
    Account,
    costs::Growth,
    town::{Beacon, BeaconCost, Ledger, Town, TownError},
};
use towerwright_kit::{Caveats, Codec, Explanation, Inputs, NamedSelect, figure, hint, sentence};

use super::panel;
use crate::short;

pub fn view(inputs: Inputs<Account>, town: Memo<Town>, ledger: Memo<Ledger>) -> AnyView {
    let beacon = inputs.free("beacon", Codec::named(), |_| Beacon::Power);
    let from = inputs.amount("beacon-from", Beacon::TIER, |_| 0.0);
    let to = inputs
        .amount("beacon-to", Beacon::TIER, move |_| (from.get() + 10.0).min(Beacon::TIER.max()));
    let growth = inputs.tied::<Growth>(
        "beacon-growth",
        Codec::named(),
        |account| account.ledger.beacon_growth,
        |account, new| account.ledger.beacon_growth = new,
    );
    let answer = move || {
        let (from, to) = (from.get() as u16, to.get() as u16);
        let BeaconCost { cost, next_price, effect, lines, caveats } =
            match beacon.get().cost(from, to, &town.read(), &ledger.read()) {
                // The player may not have asked, so this is no alert.
                Err(error @ TownError::NoBeacons(_)) => return Ok(hint(error.to_string())),
                other => other?,
            };
        let name = beacon.get();
        let headline = match to > from {
            true => format!(
                "Raising the {name} from tier {from} to {to} costs *{} brown resources*, and brings it to {effect}.",
                short(cost)
            ),
            false => {
                format!("At tier {to} the {name} gives {effect}, and there is *nothing to buy*.")
            }
        };
        Ok(view! {
            {sentence(&headline)}
            <p><Caveats caveats=caveats.clone() /></p>
            <div class="figures">
                {figure("beacon-cost", "Cost", cost, short(cost))}
                {(to > from).then(|| figure("beacon-next", &format!("Tier {} alone", from + 1), next_price, short(next_price)))}
            </div>
            <Explanation lines caveats />
        }
        .into_any())
    };
    let fields = move || {
        view! {
            <div class="field-grid wide">
                <NamedSelect label="Beacon" value=beacon.value on_pick=move |new| beacon.set(new) />
                <NamedSelect label="How its price rises" value=growth.value on_pick=move |new| growth.set(new) />
            </div>
            <div class="field-grid">{from.field("Its tier now")} {to.field("Tier you want")}</div>
        }
    };
    view! { <Show when=move || inputs.invalid_param().is_none()>{panel("Beacons", Box::new(answer), fields().into_any())}</Show> }.into_any()
}
