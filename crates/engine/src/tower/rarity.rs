use crate::{Named, named::named_enum};

named_enum! {
    /// In the game's order, which its export numbers from 1.
    Rarity is "rarity" {
        Common = "common" "Common",
        Rare = "rare" "Rare",
        RarePlus = "rare-plus" "Rare+",
        Epic = "epic" "Epic",
        EpicPlus = "epic-plus" "Epic+",
        Legendary = "legendary" "Legendary",
        LegendaryPlus = "legendary-plus" "Legendary+",
        Mythic = "mythic" "Mythic",
        MythicPlus = "mythic-plus" "Mythic+",
        Ancestral = "ancestral" "Ancestral",
        Ancestral1 = "ancestral-1" "Ancestral 1★",
        Ancestral2 = "ancestral-2" "Ancestral 2★",
        Ancestral3 = "ancestral-3" "Ancestral 3★",
        Ancestral4 = "ancestral-4" "Ancestral 4★",
        Ancestral5 = "ancestral-5" "Ancestral 5★",
    }
}

impl Rarity {
    pub(super) const COUNT: usize = Self::Ancestral5 as usize + 1;

    /// The rarities without a plus or stars, which are the ones that effects come in.
    pub const PLAIN: [Self; 6] =
        [Self::Common, Self::Rare, Self::Epic, Self::Legendary, Self::Mythic, Self::Ancestral];

    /// This rarity without its plus or stars.
    pub fn plain(self) -> Self {
        Self::PLAIN.into_iter().rfind(|plain| *plain <= self).unwrap_or(Self::Common)
    }

    pub(super) fn from_save_id(id: u64) -> Option<Self> {
        Self::all().get(usize::try_from(id).ok()?.checked_sub(1)?).copied()
    }
}
