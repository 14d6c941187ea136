//! When building ends, for a player who can place orders only when they check in.

pub(super) struct Project {
    pub(super) seconds: f64,
    /// How many orders can be open at once, from when the project before it ends. It never falls.
    pub(super) queue: usize,
}

/// The player checks in at 0 and after every `interval`, and fills the queue each time.
pub(super) fn finish(projects: &[Project], interval: f64) -> f64 {
    // The slack keeps a project that ends on a check-in from missing it by a rounding error.
    let next_check_in = |time: f64| (time / interval - 1e-9).ceil() * interval;
    // `ends[n]` is when `n` projects are done.
    let mut ends = vec![0.0_f64];
    for (index, project) in projects.iter().enumerate() {
        let has_room = |done: &usize| index - done < projects[*done].queue;
        let done = (0..index).find(has_room).unwrap_or(index);
        ends.push(ends[index].max(next_check_in(ends[done])) + project.seconds);
    }
    ends[projects.len()]
}
