//! The laboratory's boards and other fields, and the power plant's layout.

use towerwright_engine::{
    Named,
    tpt2::{
        Experiment,
        lab::{Action, Kind, LabError, Saved, Simulation, gems},
        power::{self, Component, Conditions, Layout},
        town::Town,
    },
};

use crate::harness::*;

/// Takes `key=value&…`, as an address gives it, and plays a little.
fn play(
    input: &Input,
    experiment: Experiment,
    fields: &str,
) -> Result<Simulation, Box<dyn std::error::Error>> {
    let pairs = fields.split('&').filter_map(|pair| pair.split_once('='));
    let saved: Saved = pairs.map(|(key, text)| (key.to_owned(), text.to_owned())).collect();
    let opened = Simulation::open(experiment, &saved, &[])?;
    let look = |simulation: &Simulation| {
        input.finite(&(
            simulation.headline(),
            simulation.readings(),
            towerwright_tpt2_drawings::draw(simulation),
            simulation.goals(),
            simulation.analysis(),
        ));
        let again = Simulation::open(experiment, &simulation.saved(), &[]).unwrap();
        assert_eq!((again.saved(), again.readings()), (simulation.saved(), simulation.readings()));
    };
    look(&opened);
    input.finite(&opened.advice(&[]).map(|advice| (advice.lines, advice.seconds)));
    let mut simulation = opened.clone();
    let mut actions = Action::PLAIN.to_vec();
    actions.retain(|action| opened.clone().act(*action) != Err(LabError::NoSuchAction));
    // Any number that follows from the input will do to choose by.
    let choice: usize = input.bytes.iter().map(|byte| usize::from(*byte)).sum();
    actions.push(Action::Tap(choice % 25));
    input.answer(simulation.act(actions[choice % actions.len()]));
    simulation.advance(90.0).unwrap();
    look(&simulation);
    Ok(opened)
}

#[test]
fn universal() {
    let samples = [
        "tiles=2021&steps=100&board=5:E + + + + + I:W/1:SE 3:SE 3:W 1:NW 3:W R:NE +/5:E 3:S + + + 1:SE +/\
         + 3:E + + + 1:W 3:N/F + 3:N 3:SE + 3:S X/+ + X 3:SW 3:N + 3:SW/+ + + + + + 5:NW",
        "board=.,.,.,.,.,.,./.,B,.,.,.,.,./.,.,.,.,.,.,./P:S,-,.,N:W,.,.,./.,.,F,.,.,.,./.,.,.,.,X,.,./\
         I:E,+,+,+,3:N,.,.&rotation=kept&effectiveness=3",
    ];
    let kinds = [words("n ne e se s sw w nw"), words("i r p n"), words("f x b + - .")];
    fuzz(40, &samples, &kinds, |input| play(input, Experiment::Universal, &input.text).map(drop));
}

#[test]
fn gems() {
    let samples = ["gem=70&lock=70&board=1118481&boards=3&stacks=2&rolling=0&greedy=0&wait=2"];
    fuzz(15, &samples, &[], |input| {
        let simulation = play(input, Experiment::Gems, &input.text)?;
        input.finite(&gems::Position::of(&simulation).map(|position| position.hint(None)));
        input.answer(gems::outlook(&simulation, &[]));
        Ok(())
    });
}

#[test]
fn lab_fields() {
    let (mut samples, mut kinds) = (Vec::new(), Vec::new());
    for &experiment in Experiment::all() {
        let (simulation, mut sample) =
            (Simulation::open(experiment, &Saved::new(), &[]).unwrap(), String::new());
        for field in Simulation::fields(experiment) {
            sample += &format!("&{}={}", field.key, simulation.text(field.key));
            if let Kind::Choice(choices) = &field.kind {
                kinds.push(choices.iter().map(|(slug, _)| (*slug).to_owned()).collect());
            }
        }
        samples.push(format!("{}?{sample}", experiment.slug()));
    }
    samples.push(
        "nature?notebook=1,day,hot,0,0,,,,,Orange flower;2,night,hot,1,1,,,,5,B&note-name=C\
        &note-near=1,1&note-garden=2&note-pattern=1*/11"
            .to_owned(),
    );
    let samples: Vec<&str> = samples.iter().map(String::as_str).collect();
    fuzz(30, &samples, &kinds, |input| {
        let (experiment, fields) = input.text.split_once('?').unwrap_or_default();
        play(input, experiment.parse()?, fields).map(drop)
    });
}

#[test]
fn power_layouts() {
    let samples = [
        "/2w1t3yy/1cbppt2yy/2t",
        "1w1tttt/ofpppppt/1t1tttt//1G/GgG/..lL/d1d",
        "1w1ttttttttt/uUppppppppppt/1t1ttttttttt/1T1T/hHPPT/1TTT",
    ];
    let letters = Component::all().iter().map(|component| component.letter().to_string());
    fuzz(60, &samples, &[letters.collect()], |input| {
        let layout: Layout = input.text.parse()?;
        assert_eq!(layout.to_string().parse().as_ref(), Ok(&layout));
        let mut conditions = Conditions::new(&Town::default());
        conditions.dyson_power = Some(16.0);
        input.finite(&power::Simulation::new(&layout, &conditions, 0.0)?);
        Ok(())
    });
}
