//! When to stop rolling, for the highest expected value. A trait that is rolled over is lost.
//!
//! Backward induction over the rolls left. A pity adds a dimension: the roll at which it next falls due.

/// One thing that a roll can give.
#[derive(Debug, Clone)]
pub(super) struct Prize {
    pub chance: f64,
    /// Its tiers, each with its share and value.
    pub tiers: Vec<(f64, f64)>,
    /// The roll at which its pity falls due, from 1, and that pity's length.
    pub pity: Option<(u32, u32)>,
}

impl Prize {
    /// Its expected value, if the player may instead roll on for `onward`.
    fn worth(&self, onward: f64) -> f64 {
        self.tiers.iter().map(|(share, value)| share * value.max(onward)).sum()
    }

    fn best(&self) -> f64 {
        self.tiers.iter().fold(0.0, |best, tier| tier.1.max(best))
    }
}

pub(super) struct StoppingRule {
    /// The expected value of rolling now, and then stopping at the best time.
    pub value: f64,
    /// For each roll and prize, what rolling on is worth after it, if no pity has been reset by luck.
    pub onward: Vec<Vec<f64>>,
    /// On that same path, the prize that a pity gives at each roll.
    pub forced: Vec<Option<usize>>,
    /// The prizes whose pities would have taken too long to follow.
    pub unfollowed: Vec<usize>,
}

/// The limit on rolls times states.
const MOST_WORK: f64 = 1.5e6;
/// The pity of a prize that adds nothing only wastes a roll now and then, so it is worth less work.
const MOST_WORK_FOR_A_DUD: f64 = 1e5;

/// A pity that the induction follows.
struct Counter {
    prize: usize,
    first: u32,
    length: u32,
    /// A prize that nothing beats is always kept, so its counter never starts again.
    restarts: bool,
    rolls: u32,
}

impl Counter {
    /// Stands for any roll after the last.
    fn never(&self) -> u32 {
        self.rolls + 1
    }

    fn after_hit(&self, roll: u32) -> u32 {
        if self.restarts { (roll + self.length).min(self.never()) } else { self.never() }
    }

    /// The rolls at which it can be due, as seen from just before `roll`.
    fn dues(&self, roll: u32) -> Vec<u32> {
        let mut dues = vec![self.first.max(roll).min(self.never())];
        if self.restarts {
            let later = (1 + self.length).max(roll)..(roll + self.length).min(self.never());
            dues.extend(later.filter(|due| *due != self.first.max(roll)));
        }
        dues.extend((dues[0] != self.never()).then_some(self.never()));
        dues
    }
}

/// The counters' states before one roll, numbered in mixed radix.
struct States {
    dues: Vec<Vec<u32>>,
}

impl States {
    fn before(roll: u32, counters: &[Counter]) -> Self {
        Self { dues: counters.iter().map(|counter| counter.dues(roll)).collect() }
    }

    fn count(&self) -> usize {
        self.dues.iter().map(Vec::len).product()
    }

    /// What one counter's due roll adds to a state's number.
    fn offset(&self, counter: usize, due: u32) -> usize {
        let dues = &self.dues[counter];
        let digit = if dues[0] == due {
            0
        } else {
            1 + dues[1..].partition_point(|earlier| *earlier < due)
        };
        digit * self.dues[..counter].iter().map(Vec::len).product::<usize>()
    }
}

/// Of two pities that fall due together, the earlier prize comes first and the other next.
pub(super) fn best_rule(prizes: &[Prize], rolls: u32) -> StoppingRule {
    let (counters, unfollowed) = followed(prizes, rolls);
    let path = luckless_path(&counters, rolls);
    let mut free = prizes.to_vec();
    counters.iter().rev().for_each(|counter| drop(free.remove(counter.prize)));
    let mut free: Vec<(f64, f64)> = free
        .iter()
        .flat_map(|prize| prize.tiers.iter().map(|tier| (prize.chance * tier.0, tier.1)))
        .collect();
    free.sort_by(|a, b| b.1.total_cmp(&a.1));
    let free_chance: f64 = free.iter().map(|(chance, _)| chance).sum();

    let mut next = States::before(rolls + 1, &counters);
    // With no roll left, any prize is kept.
    let (mut values, mut onward) = (vec![0.0; next.count()], Vec::new());
    for roll in (1..=rolls).rev() {
        let now = States::before(roll, &counters);
        let hit: Vec<usize> = counters
            .iter()
            .enumerate()
            .map(|(index, counter)| next.offset(index, counter.after_hit(roll)))
            .collect();
        let missed = |index: usize, due: u32| next.offset(index, due.max(roll + 1));
        let after_miss: Vec<Vec<usize>> = now
            .dues
            .iter()
            .enumerate()
            .map(|(index, dues)| dues.iter().map(|due| missed(index, *due)).collect())
            .collect();

        let on_path = &path[roll as usize - 1];
        let miss: usize = on_path.iter().enumerate().map(|(index, due)| missed(index, *due)).sum();
        let mut after = vec![values[miss]; prizes.len()];
        for (index, counter) in counters.iter().enumerate() {
            after[counter.prize] = values[miss - missed(index, on_path[index]) + hit[index]];
        }
        onward.push(after);

        let mut digits = vec![0; counters.len()];
        let value_of = |_| {
            let miss: usize =
                digits.iter().zip(&after_miss).map(|(digit, offsets)| offsets[*digit]).sum();
            let worth = |index: usize| {
                prizes[counters[index].prize]
                    .worth(values[miss - after_miss[index][digits[index]] + hit[index]])
            };
            let value =
                match (0..counters.len()).find(|index| now.dues[*index][digits[*index]] == roll) {
                    Some(due) => worth(due),
                    None => {
                        let kept = free.iter().take_while(|(_, value)| *value > values[miss]);
                        let gain: f64 =
                            kept.map(|(chance, value)| chance * (value - values[miss])).sum();
                        let counted: f64 = (0..counters.len())
                            .map(|index| prizes[counters[index].prize].chance * worth(index))
                            .sum();
                        free_chance * values[miss] + gain + counted
                    }
                };
            for (digit, dues) in digits.iter_mut().zip(&now.dues) {
                *digit = (*digit + 1) % dues.len();
                if *digit > 0 {
                    break;
                }
            }
            value
        };
        values = (0..now.count()).map(value_of).collect();
        next = now;
    }
    onward.reverse();
    let forced = |(dues, roll): (&Vec<u32>, u32)| {
        Some(counters[dues.iter().position(|due| *due == roll)?].prize)
    };
    StoppingRule {
        value: values[0],
        onward,
        forced: path.iter().zip(1..).map(forced).collect(),
        unfollowed,
    }
}

/// The pities that can fall due in time, from the most valuable until the work would be too much.
fn followed(prizes: &[Prize], rolls: u32) -> (Vec<Counter>, Vec<usize>) {
    let top = prizes.iter().map(Prize::best).fold(0.0, f64::max);
    let bottom = prizes.iter().map(Prize::best).fold(top, f64::min);
    let counter = |(index, prize): (usize, &Prize)| {
        let (first, length) = prize.pity.filter(|pity| pity.0 <= rolls)?;
        Some(Counter { prize: index, first, length, restarts: prize.worth(0.0) < top, rolls })
    };
    let mut wanted: Vec<Counter> = prizes.iter().enumerate().filter_map(counter).collect();
    wanted.sort_by(|a, b| prizes[b.prize].best().total_cmp(&prizes[a.prize].best()));
    let (mut counters, mut unfollowed, mut work) = (Vec::new(), Vec::new(), f64::from(rolls));
    for counter in wanted {
        let restarted = if counter.restarts {
            counter.length.min(rolls.saturating_sub(counter.length))
        } else {
            0
        };
        let more = work * f64::from(2 + restarted);
        let is_dud = prizes[counter.prize].best() == bottom;
        if more <= if is_dud { MOST_WORK_FOR_A_DUD } else { MOST_WORK } {
            work = more;
            counters.push(counter);
        } else {
            unfollowed.push(counter.prize);
        }
    }
    counters.sort_by_key(|counter| counter.prize);
    (counters, unfollowed)
}

/// Each counter's due roll before each roll, when its prize comes by pity alone.
fn luckless_path(counters: &[Counter], rolls: u32) -> Vec<Vec<u32>> {
    let mut dues: Vec<u32> = counters.iter().map(|counter| counter.first).collect();
    let step = |roll| {
        let before = dues.clone();
        if let Some(index) = dues.iter().position(|due| *due == roll) {
            dues[index] = counters[index].after_hit(roll);
        }
        dues.iter_mut().for_each(|due| *due = u32::max(*due, roll + 1));
        before
    };
    (1..=rolls).map(step).collect()
}
