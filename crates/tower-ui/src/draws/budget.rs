//! What a number of draws is likely to bring.

use towerwright_engine::{
    amount::{counted, decimal, grouped, percent},
    odds::Distribution,
    tower::Pool,
};
use towerwright_kit::{Answer, figure};

const ROWS: u64 = 12;

/// `met` is the chance that these draws bring all that is wanted.
pub fn answer(
    pool: &Pool,
    draws: u32,
    epics: &Distribution,
    copies: &Distribution,
    names: &str,
    met: Option<f64>,
) -> Answer {
    let likely = |count: &Distribution, singular, plural| match (
        count.percentile(0.1),
        count.percentile(0.9),
    ) {
        (low, high) if low == high => counted(high, singular, plural),
        (low, high) => format!("{} to {} {plural}", grouped(low), grouped(high)),
    };
    let first = copies.percentile(0.01).max(1);
    let last = copies.percentile(0.99).max(first);
    let counts = (first..=last).step_by((last - first + 1).div_ceil(ROWS) as usize);
    let rows = counts
        .map(|count| [format!("{} or more", grouped(count)), percent(copies.at_least(count))]);
    let rares = pool.rares_from(draws.into(), None);
    let (epic_range, copy_range) =
        (likely(epics, "epic", "epics"), likely(copies, "copy", "copies"));
    Answer::new(format!("{} *{epic_range}*, with *{copy_range}* of {names}.", counted(draws, "draw brings", "draws bring")))
        .note(format!(
            "Each range leaves out the unluckiest and the luckiest tenth. Expect about {} rares as well.",
            decimal(rares, 0),
        ))
        .figures([
            figure("budget-draws", "Draws", draws, grouped(draws)),
            figure("budget-epics", "Epics on average", epics.mean(), decimal(epics.mean(), 1)),
            figure("budget-copies", "Copies on average", copies.mean(), decimal(copies.mean(), 2)),
        ])
        .figures(met.map(|met| figure("budget-chance", "Chance of enough", met, percent(met))))
        .table("Chance of each number of copies", [format!("Copies of {names}"), "Chance".to_owned()], rows)
}
