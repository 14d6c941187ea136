//! What a beacon's tiers cost, by either of the published formulas.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    tpt2::{
        Account,
        costs::Growth,
        town::{Beacon, BeaconCost, Ledger, Town, TownError},
    },
};
use towerwright_kit::{AmountFact, Answer, Codec, Fact, Inputs, Link, NamedSelect, figure, hint};

use super::panel;
use crate::{facts, short};

const USUAL: Beacon = Beacon::Power;

pub fn add_facts(link: &mut Link<Account>) {
    link.add(tier_now(link.question("beacon").unwrap_or(USUAL)));
    link.add(growth());
}

fn tier_now(beacon: Beacon) -> AmountFact<Account> {
    facts::reading(
        "beacon-from",
        format!("{}-beacon-tier", beacon.slug()),
        "Its tier now",
        Beacon::TIER,
    )
}

fn growth() -> Fact<Account, Growth> {
    Fact::new(
        "beacon-growth",
        "How its price rises",
        Codec::named(),
        |account: &Account| account.ledger.beacon_growth,
        |account, growth| account.ledger.beacon_growth = growth,
    )
}

pub fn view(inputs: Inputs<Account>, town: Memo<Town>, ledger: Memo<Ledger>) -> AnyView {
    let beacon = inputs.question("beacon", "Beacon", Codec::named(), |_| USUAL);
    let (from, growth) = (inputs.fact(move || tier_now(beacon.get())), inputs.fact(growth));
    let to = inputs.amount("beacon-to", "Tier you want", Beacon::TIER, move |_| {
        (from.get() + 10.0).min(Beacon::TIER.max())
    });
    // Another beacon starts from another tier.
    let pick = move |new: Beacon| {
        inputs.router.set_params(vec![("beacon", Some(new.slug().to_owned())), ("beacon-to", None)])
    };
    let answer = move || {
        let (from, to) = (from.get() as u16, to.get() as u16);
        let BeaconCost { cost, next_price, effect, lines, caveats } =
            match beacon.get().cost(from, to, &town.read(), &ledger.read()) {
                // The player may not have asked, so this is no alert.
                Err(error @ TownError::NoBeacons(_)) => {
                    return Ok(Answer::pending(hint(error.to_string())));
                }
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
        let next = (to > from).then(|| {
            figure(
                "beacon-next",
                &format!("Tier {} alone", from + 1),
                next_price,
                short(next_price),
            )
        });
        Ok(Answer::new(headline)
            .figures([figure("beacon-cost", "Cost", cost, short(cost))])
            .figures(next)
            .explained(lines, caveats))
    };
    let fields = move || {
        view! {
            <div class="field-grid wide">
                <NamedSelect label="Beacon" value=beacon.value on_pick=pick />
                {growth.select()}
            </div>
            <div class="field-grid">{from.field()} {to.field()}</div>
        }
    };
    view! { <Show when=move || inputs.invalid_param().is_none()>{panel(inputs, "Beacons", answer, fields().into_any())}</Show> }.into_any()
}
