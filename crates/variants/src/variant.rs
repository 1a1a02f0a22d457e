use gridproof_core::{
    board::{Board, Geometry, Sheet, Unread},
    limit,
    rules::{Rule, Rules, TooLarge},
};

use crate::{
    Drawing, Kind, Marking, Refusal,
    decoration::{Decoration, OWN_PROSE},
    form::Form,
    json::{Json, Object},
    kinds::{Layout, Room},
    pen::Pen,
};

/// The most [`Marking::size`] that a puzzle's rules may have together.
const MOST_SIZE: u64 = 10_000_000;

/// What a reader made of a text. Its unread parts and its solution are in the sheet's clues.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub sheet: Sheet,
    pub title: Option<String>,
    /// The name of the program whose format it was in.
    pub format: &'static str,
}

/// A puzzle less its digits. A marking has the same place here as its rule has in [`Rules`].
#[derive(Clone, Debug, PartialEq)]
pub struct Variant {
    layout: Layout,
    pub(crate) decoration: Decoration,
}

impl Variant {
    /// No rules yet. The geometry must be a square with as many digits as its side.
    pub fn new(geometry: Geometry) -> Self {
        Self {
            layout: Layout {
                geometry,
                markings: Vec::new(),
            },
            decoration: Decoration::default(),
        }
    }

    /// What a board's rules were made from.
    pub fn of(board: &Board) -> Result<Self, Refusal> {
        let (mut variant, shape) = (Self::new(board.geometry().clone()), board.shape());
        if [shape.rows(), shape.columns()] != [variant.side(); 2] {
            return Err(Refusal::NotSquare);
        }
        variant.decoration = Decoration::unpack(board.rules().decoration(), shape)?;
        for rule in board.rules().stored() {
            variant.insert(Marking::from_stored(rule, variant.side())?);
        }
        variant.check_sizes()?;
        Ok(variant)
    }

    pub fn geometry(&self) -> &Geometry {
        &self.layout.geometry
    }

    /// The same rules among other regions, or `None` if the board would have another size.
    pub fn with_geometry(mut self, geometry: Geometry) -> Option<Self> {
        let fits =
            geometry.shape() == self.geometry().shape() && geometry.digit_count() == self.side();
        self.layout.geometry = geometry;
        fits.then_some(self)
    }

    pub fn side(&self) -> usize {
        self.layout.side()
    }

    pub fn markings(&self) -> &[Marking] {
        &self.layout.markings
    }

    /// Each kind that it has a rule of.
    pub fn kinds(&self) -> Vec<Kind> {
        let is_used = |kind: &Kind| self.layout.of_kind(*kind).next().is_some();
        Kind::ALL.iter().copied().filter(is_used).collect()
    }

    /// Empty if it has none.
    pub fn title(&self) -> &str {
        self.credit("title")
    }

    pub fn author(&self) -> &str {
        self.credit("author")
    }

    /// SudokuPad keeps these in `metadata`.
    fn credit(&self, key: &str) -> &str {
        let own = self.decoration.field(key);
        let metadata = self.decoration.field("metadata");
        let credit = own.as_str().or(metadata[key].as_str());
        credit.unwrap_or_default().trim()
    }

    /// The prose that counts as read. Any other is among its board's unread parts.
    pub fn prose(&self) -> Option<&str> {
        self.decoration.field("ruleset").as_str()
    }

    /// Prose from our own editor, which only puts these rules into words.
    pub fn set_prose(&mut self, prose: &str) {
        let prose = Json::from(crate::text::printable(prose).trim());
        self.edit_metadata(&|metadata| match prose == "" {
            true => _ = metadata.remove(OWN_PROSE),
            false => _ = metadata.insert(OWN_PROSE.into(), prose.clone()),
        });
        self.set_field("ruleset", prose);
    }

    pub(crate) fn set_credits(&mut self, title: &str, author: &str) {
        for (key, credit) in [("title", title), ("author", author)] {
            self.edit_metadata(&|metadata| _ = metadata.remove(key));
            self.set_field(key, crate::text::printable(credit).trim().into());
        }
    }

    fn set_field(&mut self, key: &str, value: Json) {
        match value == "" || value.as_object().is_some_and(Object::is_empty) {
            true => self.decoration.fields.remove(key),
            false => self.decoration.fields.insert(key.into(), value),
        };
    }

    fn edit_metadata(&mut self, change: &dyn Fn(&mut Object)) {
        let metadata = self.decoration.field("metadata").as_object();
        let mut metadata = metadata.cloned().unwrap_or_default();
        change(&mut metadata);
        self.set_field("metadata", metadata.into());
    }

    /// Adds a rule where f-puzzles lists it, and gives its place. It replaces one of its kind on the
    /// same cells.
    pub fn add(&mut self, marking: Marking) -> usize {
        let is_same = |other: &Marking| other.is_same_place(&marking);
        match self.layout.markings.iter().position(is_same) {
            Some(place) => {
                self.layout.markings[place] = marking;
                place
            }
            None => self.insert(marking),
        }
    }

    pub(crate) fn insert(&mut self, marking: Marking) -> usize {
        let order = |marking: &Marking| match marking.kind.spec().form {
            Form::InGrid => (marking.kind, marking.cells.first().copied()),
            Form::Negative(_) => (Kind::AllDifferences, None),
            _ => (marking.kind, None),
        };
        let place = (self.layout.markings).partition_point(|other| order(other) <= order(&marking));
        self.layout.markings.insert(place, marking);
        place
    }

    /// Unlike switching it off, this also ends any exemption that the rule gave.
    pub fn remove(&mut self, place: usize) {
        self.layout.markings.remove(place);
    }

    /// Takes out the rules that `is_it` picks.
    pub(crate) fn extract(&mut self, is_it: impl Fn(&Marking) -> bool) -> Vec<Marking> {
        self.layout
            .markings
            .extract_if(.., |it| is_it(it))
            .collect()
    }

    pub fn set_numbers(&mut self, place: usize, numbers: Vec<u32>) {
        let marking = &mut self.layout.markings[place];
        (marking.numbers, marking.label) = (numbers, None);
    }

    /// The number with which a numbered rule would hold on a full grid, if there is one.
    pub fn number_in(&self, place: usize, solution: &Board) -> Option<u32> {
        let marking = self.layout.markings.get(place)?;
        marking.number()?;
        let digits = (marking.cells.iter()).map(|&cell| Some(solution[cell]?.get().into()));
        (marking.kind.spec().measure)(&digits.collect::<Option<Vec<u32>>>()?)
    }

    /// To be asked before [`Self::rules`].
    pub fn check_limits(&self) -> Result<(), Refusal> {
        self.check_sizes()?;
        let room = Room::new(false);
        for rule in self.markings() {
            let built = (rule.kind.spec().build)(rule, &self.layout, &room);
            built.or(Err(Refusal::RulesTooLarge(rule.kind.key())))?;
        }
        Ok(())
    }

    /// What can be told without building anything. Each line of a rule counts as one.
    pub(crate) fn check_sizes(&self) -> Result<(), Refusal> {
        let markings = || self.markings().iter();
        let size = |marking: &Marking| marking.size(self.side());
        let count: usize = markings().map(|marking| marking.lines.len().max(1)).sum();
        if count > Rules::MOST {
            return Err(Refusal::TooManyRules);
        }
        match markings().max_by_key(|marking| size(marking)) {
            Some(largest) if markings().map(size).sum::<u64>() > MOST_SIZE => {
                Err(Refusal::RulesTooLarge(largest.kind.key()))
            }
            _ => Ok(()),
        }
    }

    pub fn rules(&self) -> Rules {
        self.lowered(&Room::new(false))
            .expect("limits were checked")
    }

    /// The rules, unless they are past a limit of their size, or a [`limit`] is reached first.
    pub(crate) fn checked_rules(&self) -> Result<Rules, Refusal> {
        self.check_sizes()?;
        (self.lowered(&Room::new(true))).map_err(|kind| match limit::is_reached() {
            true => Refusal::OutOfTime,
            false => Refusal::RulesTooLarge(kind.key()),
        })
    }

    /// The error is the kind of the first rule that there is no room for.
    fn lowered(&self, room: &Room) -> Result<Rules, Kind> {
        let decoration = self.decoration.pack(self.geometry().shape());
        if self.markings().is_empty() && decoration.is_empty() {
            return Ok(Rules::default());
        }
        let mut lowered = Vec::new();
        for (marking, index) in self.lists().flat_map(|list| list.iter().zip(1..)) {
            let (spec, constraints) = (marking.kind.spec(), marking.lowered(&self.layout, room));
            lowered.push(Rule {
                name: spec.key.into(),
                index: (spec.form != Form::Switch).then_some(index),
                constraints: constraints.map_err(|TooLarge| marking.kind)?,
            });
        }
        let stored = self.markings().iter().map(Marking::stored).collect();
        Ok(Rules::new(lowered, decoration, stored))
    }

    /// The board's digits, under these rules instead of its own. It must have their geometry.
    pub fn applied_to(&self, board: &Board) -> Board {
        self.under(self.rules(), board)
    }

    /// The same for a reader, which has not checked the limits.
    pub(crate) fn checked_on(&self, board: &Board) -> Result<Board, Refusal> {
        Ok(self.under(self.checked_rules()?, board))
    }

    fn under(&self, rules: Rules, board: &Board) -> Board {
        let had_label = board.rules().stored().iter().any(Marking::is_labelled);
        let mut board = board.clone();
        if self.draws(&Unread::Drawings) {
            board = board.with_unread(Unread::Drawings);
        } else if had_label {
            board = board.without_unread(&Unread::Drawings);
        }
        if self.decoration.has_colours() {
            board = board.with_unread(Unread::Colours);
        }
        let is_unwritten = self.prose().is_none() && [self.title(), self.author()] == [""; 2];
        match self.markings().is_empty() && is_unwritten && board.unread().is_empty() {
            true => board.with_rules(Rules::default()),
            false => board.with_rules(rules),
        }
    }

    /// Whether [`Self::drawing`] shows all of this unread part.
    pub fn draws(&self, part: &Unread) -> bool {
        let has_label = || self.markings().iter().any(|it| it.label.is_some());
        match part {
            Unread::Drawings => self.decoration.has_drawings() || has_label(),
            Unread::Colours => self.decoration.has_colours(),
            _ => false,
        }
    }

    /// The same rules, in the kinds that f-puzzles and SudokuPad take for them.
    pub(crate) fn exported(&self) -> Result<Self, Refusal> {
        let mut exported = self.clone();
        exported.layout.markings.clear();
        for marking in self.markings() {
            let kind = (marking.kind.spec().exported)(marking, &self.layout);
            let kind = kind.ok_or_else(|| Refusal::OtherMeaning(marking.kind.id()))?;
            if !kind.is_switch() || exported.layout.of_kind(kind).next().is_none() {
                exported.insert(Marking {
                    kind,
                    ..marking.clone()
                });
            }
        }
        Ok(exported)
    }

    /// A line for each rule that holds for the whole grid, for programs that would not show it.
    pub(crate) fn legend_of_switches(&self) -> String {
        let switches = self.kinds().into_iter().filter(|kind| kind.is_switch());
        Vec::from_iter(switches.map(Kind::legend)).join("\n")
    }

    /// The rules as solvers know them, with those at the `broken` places in red.
    pub fn drawing(&self, broken: &[usize]) -> Drawing {
        let mut pen = Pen::new(self.side());
        self.decoration.draw(&mut pen);
        let (hidden, only_drawn) = crate::drawings::shown(self);
        let markings = self.layout.markings.iter().chain(&only_drawn).enumerate();
        for (place, marking) in
            markings.filter(|it| !hidden.contains(&it.0) || broken.contains(&it.0))
        {
            pen.is_alarmed = broken.contains(&place);
            (marking.kind.spec().draw)(marking, &self.layout, &mut pen);
        }
        pen.finish()
    }

    /// The markings, in a list for each key of f-puzzles.
    pub(crate) fn lists(&self) -> impl Iterator<Item = &[Marking]> {
        (self.layout.markings).chunk_by(|one, other| one.kind.spec().key == other.kind.spec().key)
    }
}
