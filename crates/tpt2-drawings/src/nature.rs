//! The garden under its sun or moon.

use towerwright_engine::tpt2::lab::{
    Slug,
    nature::{CELLS, Heat, Nature, Plant, SIDE, Species, Time},
};

use super::scene::{
    Ink::{self, *},
    Point, Scene,
    Style::{self, *},
    around,
};

const CORNER: Point = (10.0, 34.0);
const CELL: f64 = 76.0;
const GARDEN: f64 = CELL * SIDE as f64;
/// Of a name under a plant.
const LONGEST: usize = 8;

/// A place within a tile.
fn within(cell: usize, across: f64, down: f64) -> Point {
    (CORNER.0 + (cell % SIDE) as f64 * CELL + across, CORNER.1 + (cell / SIDE) as f64 * CELL + down)
}

fn flame(scene: &mut Scene, centre: Point) {
    scene.polygon(Red, Solid, &[0.0, 0.36, 0.64].map(|turn| around(centre, 6.5, turn)));
}

fn flake(scene: &mut Scene, centre: Point) {
    for turn in [0.0, 1.0 / 6.0, 1.0 / 3.0] {
        scene.line(Blue, Thin, &[around(centre, 6.0, turn), around(centre, -6.0, turn)]);
    }
}

/// Each species has a shape of its own, which swells as it grows.
fn crown(scene: &mut Scene, ink: Ink, style: Style, plant: &Plant) {
    let size = 6.0 + 10.0 * plant.grown;
    let centre @ (x, y) = within(plant.cell, 38.0, 38.0 - 12.0 * plant.grown);
    let mut outline = |corners: u32, radius: &dyn Fn(f64) -> f64| {
        let turns = (0..corners).map(|corner| f64::from(corner) / f64::from(corners));
        let points: Vec<_> = turns.map(|turn| around(centre, size * radius(turn), turn)).collect();
        scene.polygon(ink, style, &points);
    };
    let lobes = |count: f64, depth: f64| {
        move |turn: f64| 1.0 - depth * (2.0 * (turn * count).fract() - 1.0).powi(2)
    };
    match plant.species {
        Species::Flower => outline(30, &lobes(5.0, 0.65)),
        Species::Cauliflower => outline(36, &lobes(9.0, 0.2)),
        Species::Bell => {
            let bell =
                [(-0.3, -0.9), (0.3, -0.9), (0.55, 0.3), (1.0, 0.8), (-1.0, 0.8), (-0.55, 0.3)];
            scene.polygon(
                ink,
                style,
                &bell.map(|(across, down)| (x + across * size, y + down * size)),
            );
        }
        Species::Bush => outline(16, &|turn| if (turn * 8.0).fract() == 0.0 { 1.1 } else { 0.6 }),
        Species::Brain => {
            for side in [-0.55, 0.55] {
                scene.circle(ink, style, (x + side * size, y), size * 0.65);
            }
        }
    }
}

fn label(plant: &Plant) -> String {
    match plant.name.char_indices().nth(LONGEST) {
        _ if !plant.is_mutation() => (if plant.is_ripe() { "Ripe" } else { &plant.name }).into(),
        Some((end, _)) => format!("{}…", plant.name[..end].trim_end()),
        None => plant.name.clone(),
    }
}

pub(super) fn draw(nature: &Nature) -> Scene {
    let (plants, &Nature { water, heat, time, .. }) = (nature.plants(), nature);
    let (time, ripe) = (time.slug(), plants.iter().filter(|plant| plant.is_ripe()).count());
    let description = format!("A garden by {time}. Plants: {}. Ripe: {ripe}.", plants.len());
    let mut scene = Scene::new(CORNER.1 + GARDEN + 8.0, description);
    for (shown, ink) in [(Heat::Neither, Line), (Heat::Hot, Red), (Heat::Cold, Blue)] {
        let tiles = || (0..CELLS).filter(|cell| heat[*cell] == shown);
        for cell in tiles() {
            scene.rectangle(ink, Tint, within(cell, 2.0, 2.0), (CELL - 4.0, CELL - 4.0));
        }
        // The last sign is the legend's.
        let signs =
            |legend: f64| tiles().map(|cell| within(cell, 64.0, 13.0)).chain([(legend, 17.0)]);
        match shown {
            Heat::Neither => {}
            Heat::Hot => signs(152.0).for_each(|centre| flame(&mut scene, centre)),
            Heat::Cold => signs(204.0).for_each(|centre| flake(&mut scene, centre)),
        }
    }
    scene.rectangle(Blue, Solid, (256.0, 10.0), (4.0, 14.0));
    for cell in (0..CELLS).filter(|cell| water[*cell] > 0.0) {
        let height = 2.0 + 40.0 * (water[cell] / nature.watering_seconds()).min(1.0);
        scene.rectangle(Blue, Solid, within(cell, 6.0, 49.0 - height), (4.0, height));
    }
    scene.rectangle(Green, Solid, (314.0, 15.0), (16.0, 4.0));
    for plant in &plants {
        let (cell, stem) = (plant.cell, 6.0 + 2.0 * plant.grown);
        scene.rectangle(Green, Solid, within(cell, 37.0, 50.0 - stem), (2.0, stem));
        scene.rectangle(Green, Solid, within(cell, 6.0, 67.0), (64.0 * plant.grown, 4.0));
        let ink = if plant.is_ripe() { Text } else { Muted };
        scene.text(ink, Centre, within(cell, 38.0, 58.0), label(plant));
    }
    for (is_mutation, ink) in [(false, Green), (true, Orange)] {
        for (is_ripe, style) in [(false, Tint), (true, Solid)] {
            let is_alike =
                |plant: &&Plant| (plant.is_mutation(), plant.is_ripe()) == (is_mutation, is_ripe);
            plants.iter().filter(is_alike).for_each(|plant| crown(&mut scene, ink, style, plant));
        }
    }
    let (ink, style, name) = match nature.time {
        Time::Day => (Yellow, Solid, "Day"),
        Time::Night => (Purple, Tint, "Night"),
    };
    scene.circle(ink, style, (22.0, 17.0), 9.0);
    for (x, text) in
        [(37.0, name), (162.0, "Hot"), (214.0, "Cold"), (265.0, "Water"), (335.0, "Growth")]
    {
        scene.text(Muted, Left, (x, 17.0), text);
    }
    let described = |cell: usize| {
        let plant = plants.iter().find(|plant| plant.cell == cell);
        let plant = plant.map_or("empty".to_owned(), |plant| match plant.is_ripe() {
            true => format!("{}, ripe", plant.name),
            false => format!("{}, {}% grown", plant.name, (plant.grown * 100.0) as u32),
        });
        let heat = match heat[cell] {
            Heat::Neither => "",
            Heat::Hot => ", hot",
            Heat::Cold => ", cold",
        };
        let water = if water[cell] > 0.0 { "watered" } else { "dry" };
        format!("Row {}, tile {}: {plant}, {water}{heat}", cell / SIDE + 1, cell % SIDE + 1)
    };
    scene.set_board(CORNER, GARDEN, SIDE, (0..CELLS).map(described).collect());
    scene
}
