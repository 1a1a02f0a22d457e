use serde::{Deserialize, Serialize};

use crate::Rating;

/// Hands a macro each technique's variant, id, key in `words.yaml`, and value in tenths.
macro_rules! with_each_technique {
    ($then:ident) => {
        $then! {
            FullHouse "full-house" full_house 10,
            HiddenSingle "hidden-single" hidden_single 12,
            DirectPointing "direct-pointing" direct_pointing 17,
            DirectClaiming "direct-claiming" direct_claiming 19,
            DirectHiddenPair "direct-hidden-pair" direct_hidden_pair 20,
            NakedSingle "naked-single" naked_single 23,
            Rule "rule" rule 24,
            DirectHiddenTriple "direct-hidden-triple" direct_hidden_triple 25,
            Pointing "pointing" pointing 26,
            Claiming "claiming" claiming 28,
            NakedPair "naked-pair" naked_pair 30,
            XWing "x-wing" x_wing 32,
            HiddenPair "hidden-pair" hidden_pair 34,
            NakedTriple "naked-triple" naked_triple 36,
            Swordfish "swordfish" swordfish 38,
            HiddenTriple "hidden-triple" hidden_triple 40,
            XyWing "xy-wing" xy_wing 42,
            XyzWing "xyz-wing" xyz_wing 44,
            UniqueRectangle "unique-rectangle" unique_rectangle 45,
            UniqueLoop "unique-loop" unique_loop 46,
            NakedQuad "naked-quad" naked_quad 50,
            Jellyfish "jellyfish" jellyfish 52,
            HiddenQuad "hidden-quad" hidden_quad 54,
            BugPlusOne "bug-plus-one" bug_plus_one 56,
            Bug "bug" bug 57,
            AlignedPairExclusion "aligned-pair-exclusion" aligned_pair_exclusion 62,
            XCycle "x-cycle" x_cycle 65,
            XyCycle "xy-cycle" xy_cycle 65,
            Skyscraper "skyscraper" skyscraper 66,
            TwoStringKite "two-string-kite" two_string_kite 66,
            TurbotFish "turbot-fish" turbot_fish 66,
            XChain "x-chain" x_chain 66,
            NiceLoop "nice-loop" nice_loop 70,
            WWing "w-wing" w_wing 70,
            XyChain "xy-chain" xy_chain 70,
            AlternatingChain "alternating-inference-chain" alternating_chain 70,
            AlignedTripleExclusion "aligned-triple-exclusion" aligned_triple_exclusion 75,
            Nishio "nishio" nishio 75,
            CellForcingChain "cell-forcing-chain" cell_forcing_chain 80,
            UnitForcingChain "unit-forcing-chain" unit_forcing_chain 80,
            DynamicForcingChain "dynamic-forcing-chain" dynamic_forcing_chain 85,
            DynamicForcingChainPlus "dynamic-forcing-chain-plus" dynamic_forcing_chain_plus 90,
            NestedForcingChain "nested-forcing-chain" nested_forcing_chain 95,
            LastCell "last-cell" last_cell 15,
            Combinations "combinations" combinations 15,
            LeastAndMost "least-and-most" least_and_most 15,
            HighAndLow "high-and-low" high_and_low 15,
            Parity "parity" parity 15,
            SameDigit "same-digit" same_digit 15,
            Partners "partners" partners 15,
            KeyCells "key-cells" key_cells 15,
            InniesAndOuties "innies-and-outies" innies_and_outies 20,
            MustHold "must-hold" must_hold 26,
            SeenPlaces "every-place-seen" seen_places 26,
            TwoRules "two-rules" two_rules 29,
            Leftovers "law-of-leftovers" leftovers 29,
            LeavingRoom "leaving-room" leaving_room 35,
            DigitCount "counting-digits" digit_count 38,
            Forced "forced" forced 255,
        }
    };
}
pub(crate) use with_each_technique;

macro_rules! techniques {
    ($($variant:ident $id:literal $name:ident $tenths:literal,)*) => {
        /// A way to make progress, from the easiest to the hardest, and then those of variants.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub enum Technique {
            $($variant,)*
        }

        impl Technique {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// The name in JSON and on the command line.
            pub const fn id(self) -> &'static str {
                match self {
                    $(Self::$variant => $id,)*
                }
            }

            /// Its value on the scale, before anything is added for size or length. Those that
            /// are not [on the scale](Self::is_on_the_scale) are ranked by their steps.
            pub const fn base_rating(self) -> Rating {
                match self {
                    $(Self::$variant => Rating($tenths),)*
                }
            }
        }
    };
}

with_each_technique!(techniques);

impl Technique {
    /// What the scale rates it as: some names are only shapes of a more general chain.
    pub const fn classic(self) -> Self {
        match self {
            Self::Skyscraper | Self::TwoStringKite => Self::TurbotFish,
            Self::WWing | Self::XyChain => Self::AlternatingChain,
            other => other,
        }
    }

    /// Whether a classic puzzle can need it.
    pub fn is_on_the_scale(self) -> bool {
        self != Self::Rule && self <= Self::NestedForcingChain
    }

    /// The techniques that are a puzzle's hardest often enough to be generated on request.
    pub fn on_offer() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|technique| {
            technique.is_on_the_scale()
                && !matches!(
                    technique,
                    Self::FullHouse
                        | Self::DirectClaiming
                        | Self::HiddenQuad
                        | Self::AlignedPairExclusion
                        | Self::DynamicForcingChainPlus
                        | Self::NestedForcingChain
                )
        })
    }
}
