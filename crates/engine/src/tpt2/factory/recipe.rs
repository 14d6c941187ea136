//! The recipes, and what items come to in dust and rubber.

use std::{borrow::Cow, sync::LazyLock};

use super::{Counts, Factory, Item, Machine, constant};
use crate::{
    Named,
    tpt2::{table, town::Skill},
};

#[derive(Debug, Clone)]
pub(super) struct Recipe {
    /// `None` for the crafting grid.
    pub(super) machine: Option<Machine>,
    pub(super) makes: u64,
    pub(super) inputs: Vec<(Item, u64)>,
    pub(super) is_confirmed: bool,
}

/// By the index of what each makes. Dust comes from ore, so that the lumps close no cycle.
static RECIPES: LazyLock<Vec<Option<Recipe>>> = LazyLock::new(|| {
    let input = |text: &str| {
        let (count, item) = text.split_once('*')?;
        let (id, tier) = item.split_once('@')?;
        Some((Item::of(id, tier.parse().ok()?), count.parse().ok()?))
    };
    let mut recipes = vec![None; Item::all().len()];
    for row in table!("factory/recipes").rows() {
        let inputs = row.text("inputs").split(' ').map(|text| input(text).expect("count*id@tier"));
        recipes[Item::of(row.text("item"), row.get("tier")).index()] = Some(Recipe {
            machine: row.optional("machine"),
            makes: row.get("yield"),
            inputs: inputs.collect(),
            is_confirmed: row.text("confidence") != "single-source",
        });
    }
    recipes
});

/// Every item after its ingredients, with the work of one machine at one stage together.
pub(super) fn in_order() -> &'static [Item] {
    fn stage(item: Item, known: &mut [Option<u8>]) -> u8 {
        let found = known[item.index()].unwrap_or_else(|| {
            let inputs = RECIPES[item.index()].iter().flat_map(|recipe| &recipe.inputs);
            inputs.map(|(input, _)| stage(*input, known) + 1).max().unwrap_or(0)
        });
        *known[item.index()].insert(found)
    }
    static ORDER: LazyLock<Vec<Item>> = LazyLock::new(|| {
        let (mut items, mut known) = (Item::all().to_vec(), vec![None; RECIPES.len()]);
        items.sort_by_key(|item| {
            (stage(*item, &mut known), RECIPES[item.index()].as_ref().map(|recipe| recipe.machine))
        });
        items
    });
    &ORDER
}

/// How much dust of its own tier goes into a lump.
pub(super) fn lump_size(is_chemical: bool) -> u64 {
    let plain = || RECIPES[Item::of("lump", 1).index()].as_ref().expect("a recipe").inputs[0].1;
    if is_chemical { constant("chemical_lump_dust") as u64 } else { plain() }
}

impl Factory<'_> {
    /// The recipe with the player's skills and their number of hammers.
    pub(super) fn recipe(&self, item: Item) -> Option<Cow<'static, Recipe>> {
        let mut recipe = Cow::Borrowed(RECIPES[item.index()].as_ref()?);
        if item.id() == "lump" {
            recipe.to_mut().inputs[0].1 = lump_size(self.town.has(Skill::ChemicalLumps));
        }
        let hammer = recipe.inputs.iter().position(|(input, _)| input.id() == "hammer");
        if let Some((index, count)) = hammer.zip(self.hammers) {
            recipe.to_mut().inputs[index].1 = count;
        }
        Some(recipe)
    }

    /// One level of the ingredient tree, in fractions of a batch. It ends at dust and at what has no recipe.
    pub fn ingredients(&self, item: Item, amount: f64) -> Counts {
        let Some(recipe) = self.recipe(item).filter(|_| item.id() != "dust") else {
            return Vec::new();
        };
        let batches = amount / recipe.makes as f64;
        recipe.inputs.iter().map(|(input, count)| (*input, batches * *count as f64)).collect()
    }

    /// The leaves of the wanted items' ingredient trees, added up, in the order of the items'
    /// table.
    pub(super) fn raw_needs(&self, wanted: &[(Item, f64)]) -> Counts {
        let mut needs = vec![0.0; RECIPES.len()];
        wanted.iter().for_each(|(item, amount)| needs[item.index()] += amount);
        for item in in_order().iter().rev() {
            if needs[item.index()] > 0.0 {
                for (input, amount) in self.ingredients(*item, needs[item.index()]) {
                    needs[input.index()] += amount;
                    needs[item.index()] = 0.0;
                }
            }
        }
        Item::all().iter().copied().zip(needs).filter(|(_, need)| *need > 0.0).collect()
    }
}
