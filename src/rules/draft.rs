//! The rule that is being drawn: its kind, its cells and its number.

use gridproof_kit::{bridge::RuleKey, prelude::*};
use gridproof_variants::{Kind, Marking, Misfit, Variant, with_region};
use gridproof_words::Translated;

use crate::{setting::Setting, text};

const REGION_PICTURE: &str = r#"<svg viewBox="0 0 40 40" aria-hidden="true" fill="none"><path class="stroke-muted" d="M14 2v36M26 2v36M2 14h36M2 26h36" stroke-width=".5"/><path class="stroke-ink" d="M2 2h36v36H2zM26 2v12H14v12H2M26 14v12h12" stroke-width="2"/></svg>"#;

#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    Rule(Kind),
    Region,
}

impl Tool {
    pub fn kind(self) -> Option<Kind> {
        match self {
            Self::Rule(kind) => Some(kind),
            Self::Region => None,
        }
    }

    pub fn name(self) -> String {
        self.kind().map_or_else(|| text().region(), Kind::name)
    }

    pub fn meaning(self) -> String {
        self.kind()
            .map_or_else(|| text().region_means(), Kind::meaning)
    }

    pub fn picture(self) -> String {
        self.kind()
            .map_or_else(|| REGION_PICTURE.into(), Kind::picture)
    }

    pub fn takes_cells(self) -> bool {
        !self.kind().is_some_and(Kind::is_switch)
    }
}

#[derive(Clone, Copy)]
pub struct Draft {
    pub setting: Setting,
    pub tool: RwSignal<Tool>,
    /// Whether the tool is put aside, so that keys write clues.
    pub writes_clues: RwSignal<bool>,
    /// The selection's names, which can be typed too.
    pub cells: RwSignal<String>,
    pub value: RwSignal<String>,
    pub formula: RwSignal<String>,
    pub problem: RwSignal<Option<Translated>>,
    /// The rule that it will replace, for as long as one of that rule's cells stays selected.
    pub replaced: RwSignal<Option<Marking>>,
    /// Whether the number is still that rule's, which the next key types over.
    has_old_value: StoredValue<bool>,
    /// The clue that the last key wrote. On a board in numbers, the next may be its second figure.
    begun: StoredValue<Option<(Cell, Digit)>>,
}

impl Draft {
    pub fn new(setting: Setting) -> Self {
        let draft = Self {
            setting,
            tool: RwSignal::new(Tool::Rule(Kind::KillerCage)),
            writes_clues: RwSignal::default(),
            cells: RwSignal::default(),
            value: RwSignal::default(),
            formula: RwSignal::default(),
            problem: RwSignal::default(),
            replaced: RwSignal::default(),
            has_old_value: StoredValue::default(),
            begun: StoredValue::default(),
        };
        Effect::new(move || {
            let selection = setting.host.selection.get();
            let names = Vec::from_iter(selection.iter().map(Cell::to_string));
            draft.cells.set(names.join(" "));
            let is_left = |rule: Marking| !rule.covered().iter().any(|it| selection.contains(it));
            if draft.replaced.get_untracked().is_some_and(is_left) {
                draft.clear_value();
            }
        });
        // A problem speaks of the draft as it was.
        let whole = Memo::new(move |_| {
            (
                draft.tool.get(),
                [draft.cells, draft.value, draft.formula].map(|it| it.get()),
            )
        });
        Effect::new(move || whole.with(|_| draft.problem.set(None)));
        draft
    }

    pub fn choose(self, tool: Tool) {
        self.tool.set(tool);
        self.writes_clues.set(false);
        self.clear_value();
    }

    /// What stays selected on turning to clues, or to a rule. A digit would go into every cell of a
    /// half-drawn rule, and the cell that typing has moved on to would join the next rule.
    pub fn cells_to_keep(self, for_clues: bool) -> Vec<Cell> {
        let cells = self.setting.host.selection.get_untracked();
        let is_stray = match for_clues {
            true => cells.len() > 1,
            false => cells.len() == 1 && self.writes_clues.get_untracked(),
        };
        if is_stray { Vec::new() } else { cells }
    }

    fn clear_value(self) {
        self.value.set(String::new());
        self.replaced.set(None);
        self.has_old_value.set_value(false);
    }

    /// Selects a rule's cells. If the editor could have drawn it so, it is ready to be changed.
    pub fn take_up(self, rule: &Marking) {
        let (tool, cells) = (Tool::Rule(rule.kind), rule.covered());
        let (value, formula) = (rule.value(), rule.formula().unwrap_or_default());
        let side = self.setting.board.read_untracked().shape().rows();
        let drawn = placed(rule.kind, &cells, &value, formula, side);
        if !cells.is_empty() && rule.kind.is_offered() && drawn.is_ok_and(|it| it == [rule.clone()])
        {
            self.choose(tool);
            self.value.set(value);
            self.formula.set(formula.into());
            self.replaced.set(Some(rule.clone()));
            self.has_old_value.set_value(true);
        }
        self.setting.host.select_cells(cells);
    }

    /// For an editor that opens on the cells of just one rule or irregular region.
    pub fn take_up_selection(self) {
        let (selection, board) = (self.setting.host.selection.get(), self.setting.board.get());
        let is_selected = |cells: &[Cell]| {
            cells.len() == selection.len() && cells.iter().all(|it| selection.contains(it))
        };
        let (Some(&first), Ok(variant)) = (selection.first(), self.setting.variant.get()) else {
            return;
        };
        let geometry = board.geometry();
        let region = Vec::from_iter(geometry.cells_of(geometry.box_of(first)));
        match variant
            .markings()
            .iter()
            .find(|rule| is_selected(&rule.covered()))
        {
            Some(rule) => self.take_up(rule),
            None if geometry.boxes().is_none() && is_selected(&region) => self.choose(Tool::Region),
            None => {}
        }
    }

    pub fn takes_letters(self) -> bool {
        self.tool.get().kind().is_some_and(Kind::takes_letters)
    }

    pub fn value_wanted(self) -> Option<String> {
        self.tool.get().kind()?.value_wanted()
    }

    pub fn is_own_rule(self) -> bool {
        self.tool.get() == Tool::Rule(Kind::Expression)
    }

    /// What the tool means, and which cells it wants.
    pub fn help(self) -> String {
        let (tool, side) = (self.tool.get(), self.setting.board.read().shape().rows());
        let cells =
            (tool.kind()).map_or_else(|| Misfit::Region(side).to_string(), Kind::cells_wanted);
        match self.writes_clues.get() {
            true => text().digits_mean(),
            false => format!("{} {cells}", tool.meaning()),
        }
    }

    /// A key from the grid or the pad.
    pub fn press(self, key: RuleKey) {
        match key {
            RuleKey::Enter => self.submit(),
            _ if untrack(|| self.value_wanted()).is_none() => self.write_clue(key),
            RuleKey::Symbol(symbol)
                if symbol.is_ascii_digit() || untrack(|| self.takes_letters()) =>
            {
                let types_over = std::mem::take(&mut *self.has_old_value.write_value());
                self.value.update(|value| {
                    value.truncate(if types_over { 0 } else { value.len() });
                    value.push(symbol);
                });
            }
            RuleKey::Symbol(_) => {}
            RuleKey::Erase if self.value.read_untracked().is_empty() => {
                self.setting.host.select_cells(Vec::new())
            }
            RuleKey::Erase => {
                self.has_old_value.set_value(false);
                self.value.write().pop();
            }
        }
    }

    /// With a tool that takes no number, a key on one cell can only mean a clue.
    fn write_clue(self, key: RuleKey) {
        let (host, begun) = (self.setting.host, self.begun.write_value().take());
        let write = |cell, digit| host.apply(vec![Operation::Clue(cell, digit)]);
        match (key, &host.selection.get_untracked()[..]) {
            (RuleKey::Erase, &[cell]) => write(cell, None),
            (RuleKey::Erase, _) => {}
            (RuleKey::Symbol(symbol), &[cell]) if Digit::from_char(symbol).is_some() => {
                write(cell, Digit::from_char(symbol));
                (self.begun).set_value(Digit::from_char(symbol).map(|tens| (cell, tens)));
            }
            (RuleKey::Symbol(ones), []) if host.sheet.read_untracked().is_in_numbers() => {
                if let Some((cell, tens)) = begun
                    && let Ok(number) = format!("{}{ones}", tens.get()).parse()
                    && let Some(digit) = Digit::new(number)
                {
                    write(cell, Some(digit));
                }
            }
            _ => return,
        }
        // Else the next tap would add to this cell.
        host.select_cells(Vec::new());
    }

    pub fn submit(self) {
        let outcome = untrack(|| self.add());
        if outcome.is_ok() {
            self.clear_value();
            self.cells.set(String::new());
            self.setting.host.select_cells(Vec::new());
        }
        self.problem.set(outcome.err());
    }

    fn picked(self) -> Result<Vec<Cell>, Translated> {
        let (shape, names) = (self.setting.board.read().shape(), self.cells.get());
        let takes_cells = self.tool.get().takes_cells();
        let mut picked: Vec<Cell> = Vec::new();
        for name in (names.split([' ', ','])).filter(|name| !name.is_empty() && takes_cells) {
            let cell = name.to_ascii_lowercase().parse().ok();
            let cell = cell.filter(|&cell| shape.contains(cell));
            let cell = cell.ok_or_else(|| Translated::new(&|| text().no_such_cell(&name)))?;
            if !picked.contains(&cell) {
                picked.push(cell);
            }
        }
        Ok(picked)
    }

    fn add(self) -> Result<(), Translated> {
        let said = |problem: &dyn ToString| Translated::new(&|| problem.to_string());
        let geometry = self.setting.board.read().geometry().clone();
        let (picked, value, side) = (self.picked()?, self.value.get(), geometry.digit_count());
        let Tool::Rule(kind) = self.tool.get() else {
            let regions = with_region(&geometry, &picked).map_err(|misfit| said(&misfit))?;
            self.setting.regroup(regions);
            return Ok(());
        };
        let markings = placed(kind, &picked, &value, &self.formula.get(), side)
            .map_err(|misfit| said(&misfit))?;
        let replaced = self.replaced.get();
        let add_all = |variant: &mut Variant| {
            if let Some(place) = variant
                .markings()
                .iter()
                .position(|it| Some(it) == replaced.as_ref())
            {
                variant.remove(place);
            }
            markings.iter().for_each(|it| _ = variant.add(it.clone()));
        };
        self.setting
            .edit(&add_all)
            .map_err(|refusal| said(&refusal))
    }
}

fn placed(
    kind: Kind,
    cells: &[Cell],
    value: &str,
    formula: &str,
    side: usize,
) -> Result<Vec<Marking>, Misfit> {
    match kind {
        Kind::Expression => Ok(vec![Marking::own_rule(cells, value, formula, side)?]),
        _ => kind.placed(cells, value, side),
    }
}
