//! Assertions that every game's tests use.

#[track_caller]
pub fn assert_close(value: f64, expected: f64) {
    assert!(
        (value - expected).abs() <= 1e-9 * expected.abs().max(1.0),
        "{value} against {expected}"
    );
}

/// Kolmogorov and Smirnov's test at the 0.1% level, on the chances of at most each `n` below `end`.
#[track_caller]
pub fn assert_same_curve(
    samples: f64,
    end: u64,
    seen: impl Fn(u64) -> f64,
    exact: impl Fn(u64) -> f64,
) {
    let gap = (0..end).map(|n| (seen(n) - exact(n)).abs()).fold(0.0, f64::max);
    assert!(gap < 1.95 / samples.sqrt(), "the curves are {gap} apart");
}

pub fn share_at_most(samples: &[u64], n: u64) -> f64 {
    samples.iter().filter(|sample| **sample <= n).count() as f64 / samples.len() as f64
}
