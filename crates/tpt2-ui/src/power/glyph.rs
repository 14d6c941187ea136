//! Our own drawings of the components. Each has its own shape; the colour only groups them by fuel.

use leptos::prelude::*;
use towerwright_engine::tpt2::power::{
    Cell, CellState, Component, Conditions, Layout, Resource, Simulation,
};

const RING: &str = "M3 10a7 7 0 1 0 14 0 7 7 0 1 0-14 0";
const DOT: &str = "M8 10a2 2 0 1 0 4 0 2 2 0 1 0-4 0";
const BATTERY: &str = "M6 5h8v12H6ZM8 3h4";
/// From the middle to each side, in the order of [`CellState::joints`].
const ARMS: [&str; 4] = ["M10 10V0", "M10 10h10", "M10 10v10", "M10 10H0"];

/// Two parts of a path, and a colour of the theme.
fn drawing(component: Component) -> (&'static str, &'static str, &'static str) {
    use Component::*;
    match component {
        WaterPump => ("M10 3C7 7 5 9 5 12a5 5 0 0 0 10 0c0-3-2-5-5-9Z", "", "rare"),
        FluidPipe => ("", "", "muted"),
        YellowBattery => (BATTERY, "M9 14h2", "warn"),
        CoalChest => ("M3 9h14v7H3ZM3 9l2-4h10l2 4M10 9v3", "", "warn"),
        CoalBoiler => ("M4 17V8h7V3h4v14ZM7 13h5", "", "legendary"),
        SteamTurbine => (RING, "M10 6v8M6 10h8", "common"),
        OilBarrel => ("M6 3h8q3 7 0 14H6q-3-7 0-14ZM5 8h10M5 12h10", "", "warn"),
        OilFurnace => ("M4 17V9a6 6 0 0 1 12 0v8ZM8 17v-5h4v5", "", "legendary"),
        GasTank => ("M7 6h6a4 4 0 0 1 0 8H7a4 4 0 0 1 0-8ZM7 14v3M13 14v3M10 6V3", "", "warn"),
        GasTurbine => (RING, "M10 10V6M10 10l3 2M10 10l-3 2", "accent"),
        WaterTurbine => (RING, "M6 10q2-3 4 0t4 0", "rare"),
        SolarPanel => ("M6 5h12l-4 10H2ZM4 10h12M12 5 8 15", "", "warn"),
        WindTurbine => ("M10 18V8L9 2M10 8l6 2M10 8l-5 4", "", "common"),
        RedBattery => (BATTERY, "M9 14h2M9 11h2", "mythic"),
        LavaPump => ("M3 17 8 8h4l5 9ZM10 5V2M6 5 5 4M14 5l1-1", "", "mythic"),
        ThermalGenerator => ("M3 3h14v14H3Z", "M8 6q-2 2 0 4t0 4M12 6q-2 2 0 4t0 4", "legendary"),
        UraniumBox => ("M4 4h12v12H4ZM4 4l12 12M16 4 4 16", "", "ancestral"),
        FissionReactor => ("M4 17q3-6 2-13h8q-1 7 2 13Z", "", "ancestral"),
        BlueBattery => (BATTERY, "M9 14h2M9 11h2M9 8h2", "rare"),
        Helium3Tank => ("M6 17V8a4 4 0 0 1 8 0v9ZM8 2h4M6 11h8", "", "accent"),
        FusionReactor => ("M10 2l7 4v8l-7 4-7-4V6Z", DOT, "legendary"),
        PlasmaPipe => ("", DOT, "epic"),
        PlasmaTurbine => (RING, "M11 6l-3 4h4l-3 4", "epic"),
        DysonNode => ("M10 2l8 8-8 8-8-8Z", DOT, "warn"),
    }
}

/// A pipe reaches for what it is joined to, and takes its fluid's colour.
pub fn glyph(component: Component, cell_state: &CellState) -> AnyView {
    let (outline, inside, mut colour) = drawing(component);
    let mut path = [outline, inside].concat();
    if component.is_pipe() {
        path.extend(
            ARMS.into_iter().zip(cell_state.joints).filter_map(|(arm, is_on)| is_on.then_some(arm)),
        );
        if !cell_state.joints.contains(&true) {
            path += "M4 10h12";
        }
        colour = match cell_state.flow.map(|(fluid, _)| fluid) {
            Some(Resource::Water) => "rare",
            Some(Resource::Steam) => "text",
            Some(Resource::Lava) => "mythic",
            Some(Resource::Plasma) | None => colour,
            Some(_) => "warn",
        };
    }
    icon(path, colour, component.is_pipe())
}

pub fn icon(path: String, colour: &str, is_bold: bool) -> AnyView {
    let style =
        format!("stroke: var(--{colour}); stroke-width: {}", if is_bold { 3.0 } else { 1.5 });
    view! { <svg class="plant-glyph" viewBox="0 0 20 20" aria-hidden="true" style=style><path d=path /></svg> }.into_any()
}

/// The part of the grid that a layout takes, to copy into the game.
pub fn preview(layout: &Layout, conditions: &Conditions) -> AnyView {
    let Ok(simulation) = Simulation::new(layout, conditions, 0.0) else { return ().into_any() };
    let (columns, rows) = layout.size();
    let cells = Cell::all()
        .zip(&simulation.cells)
        .filter(|(cell, _)| cell.column() < columns && cell.row() < rows);
    let cell = |(cell, state): (Cell, &CellState)| view! { <div>{layout.get(cell).map(|component| glyph(component, state))}</div> };
    let label = format!("The layout takes {columns} columns and {rows} rows.");
    view! { <div class="plant-preview" role="img" aria-label=label style=format!("--columns: {columns}")>{cells.map(cell).collect_view()}</div> }.into_any()
}
