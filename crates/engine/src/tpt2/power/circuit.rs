//! Divides one resource among the components that are joined for it.
//!
//! The answer is the lexicographically best flow: as much moves as can, and the worst-off taker gets as
//! large a share of its want as it can, then the next worst, and so on.

use super::{Cell, EPSILON, Resource};

/// What a taker asks for.
#[derive(Clone, Copy)]
pub(super) enum Claim {
    /// Served first. It must be possible to meet every firm claim.
    Firm(f64),
    Fair(f64),
}

struct Link {
    from: usize,
    to: usize,
    limit: f64,
}

/// Its nodes are the givers, then the takers, then an inlet and an outlet for each run of pipe.
pub(super) struct Circuit {
    pub(super) resource: Resource,
    pub(super) givers: Vec<Cell>,
    pub(super) takers: Vec<Cell>,
    /// The runs of pipe. The link through each has the same position.
    pub(super) runs: Vec<usize>,
    links: Vec<Link>,
    /// Each node's links.
    touching: Vec<Vec<usize>>,
}

#[derive(Clone)]
struct State {
    flows: Vec<f64>,
    spare: Vec<f64>,
    got: Vec<f64>,
}

impl Circuit {
    pub(super) fn new(
        resource: Resource,
        givers: Vec<Cell>,
        takers: Vec<Cell>,
        runs: Vec<usize>,
    ) -> Self {
        let touching = vec![Vec::new(); givers.len() + takers.len() + 2 * runs.len()];
        let mut circuit = Self { resource, givers, takers, runs, links: Vec::new(), touching };
        let limit = resource.pipe().map_or(0.0, |pipe| pipe.spec().rate);
        for inlet in (0..circuit.runs.len()).map(|index| circuit.inlet(index)).collect::<Vec<_>>() {
            circuit.link(inlet, inlet + 1, limit);
        }
        circuit
    }

    /// The node of the run at this position. Its outlet is the next.
    pub(super) fn inlet(&self, index: usize) -> usize {
        self.givers.len() + self.takers.len() + 2 * index
    }

    pub(super) fn link(&mut self, from: usize, to: usize, limit: f64) {
        self.touching[from].push(self.links.len());
        self.touching[to].push(self.links.len());
        self.links.push(Link { from, to, limit });
    }

    /// What each taker gets, given what each giver has.
    pub(super) fn share_out(&self, has: &[f64], claims: &[Claim]) -> Vec<f64> {
        let first = self.givers.len();
        self.divide(false, (0, has), (first, claims)).got[first..][..claims.len()].to_vec()
    }

    /// What each giver gives and each run carries, to bring the takers what they use.
    pub(super) fn draw_on(&self, has: &[f64], used: &[f64]) -> (Vec<f64>, Vec<f64>) {
        let total: f64 = used.iter().sum();
        let claim = |has: &f64| Claim::Fair(if has.is_finite() { *has } else { total });
        let claims: Vec<Claim> = has.iter().map(claim).collect();
        let state = self.divide(true, (self.givers.len(), used), (0, &claims));
        (state.got[..has.len()].to_vec(), state.flows[..self.runs.len()].to_vec())
    }

    /// Supplies and claims each come with their first node. `backwards` turns every link round.
    fn divide(&self, backwards: bool, has: (usize, &[f64]), claims: (usize, &[Claim])) -> State {
        let none = vec![0.0; self.touching.len()];
        let mut state =
            State { flows: vec![0.0; self.links.len()], spare: none.clone(), got: none };
        state.spare[has.0..][..has.1.len()].copy_from_slice(has.1);
        let (mut firm, mut open) = (Vec::new(), Vec::new());
        for (node, claim) in (claims.0..).zip(claims.1) {
            match *claim {
                Claim::Firm(want) => firm.push((node, want)),
                Claim::Fair(want) if want > EPSILON => open.push((node, want)),
                Claim::Fair(_) => {}
            }
        }
        self.fill(backwards, &mut state, &firm, 1.0);
        while !open.is_empty() {
            // Newton's method on the share that all can get: a stuck group's mean is the next guess.
            let (mut share, mut tightest) = (1.0, open.clone());
            state = loop {
                let mut tried = state.clone();
                let stuck = self.fill(backwards, &mut tried, &open, share);
                let got: f64 = stuck.iter().map(|(node, _)| tried.got[*node]).sum();
                let mean = got / stuck.iter().map(|(_, want)| want).sum::<f64>();
                if stuck.is_empty() || mean >= share {
                    break tried;
                }
                (share, tightest) = (mean, stuck);
            };
            open.retain(|claim| !tightest.contains(claim));
        }
        state
    }

    /// Brings each claim up to `share` of its want by shortest paths. Returns those in a group that
    /// has nothing more to draw on.
    fn fill(
        &self,
        backwards: bool,
        state: &mut State,
        claims: &[(usize, f64)],
        share: f64,
    ) -> Vec<(usize, f64)> {
        let nodes = self.touching.len();
        let (mut is_closed, mut came_by) = (vec![false; nodes], vec![(0, 0); nodes]);
        // Seen from `node`: the link's other end, how much more it can bring, and which way that counts.
        let toward = |state: &State, node: usize, link: usize| {
            let (Link { from, to, limit }, flow) = (&self.links[link], state.flows[link]);
            let other = from + to - node;
            if (*to == node) != backwards {
                (other, limit - flow, 1.0)
            } else {
                (other, flow, -1.0)
            }
        };
        let mut queue = Vec::new();
        for &(taker, want) in claims {
            while !is_closed[taker] && want * share - state.got[taker] > EPSILON {
                queue.clear();
                queue.push(taker);
                is_closed[taker] = true;
                let mut next = 0;
                while let Some(&node) =
                    queue.get(next).filter(|node| state.spare[**node] <= EPSILON)
                {
                    for &link in &self.touching[node] {
                        let (other, room, _) = toward(state, node, link);
                        if room > EPSILON && !std::mem::replace(&mut is_closed[other], true) {
                            came_by[other] = (node, link);
                            queue.push(other);
                        }
                    }
                    next += 1;
                }
                // With no giver in reach, all that the search saw stays closed.
                let Some(&giver) = queue.get(next) else { break };
                queue.iter().for_each(|node| is_closed[*node] = false);
                let step = |node: usize| (node != taker).then(|| came_by[node]);
                let path = || std::iter::successors(step(giver), |(node, _)| step(*node));
                let most = state.spare[giver].min(want * share - state.got[taker]);
                let amount =
                    path().map(|(node, link)| toward(state, node, link).1).fold(most, f64::min);
                for (node, link) in path() {
                    state.flows[link] += amount * toward(state, node, link).2;
                }
                state.spare[giver] -= amount;
                state.got[taker] += amount;
            }
        }
        claims.iter().copied().filter(|(node, _)| is_closed[*node]).collect()
    }
}
