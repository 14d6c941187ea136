//! Sums and searches in closed form, as a run has too many fills to count.

/// The least number up to `most` that is enough. Floats are in the order of their bits.
pub(super) fn least(most: f64, is_enough: &dyn Fn(f64) -> bool) -> f64 {
    let (mut short, mut enough) = (0, most.to_bits());
    while enough - short > 1 {
        let middle = short.midpoint(enough);
        *(if is_enough(f64::from_bits(middle)) { &mut enough } else { &mut short }) = middle;
    }
    f64::from_bits(enough)
}

/// The sum of 1 ÷ (first + k × step) for k below `count`, by Euler and Maclaurin's series.
pub(super) fn harmonic_sum(mut first: f64, step: f64, mut count: f64) -> f64 {
    if step == 0.0 {
        return count / first;
    }
    let mut sum = 0.0;
    while count > 0.0 && (count < 4.0 || first < 24.0 * step) {
        (sum, first, count) = (sum + 1.0 / first, first + step, count - 1.0);
    }
    if count > 0.0 {
        let end = |term: f64| {
            let ratio = step / term;
            (0.5 + ratio * (1.0 / 12.0 - ratio * ratio * (1.0 / 120.0 - ratio * ratio / 252.0)))
                / term
        };
        sum += (count * (step / first)).min(f64::MAX).ln_1p() / step + end(first)
            - end(first + count * step);
    }
    sum
}

/// The sum of ⌊first + k × step⌋ for k below `count`, by Euclid's algorithm.
pub(super) fn floor_sum(mut first: f64, mut step: f64, mut count: f64) -> f64 {
    if count * step > 1e9 && count > 1.0 {
        return count * (first - 0.5 + step * (count - 1.0) / 2.0);
    }
    let mut sum = 0.0;
    while count > 0.0 {
        sum += count * (first.floor() + step.floor() * (count - 1.0) / 2.0);
        step = step.fract();
        let top = first.fract() + step * count;
        (first, step, count) = (top.fract() / step, 1.0 / step, top.floor());
    }
    sum
}

/// The mean of 1 ÷ (1 + linear × x + square × x²) for x from 0 to 1.
pub(super) fn mean_inverse(linear: f64, square: f64) -> f64 {
    if linear < 1e-16 {
        return 1.0;
    }
    let sign = 1.0 - 4.0 * square / linear / linear;
    let root = linear * sign.abs().sqrt().max(1e-100);
    match sign > 0.0 {
        true => (root / (1.0 + 2.0 * square / (linear + root))).ln_1p() / root,
        false => 2.0 * (root / (2.0 + linear)).atan() / root,
    }
}
