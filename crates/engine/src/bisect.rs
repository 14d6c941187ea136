//! Bisection over whole numbers that may outgrow an integer.

/// The least number from `low` to `high` that `holds`, or `high` if none does. `holds` must be monotonic.
pub(crate) fn least(low: f64, high: f64, holds: &dyn Fn(f64) -> bool) -> f64 {
    let (mut fails, mut enough) = (low - 1.0, high);
    loop {
        let middle = fails.midpoint(enough).floor();
        if middle <= fails || middle >= enough {
            return enough;
        }
        *(if holds(middle) { &mut enough } else { &mut fails }) = middle;
    }
}
