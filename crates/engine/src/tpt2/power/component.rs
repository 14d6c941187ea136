//! What can stand on the grid, and what flows between.

use std::sync::LazyLock;

use crate::{
    Named,
    amount::{counted, grouped},
    named::named_enum,
    table::Row,
    text::listed,
    tpt2::table,
};

named_enum! {
    Resource is "resource" {
        Water = "water" "water",
        Coal = "coal" "coal",
        Oil = "oil" "oil",
        Gas = "gas" "gas",
        Lava = "lava" "lava",
        Uranium = "uranium" "uranium",
        Helium3 = "helium3" "helium-3",
        Steam = "steam" "steam",
        Plasma = "plasma" "plasma",
    }
}

impl Resource {
    pub fn unit(self) -> &'static str {
        if self.pipe().is_some() { "L" } else { "kg" }
    }

    /// The pipe that carries it. Solids have none.
    pub(super) fn pipe(self) -> Option<Component> {
        match self {
            Self::Coal | Self::Uranium => None,
            Self::Plasma => Some(Component::PlasmaPipe),
            _ => Some(Component::FluidPipe),
        }
    }

    /// Whether it comes from a pump or a store, and not from a machine.
    pub(super) fn is_raw(self) -> bool {
        !matches!(self, Self::Steam | Self::Plasma)
    }

    fn amount(self, amount: f64) -> String {
        format!("{} {} of {self}", grouped(amount), self.unit())
    }
}

named_enum! {
    Component is "component" {
        WaterPump = "water-pump" "Water Pump",
        FluidPipe = "fluid-pipe" "Fluid Pipe",
        YellowBattery = "yellow-battery" "Yellow Battery",
        CoalChest = "coal-chest" "Coal Chest",
        CoalBoiler = "coal-boiler" "Coal Boiler",
        SteamTurbine = "steam-turbine" "Steam Turbine",
        OilBarrel = "oil-barrel" "Oil Barrel",
        OilFurnace = "oil-furnace" "Oil Furnace",
        GasTank = "gas-tank" "Gas Tank",
        GasTurbine = "gas-turbine" "Gas Turbine",
        WaterTurbine = "water-turbine" "Water Turbine",
        SolarPanel = "solar-panel" "Solar Panel",
        WindTurbine = "wind-turbine" "Wind Turbine",
        RedBattery = "red-battery" "Red Battery",
        LavaPump = "lava-pump" "Lava Pump",
        ThermalGenerator = "thermal-generator" "Thermal Generator",
        UraniumBox = "uranium-box" "Uranium Box",
        FissionReactor = "fission-reactor" "Fission Reactor",
        BlueBattery = "blue-battery" "Blue Battery",
        Helium3Tank = "helium3-tank" "Helium3 Tank",
        FusionReactor = "fusion-reactor" "Fusion Reactor",
        PlasmaPipe = "plasma-pipe" "Plasma Pipe",
        PlasmaTurbine = "plasma-turbine" "Plasma Turbine",
        DysonNode = "dyson-node" "Dyson Node",
    }
}

/// A component's row of the table. Rates are per tick, at full speed.
pub(super) struct Spec {
    letter: char,
    pub(super) tier: Option<u8>,
    pub(super) takes: Vec<(Resource, f64)>,
    pub(super) gives: Option<Resource>,
    /// The rate of what it gives or carries. Pumps and stores have no limit.
    pub(super) rate: f64,
    pub(super) stock: Option<f64>,
    pub(super) power: f64,
    pub(super) capacity: f64,
    pub(super) price: Option<f64>,
}

impl Spec {
    fn from_row(row: &Row) -> Self {
        let input = |(what, rate)| Some((row.optional(what)?, row.get(rate)));
        let inputs = [("takes", "takes_a_tick"), ("also_takes", "also_takes_a_tick")];
        Self {
            letter: row.get("letter"),
            tier: row.optional("tier"),
            takes: inputs.into_iter().filter_map(input).collect(),
            gives: row.optional("gives"),
            rate: row.optional("litres_a_tick").unwrap_or(f64::INFINITY),
            stock: row.optional("stock"),
            power: row.optional("power_a_tick").unwrap_or(0.0),
            capacity: row.optional("capacity").unwrap_or(0.0),
            price: row.optional("base_price"),
        }
    }

    /// 0 for what it does not take.
    pub(super) fn need(&self, resource: Resource) -> f64 {
        self.takes.iter().find(|(input, _)| *input == resource).map_or(0.0, |(_, need)| *need)
    }
}

impl Component {
    pub(super) fn spec(self) -> &'static Spec {
        static SPECS: LazyLock<Vec<Spec>> = LazyLock::new(|| {
            let table = table!("power/components");
            Component::all()
                .iter()
                .map(|component| Spec::from_row(table.row(component.slug())))
                .collect()
        });
        &SPECS[self as usize]
    }

    /// What stands for it in a layout's text.
    pub fn letter(self) -> char {
        self.spec().letter
    }

    pub fn with_letter(letter: char) -> Option<Self> {
        Self::find(|spec| spec.letter == letter)
    }

    pub(super) fn find(predicate: impl Fn(&Spec) -> bool) -> Option<Self> {
        Self::all().iter().copied().find(|component| predicate(component.spec()))
    }

    pub fn is_pipe(self) -> bool {
        matches!(self, Self::FluidPipe | Self::PlasmaPipe)
    }

    pub(super) fn is_battery(self) -> bool {
        self.spec().capacity > 0.0
    }

    /// For a boiler or a reactor, the turbine that it drives and how many of them.
    pub(super) fn drives(self) -> Option<(Self, f64)> {
        let made = self.spec().gives.filter(|resource| !resource.is_raw())?;
        let turbine = Self::find(|spec| spec.need(made) > 0.0)?;
        Some((turbine, self.spec().rate / turbine.spec().need(made)))
    }

    /// `1 Coal Chest`, `2 Red Batteries`.
    pub fn counted(self, count: usize) -> String {
        let many = match self.name().strip_suffix('y') {
            Some(stem) => format!("{stem}ies"),
            None if self.name().ends_with('x') => format!("{self}es"),
            None => format!("{self}s"),
        };
        counted(count as u64, self.name(), &many)
    }

    /// What it does, in a sentence.
    pub fn about(self) -> String {
        let spec = self.spec();
        let takes: Vec<String> =
            spec.takes.iter().map(|(resource, need)| resource.amount(*need)).collect();
        let (takes, power, rate) = (listed(&takes), grouped(spec.power), grouped(spec.rate));
        match (self, spec.gives, spec.stock) {
            (Self::FluidPipe, ..) => {
                format!("Carries {rate} L a tick of any one fluid but plasma.")
            }
            (Self::PlasmaPipe, ..) => format!("Carries {rate} L of plasma a tick."),
            (Self::SolarPanel, ..) => format!("Gives {power} power a tick, and none in rain."),
            (Self::WindTurbine, ..) => format!("Gives 0 to {power} power a tick, with the wind."),
            (Self::DysonNode, ..) => {
                "Gives the fourth root of the sphere's output. No two may touch, even at a corner."
                    .to_owned()
            }
            (_, Some(held), Some(stock)) => format!("Holds {}.", held.amount(stock)),
            (_, Some(raw), None) if raw.is_raw() => format!("Gives {raw} without end."),
            (_, Some(made), None) => {
                format!("Makes {} a tick from {takes}.", made.amount(spec.rate))
            }
            _ if spec.capacity > 0.0 => {
                format!("Stores {} power, anywhere.", grouped(spec.capacity))
            }
            _ => format!("Makes {power} power a tick from {takes}."),
        }
    }
}
