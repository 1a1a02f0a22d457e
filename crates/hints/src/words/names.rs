//! Levels and techniques, apart from any board.

use super::{Text, sentences, text};
use crate::{Kind, Level, Rated, Technique, technique::with_each_technique};

pub fn kind(kind: Kind) -> String {
    match kind {
        Kind::Classic => text().classic(),
        Kind::Four => "4×4".into(),
        Kind::Six => "6×6".into(),
        Kind::Diagonal => text().diagonal(),
        Kind::Jigsaw => text().jigsaw(),
        Kind::Killer => text().killer(),
    }
}

pub fn level(level: Level) -> String {
    match level {
        Level::Easy => text().easy(),
        Level::Medium => text().medium(),
        Level::Hard => text().hard(),
        Level::Expert => text().expert(),
        Level::Extreme => text().extreme(),
        Level::Search => text().search(),
    }
}

/// "Medium: Innies and Outies, at step 12"
pub fn difficulty(rated: &Rated) -> String {
    let (name, number) = (level(rated.rating.level()), rated.hardest_number());
    match rated.technique {
        Some(Technique::Forced) => text().stuck_at(&name, &number),
        Some(hardest) => text().difficulty(&name, &technique(hardest), &number),
        None => text().already_solved(),
    }
}

/// The name that players use.
pub fn technique(technique: Technique) -> String {
    name_in(text(), technique)
}

macro_rules! names {
    ($($variant:ident $id:literal $name:ident $tenths:literal,)*) => {
        fn name_in(language: Text, technique: Technique) -> String {
            match technique {
                $(Technique::$variant => language.$name(),)*
            }
        }
    };
}

with_each_technique!(names);

impl Technique {
    /// The English name, for lines that programs read.
    pub fn name(self) -> String {
        name_in(Text::En, self)
    }
}

/// What the technique looks for, so that a player can try to find the step alone.
pub fn idea(technique: Technique) -> String {
    use Technique::*;
    let text = text();
    let direct = |first| sentences(idea(first), text.idea_direct());
    match technique {
        FullHouse => text.idea_full_house(),
        HiddenSingle => text.idea_hidden_single(),
        NakedSingle => text.idea_naked_single(),
        DirectPointing => direct(Pointing),
        DirectClaiming => direct(Claiming),
        DirectHiddenPair => direct(HiddenPair),
        DirectHiddenTriple => direct(HiddenTriple),
        Pointing => text.idea_pointing(),
        Claiming => text.idea_claiming(),
        NakedPair => text.idea_naked_set(&2),
        NakedTriple => text.idea_naked_set(&3),
        NakedQuad => text.idea_naked_set(&4),
        HiddenPair => text.idea_hidden_set(&2),
        HiddenTriple => text.idea_hidden_set(&3),
        HiddenQuad => text.idea_hidden_set(&4),
        XWing => text.idea_fish(&2),
        Swordfish => text.idea_fish(&3),
        Jellyfish => text.idea_fish(&4),
        XyWing => text.idea_xy_wing(),
        XyzWing => text.idea_xyz_wing(),
        WWing => text.idea_w_wing(),
        UniqueRectangle | UniqueLoop => text.idea_deadly_loop(),
        BugPlusOne | Bug => text.idea_grave(),
        AlignedPairExclusion => text.idea_aligned(&2),
        AlignedTripleExclusion => text.idea_aligned(&3),
        Skyscraper => text.idea_skyscraper(),
        TwoStringKite => text.idea_kite(),
        TurbotFish | XChain => text.idea_x_chain(),
        XyChain => text.idea_xy_chain(),
        AlternatingChain => text.idea_chain(),
        XCycle | XyCycle | NiceLoop => text.idea_loop(),
        Nishio => text.idea_nishio(),
        CellForcingChain => text.idea_cell_forcing(),
        UnitForcingChain => text.idea_unit_forcing(),
        DynamicForcingChain => text.idea_dynamic(),
        DynamicForcingChainPlus => sentences(text.idea_dynamic(), text.idea_plus()),
        NestedForcingChain => sentences(text.idea_dynamic(), text.idea_nested()),
        Rule => text.idea_rule(),
        LastCell => text.idea_last_cell(),
        Combinations => text.idea_combinations(),
        LeastAndMost => text.idea_least_and_most(),
        HighAndLow => text.idea_high_and_low(),
        Parity => text.idea_parity(),
        SameDigit => text.idea_same_digit(),
        Partners => text.idea_partners(),
        KeyCells => text.idea_key_cells(),
        InniesAndOuties => text.idea_innies_and_outies(),
        MustHold => text.idea_must_hold(),
        SeenPlaces => text.idea_seen_places(),
        TwoRules => text.idea_two_rules(),
        Leftovers => text.idea_leftovers(),
        LeavingRoom => text.idea_leaving_room(),
        DigitCount => text.idea_digit_count(),
        Forced => text.idea_forced(),
    }
}
