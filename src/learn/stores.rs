//! What the validator remembers, drawn as sets, arrays or bit masks.

use std::collections::BTreeMap;

use gridproof_core::board::{Board, Digit, DigitSet, Shape, Unit, UnitKind};
use gridproof_lesson::{ScanStep, Store, in_threes, words, words::text};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Stores {
    pub board: StoredValue<Board>,
    pub store: RwSignal<Store>,
    pub step: Memo<ScanStep>,
    pub contents: Memo<BTreeMap<Unit, DigitSet>>,
}

/// What the stores hold after these steps.
pub fn contents(shape: Shape, steps: &[ScanStep]) -> BTreeMap<Unit, DigitSet> {
    let mut contents = BTreeMap::new();
    for step in steps {
        if let ScanStep::Store(cell, digits) = *step {
            contents.extend(in_threes(shape).units_of(cell).into_iter().zip(digits));
        }
    }
    contents
}

/// One store at one step.
#[derive(Clone, Copy, PartialEq)]
struct Shown {
    unit: Unit,
    digits: DigitSet,
    /// The digit that is being looked up or added.
    asked: Option<Digit>,
    is_hit: bool,
}

impl Stores {
    pub fn of_current_cell(self) -> AnyView {
        let shape = self.board.read_value().shape();
        let cell = move || self.step.get().cell().unwrap_or(shape.cell_at(0));
        let line = |kind: UnitKind| {
            self.line(Signal::derive(move || {
                in_threes(shape).units_of(cell())[kind as usize]
            }))
        };
        view! {
            <div class="learn-stores current" role="group" aria-label=move || text().cell_stores()>
                <p class="learn-sum">
                    <code>{move || format!("b = {}", words::box_sum(cell(), shape))}</code>
                    {move || self.mask_sum().map(|sum| view! { <code>{sum}</code> })}
                </p>
                {UnitKind::ALL.map(line)}
            </div>
        }
        .into_any()
    }

    pub fn all(self) -> AnyView {
        let shape = self.board.read_value().shape();
        let column = |kind| {
            let units = in_threes(shape).units().filter(|unit| unit.kind() == kind);
            view! { <div>{units.map(|unit| self.line(Signal::stored(unit))).collect_view()}</div> }
        };
        view! { <div class="learn-stores all">{UnitKind::ALL.map(column)}</div> }.into_any()
    }

    /// "(256|0|420) & 128 = 128", while masks are being asked.
    fn mask_sum(self) -> Option<String> {
        let (Store::Masks, ScanStep::Check(cell, _) | ScanStep::ReturnFalse(cell, _)) =
            (self.store.get(), self.step.get())
        else {
            return None;
        };
        let board = self.board.get_value();
        let units = board.geometry().units_of(cell);
        let [row, column, square] = units.map(|unit| self.shown(unit).digits.bits());
        let bit = DigitSet::of(board[cell]?).bits();
        let found = (row | column | square) & bit;
        Some(format!("({row}|{column}|{square}) & {bit} = {found}"))
    }

    fn shown(self, unit: Unit) -> Shown {
        let board = self.board.read_value();
        let (cell, hits) = match self.step.get() {
            ScanStep::Check(cell, hits) | ScanStep::ReturnFalse(cell, hits) => (Some(cell), hits),
            ScanStep::Store(cell, _) => (Some(cell), [false; 3]),
            _ => (None, [false; 3]),
        };
        let asked = cell
            .filter(|&cell| board.geometry().units_of(cell).contains(&unit))
            .and_then(|cell| board[cell]);
        let digits = self.contents.read().get(&unit).copied().unwrap_or_default();
        Shown {
            unit,
            digits,
            asked,
            is_hit: asked.is_some() && hits[unit.kind() as usize],
        }
    }

    fn line(self, unit: Signal<Unit>) -> AnyView {
        let shown = Memo::new(move |_| self.shown(unit.get()));
        view! {
            <div class="learn-store" class:asked=move || shown.get().asked.is_some() class:hit=move || shown.get().is_hit>
                <code>{move || words::store_name(shown.get().unit)}</code>
                <code>{move || content(shown.get(), self.store.get())}</code>
            </div>
        }
        .into_any()
    }
}

/// `{3 5}`, `[FFTFTFFFF]` or `000010100=20`, with the asked digit's place marked.
fn content(shown: Shown, store: Store) -> AnyView {
    let has = |digit| shown.digits.contains(digit);
    let slot = |digit: Digit| {
        let (class, symbol) = match (has(digit), store) {
            (true, Store::Sets) => ("on", digit.to_char()),
            (true, Store::Arrays) => ("on", 'T'),
            (true, Store::Masks) => ("on", '1'),
            (false, Store::Masks) => ("off", '0'),
            (false, _) => ("off", 'F'),
        };
        match shown.asked == Some(digit) {
            true => view! { <mark class=class>{symbol}</mark> }.into_any(),
            false => view! { <span class=class>{symbol}</span> }.into_any(),
        }
    };
    let (opening, digits, closing): (_, Vec<_>, _) = match store {
        Store::Sets => ("{", shown.digits.iter().collect(), "}".into()),
        Store::Arrays => ("[", Digit::classic().collect(), "]".into()),
        Store::Masks => {
            let value = format!("={}", shown.digits.bits());
            ("", Digit::classic().rev().collect(), value)
        }
    };
    (
        opening,
        digits.into_iter().map(slot).collect_view(),
        closing,
    )
        .into_any()
}
