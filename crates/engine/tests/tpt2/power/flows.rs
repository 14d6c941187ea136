//! The flow model's laws, on random layouts.

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::*;

/// Each machine's inputs at full speed, written out again from the wiki.
fn needs(component: Component) -> &'static [(Resource, f64)] {
    use Resource::*;
    match component {
        CoalBoiler => &[(Water, 100.0), (Coal, 4.0)],
        OilFurnace => &[(Water, 200.0), (Oil, 20.0)],
        FissionReactor => &[(Water, 100.0), (Uranium, 1.0)],
        FusionReactor => &[(Helium3, 250.0)],
        SteamTurbine => &[(Steam, 10.0)],
        GasTurbine => &[(Gas, 25.0)],
        WaterTurbine => &[(Water, 20.0)],
        ThermalGenerator => &[(Water, 100.0), (Lava, 100.0)],
        PlasmaTurbine => &[(Plasma, 100.0)],
        _ => &[],
    }
}

fn random_layout(
    rng: &mut Xoshiro256PlusPlus,
    letters: &str,
    width: usize,
    height: usize,
) -> Layout {
    let mut letter = |_| char::from(letters.as_bytes()[rng.random_range(0..letters.len())]);
    let rows: Vec<String> = (0..height).map(|_| (0..width).map(&mut letter).collect()).collect();
    rows.join("/").parse().unwrap()
}

#[test]
fn every_fluid_is_conserved_and_no_layout_beats_the_bound() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(9);
    let mixes = [
        "wpcbtofgGWsvlLuUhHPT.",
        "wppccbbtttt",
        "hHHPPPTTTT",
        "hppppHHHPTTT",
        "LLLLLLfW.",
        "bbbbcUutttW",
    ];
    let mut full_pipes = 0;
    for round in 0..90 {
        let mut layout = random_layout(&mut rng, mixes[round % mixes.len()], 19, 13);
        // Chance alone would not overfill a pipe, so the last two mixes get long ones.
        let pumps = [[WaterPump, LavaPump], [WaterPump, WaterPump]];
        if let Some(index) = (round % mixes.len()).checked_sub(4) {
            for cell in Cell::all().filter(|cell| cell.row() % (2 + index) == 1) {
                let component =
                    if cell.column() == 0 { pumps[index][cell.row() / 2 % 2] } else { FluidPipe };
                layout.set(cell, Some(component)).unwrap();
            }
        }
        let conditions = Conditions::new(&town(None, &[Skill::QuantumGrid][..round / 6 % 2]));
        let simulation = Simulation::new(&layout, &conditions, 0.0).unwrap();
        let mut balance = [0.0; 9];
        for (cell, cell_state) in Cell::all().zip(&simulation.cells) {
            let Some(component) = layout.get(cell) else { continue };
            assert!((-1e-9..1.0 + 1e-9).contains(&cell_state.speed), "{layout}");
            needs(component).iter().for_each(|(resource, need)| {
                balance[*resource as usize] -= need * cell_state.speed
            });
            match cell_state.flow {
                Some((_, litres)) if component.is_pipe() => {
                    assert!((-1e-6..1000.0 + 1e-6).contains(&litres), "{layout}");
                    full_pipes += usize::from(litres > 999.0);
                }
                Some((resource, amount)) => balance[resource as usize] += amount,
                None => {}
            }
            let makes = [
                (CoalBoiler, 30.0),
                (OilFurnace, 100.0),
                (FissionReactor, 200.0),
                (FusionReactor, 500.0),
            ];
            if let Some((_, rate)) = makes.iter().find(|(maker, _)| *maker == component) {
                assert_close(cell_state.flow.unwrap().1, rate * cell_state.speed);
            } else if !needs(component).is_empty() {
                assert_eq!(
                    cell_state.starved_of.is_empty(),
                    cell_state.speed > 1.0 - 1e-6,
                    "{layout} at {cell}"
                );
            }
        }
        assert!(balance.iter().all(|left| left.abs() < 1e-5), "{layout}: {balance:?}");
        assert!(simulation.flows.iter().all(|flow| (flow.given - flow.used).abs() < 1e-5));
        let mut search = Search::new(conditions);
        Component::all().iter().for_each(|component| {
            search.max_counts.set(*component, Some(layout.count(*component) as f64))
        });
        assert!(simulation.power <= search.bound().unwrap().power + 1e-6, "{layout}");
    }
    assert!(full_pipes > 500, "{full_pipes}");
}

#[test]
fn all_the_gas_in_reach_turns_into_power_and_no_more() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(4);
    for _ in 0..40 {
        let simulation =
            Simulation::new(&random_layout(&mut rng, "gGGGpp.", 9, 7), &at_tier(2), 0.0).unwrap();
        let made: f64 = simulation
            .stages
            .windows(2)
            .map(|pair| pair[0].power * (pair[1].start - pair[0].start) * 10.0)
            .sum();
        let is_drawn_on = |cell_state: &&CellState| {
            cell_state.joints == [false; 4]
                && cell_state.flow.is_some_and(|(_, litres)| litres > 1e-6)
        };
        // 20,000 L at 4 power a litre.
        let tanks = simulation.cells.iter().filter(is_drawn_on).count() as f64;
        assert!(
            (made / 80_000.0 - tanks).abs() < 1e-4
                && simulation.stages.last().unwrap().power == 0.0
        );
    }
}

/// Slow and obvious. By Hall's theorem, the turbines that are worst off are the set with the least
/// plasma in reach for each. They share that, and the rest follow in the same way.
#[test]
fn plasma_is_shared_as_trying_every_set_of_turbines_says() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    let mut slowed = 0;
    for _ in 0..900 {
        let layout = random_layout(&mut rng, "hHPPTTTT", 5, 4);
        let those = |component| {
            Cell::all().filter(|cell| layout.get(*cell) == Some(component)).collect::<Vec<_>>()
        };
        let touches =
            |a: Cell, b: Cell| a.column().abs_diff(b.column()) + a.row().abs_diff(b.row()) == 1;
        let (turbines, pipes, tanks) =
            (those(PlasmaTurbine), those(PlasmaPipe), those(Helium3Tank));
        let mut reactors = those(FusionReactor);
        reactors.retain(|reactor| tanks.iter().any(|tank| touches(*reactor, *tank)));
        // Ten cannot overfill a pipe.
        if turbines.len() > 10 {
            continue;
        }
        let in_reach = |turbine: &Cell| {
            let mut reached = vec![*turbine];
            while let Some(pipe) = pipes.iter().find(|pipe| {
                !reached.contains(pipe) && reached.iter().any(|cell| touches(*cell, **pipe))
            }) {
                reached.push(*pipe);
            }
            let bit = |(index, reactor): (usize, &Cell)| {
                u32::from(reached.iter().any(|cell| touches(*cell, *reactor))) << index
            };
            reactors.iter().enumerate().map(bit).sum::<u32>()
        };
        let reach: Vec<u32> = turbines.iter().map(in_reach).collect();
        let cells = Simulation::new(&layout, &at_tier(6), 0.0).unwrap().cells;
        let (mut open, mut spent) = ((1u32 << turbines.len()) - 1, 0);
        while open != 0 {
            let members = |set: u32| (0..reach.len()).filter(move |index| set >> index & 1 == 1);
            let supply = |set| members(set).fold(0, |all, index| all | reach[index]) & !spent;
            let share =
                |set: u32| 5.0 * f64::from(supply(set).count_ones()) / f64::from(set.count_ones());
            let worst = (1..=open)
                .filter(|set| set & !open == 0)
                .min_by(|a, b| share(*a).total_cmp(&share(*b)))
                .unwrap();
            for cell in members(worst).map(|index| turbines[index]) {
                assert_close(cells[cell.row() * 19 + cell.column()].speed, share(worst).min(1.0));
            }
            slowed += usize::from(share(worst) > 0.0 && share(worst) < 1.0);
            (open, spent) = (open & !worst, spent | supply(worst));
        }
    }
    assert!(slowed > 5, "{slowed}");
}
