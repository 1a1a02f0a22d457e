//! Edits that add, move or drop a statement.

use super::edit::{EditKind::*, Editor};
use crate::{CodeLanguage, Mistake, Problem, judge::tokens::Change};

impl Editor<'_> {
    pub fn edit_statements(&self) {
        let lines = (0..self.lines.len())
            .filter(|&line| self.matters(&self.lines[line]) && !self.is_a_brace(line));
        for line in lines {
            let first = self.start_of(line);
            self.unshare(line);
            let function = self.function_at(first);
            if function.is_some_and(|function| function.body.contains(&first)) {
                self.move_statement(line);
                self.add_return(line);
                self.add_companion(line);
                if self.changes_nothing {
                    self.drop_copy(line);
                }
            }
        }
        if self.changes_nothing {
            self.write_back();
        }
        if self.suspects.contains(&Mistake::StateKept) {
            self.start_afresh();
        }
    }

    fn opens_a_block(&self, line: usize) -> bool {
        (1..self.lines.len()).contains(&line) && self.depth_of(line) > self.depth_of(line - 1)
    }

    /// Out of the block that it is in, or into one beside it. In Python that is often an indent.
    fn move_statement(&self, line: usize) {
        let (first, end) = (self.start_of(line), self.after_statement(line));
        let rarity = match self.opening(line) {
            "return" => 1,
            _ if end == line + 1 => 5,
            _ => 7,
        };
        let text = self.outdented(line..end);
        let offer = |rarity, before, like| {
            let changes = [self.insertion(before, like, &text), self.removal(line..end)];
            self.offer_changes(Layout, rarity, first, &changes);
        };
        for (header, rarer) in self.headers(line).into_iter().zip(0..2) {
            if end == self.after_block(line) {
                offer(rarity + rarer, self.after_statement(header), header);
            }
            if self.opens_a_block(line) && self.opening(line) != "return" {
                offer(rarity - 1 + rarer, header, header);
            }
        }
        let is_deeper = |&other: &usize| {
            self.opens_a_block(other) && self.depth_of(other) > self.depth_of(line)
        };
        let ends_just_above = |&other: &usize| {
            (self.after_block(other)..line).all(|between| self.is_a_brace(between))
        };
        for above in (0..line).filter(is_deeper).filter(ends_just_above).take(2) {
            offer(rarity + 2, self.after_block(above), above);
        }
        for below in (end + 1..end + 3).take_while(is_deeper) {
            offer(rarity, below, below);
        }
        if end < self.after_block(line) && end == line + 1 {
            offer(8, self.after_statement(end), line);
        }
        self.offer_changes(Layout, 9, first, &[self.removal(line..end)]);
    }

    /// The call, if that is all that the line does, and it is to one of the code's own functions.
    pub fn own_call(&self, start: usize, end: usize) -> Option<&str> {
        let name = start + 2 * usize::from(self.tokens.after(start) == ".");
        let is_call = self.is_own_function(self.tokens.text(name))
            && self.tokens.text(name + 1) == "("
            && self.tokens.closing(name + 1) == Some(end - 1);
        is_call.then(|| self.tokens.written(start..end))
    }

    fn add_return(&self, line: usize) {
        let (whole, expression) = (self.lines[line].tokens.clone(), self.expression_of(line));
        let first = whole.start;
        if let Some(call) = self.own_call(first, expression.end) {
            self.offer(Return, 1, expression.clone(), &format!("return {call}"));
            let passed_on = self.when(call, &self.returning(true));
            let mut changes = vec![(self.tokens.bytes(whole.clone()), passed_on)];
            self.offer_changes(Return, 2, first, &changes);
            // A search that returns nothing anywhere needs both.
            changes.extend(self.bare_return_made_true(first));
            self.offer_changes(Return, 3, first, &changes);
            let refusal = self.when(&self.negated(call), &self.returning(false));
            self.offer(Return, 3, whole.clone(), &refusal);
        }
        let (opening, end) = (self.opening(line), self.after_block(line));
        let add = |kind, rarity, statement: &str| {
            self.offer_changes(kind, rarity, first, &[self.insertion(end, line, statement)])
        };
        for returning in [true, false].map(|value| self.returning(value)) {
            if self.tokens.before(expression.end) == "return" {
                self.offer(Return, 1, expression.end - 1..whole.end, &returning);
            }
            if self.after_statement(line) == end
                && !matches!(opening, "return" | "continue" | "break")
            {
                let is_a_loop = matches!(opening, "for" | "while");
                add(Return, if is_a_loop { 2 } else { 6 }, &returning);
                add(Layout, 7, &self.statement("break"));
            }
        }
    }

    /// The first `return` without a value in the function around a token.
    fn bare_return_made_true(&self, at: usize) -> Option<Change> {
        let is_bare = |&at: &usize| {
            self.tokens.text(at) == "return" && self.expression_of(self.line_of(at)).end == at + 1
        };
        let bare = self.function_at(at)?.body.clone().find(is_bare)?;
        let statement = self.tokens.bytes(bare..self.line_at(bare).tokens.end);
        Some((statement, self.returning(true)))
    }

    /// The test for an empty cell before its first use, or what is done to one store for another.
    fn add_companion(&self, line: usize) {
        let (tokens, own) = (&self.tokens, self.lines[line].tokens.clone());
        let indexed = |at: usize| {
            let is_indexed =
                self.is_variable(at) && tokens.after(at) == "[" && tokens.before(at) != ".";
            Some(at..tokens.closing(at + 1).filter(|_| is_indexed)? + 1)
        };
        let is_a_cell = |&at: &usize| {
            indexed(at).is_some_and(|row| {
                row.len() == 4 && tokens.text(row.end) == "[" && tokens.text(row.end + 2) == "]"
            })
        };
        let skip = [
            (Mistake::DotAsDigit, "=="),
            (Mistake::OverwritesClues, "!="),
        ]
        .into_iter()
        .find(|(suspect, _)| self.suspects.contains(suspect));
        if let Some((cell, (_, comparison))) = own.clone().find(is_a_cell).zip(skip) {
            let empty = self.code.problem.empty_cell(self.code.language);
            let condition = format!("{} {comparison} {empty}", tokens.written(cell..cell + 7));
            let test = self.when(&condition, &self.statement("continue"));
            for before in [line].into_iter().chain(self.headers(line)).take(3) {
                self.offer_changes(Symbol, 2, cell, &[self.insertion(before, before, &test)]);
            }
        }
        let Some(store) = indexed(own.start)
            .filter(|store| store.end < own.end && self.after_statement(line) == line + 1)
        else {
            return;
        };
        let action = &tokens.source[tokens.all[store.end - 1].end()..tokens.all[own.end - 1].end()];
        for other in (own.start.saturating_sub(60)..own.start).filter_map(indexed) {
            let companion = format!("{}{action}", tokens.written(other.clone()));
            let fits = tokens.text(other.start) != "board"
                && (tokens.text(other.end) == "[") == (tokens.text(store.end) == "[");
            if fits && !tokens.source.contains(&companion) {
                let change = self.insertion(line + 1, line, &companion);
                self.offer_changes(Logic, 5, own.start, &[change]);
            }
        }
    }

    /// `[set()] * 9` and `fill(new Set())` hold one object nine times.
    fn unshare(&self, line: usize) {
        let tokens = &self.tokens;
        let own = self.lines[line].tokens.clone();
        for open in own.filter(|&at| matches!(tokens.text(at), "[" | "(")) {
            let Some(close) = tokens.closing(open).filter(|&close| close > open + 2) else {
                continue;
            };
            let (inside, count) = (tokens.written(open + 1..close), tokens.text(close + 2));
            if self.is_python()
                && tokens.has_at(close, "] *")
                && matches!(tokens.before(open), "=" | "," | "[")
                && !matches!(count, "" | "(")
            {
                let fresh = format!("[{inside} for _ in range({count})]");
                self.offer(Unshare, 0, open..close + 3, &fresh);
            } else if self.is_script() && tokens.before(open) == "fill" {
                let fresh = format!("(0).map(() => ({inside}))");
                self.offer(Unshare, 0, open..close + 1, &fresh);
            }
        }
    }

    /// A copy of the board or of a row becomes the thing itself.
    fn drop_copy(&self, line: usize) {
        let (tokens, expression) = (&self.tokens, self.expression_of(line));
        let equals = tokens.find(expression.clone(), &["=", ":="]);
        let Some((board, equals)) = self.board_name().zip(equals) else {
            return;
        };
        let value = equals + 1..expression.end;
        if equals == expression.start + 1
            && tokens.text(expression.start) == board
            && !value.is_empty()
        {
            let in_place = match self.is_python() {
                true => format!("{board}[:] = {}", tokens.written(value)),
                false => format!("{board}.splice(0, 9, ...{})", tokens.written(value)),
            };
            self.offer(Copy, 0, expression, &in_place);
        } else if value.len() > 1
            && tokens.find(value.clone(), &[board]).is_some()
            && !tokens.has_at(value.start, &format!("{board} ["))
        {
            self.offer(Copy, 2, value, board);
        }
    }

    fn board_name(&self) -> Option<&str> {
        let entry = self.code.entry(&self.tokens)?;
        let open = self.tokens.find(entry.name..entry.body.start, &["("])?;
        let mut names = (open..self.tokens.closing(open)?).filter(|&at| self.is_variable(at));
        let name = match self.code.language {
            CodeLanguage::Java | CodeLanguage::Cpp => names.next_back(),
            _ => names.next(),
        };
        name.map(|at| self.tokens.text(at))
    }

    /// At the end of the function, the digits of some other grid go into the board.
    fn write_back(&self) {
        let tokens = &self.tokens;
        for at in tokens.places("char >>") {
            if self.is_variable(at + 2) && matches!(tokens.text(at + 3), "," | ")") {
                self.offer(Copy, 0, at + 1..at + 2, ">>&");
            }
        }
        let entry = (self.entry()).filter(|_| self.code.problem == Problem::SudokuSolver);
        let Some((entry, board)) = entry.zip(self.board_name()) else {
            return;
        };
        let loops = "for (int y = 0; y < 9; y++) for (int x = 0; x < 9; x++)";
        let ways: &[_] = match self.code.language {
            CodeLanguage::Python => &["BOARD[:] = [[str(d) for d in row] for row in GRID]"],
            CodeLanguage::JavaScript | CodeLanguage::TypeScript => {
                &["GRID.flat().forEach((d, n) => (BOARD[Math.floor(n / 9)][n % 9] = String(d)));"]
            }
            CodeLanguage::Java | CodeLanguage::Cpp => &[
                "LOOPS BOARD[y][x] = GRID[y][x];",
                "LOOPS BOARD[y][x] = (char) ('0' + GRID[y][x]);",
            ],
            CodeLanguage::Go => &[
                "for n := 0; n < 81; n++ { BOARD[n/9][n%9] = byte(GRID[n/9][n%9]) }",
                "for n := 0; n < 81; n++ { BOARD[n/9][n%9] = '0' + byte(GRID[n/9][n%9]) }",
            ],
            CodeLanguage::Rust => &[
                "*BOARD = GRID;",
                "for n in 0..81 { BOARD[n / 9][n % 9] = (b'0' + GRID[n / 9][n % 9] as u8) as char; }",
            ],
        };
        let first = self.line_of(entry.body.start);
        let last = self.line_of(entry.body.end - 1);
        let returns = self.opening(last) == "return" && self.depth_of(last) == self.depth_of(first);
        let is_a_grid = |&at: &usize| {
            let is_set = self.is_assigned(at) && self.line_at(at).depth == self.depth_of(first);
            self.is_variable(at)
                && (is_set || tokens.after(at) == "[")
                && (tokens.text(at) != board || tokens.before(at) == ".")
        };
        for at in entry.body.filter(is_a_grid) {
            let grid = tokens.written(if tokens.before(at) == "." { at - 2 } else { at }..at + 1);
            for way in ways {
                let statement = way.replace("LOOPS", loops).replace("BOARD", board);
                let statement = statement.replace("GRID", grid);
                let change = self.insertion(last + usize::from(!returns), first, &statement);
                self.offer_changes(Copy, 3, at, &[change]);
            }
        }
    }

    /// What is set up outside any function is set up at each call.
    fn start_afresh(&self) {
        let Some(entry) = self.entry() else { return };
        let first = self.line_of(entry.body.start);
        let is_outer = |&line: &usize| {
            let own = self.lines[line].tokens.clone();
            own.clone().all(|at| self.function_at(at).is_none())
                && self.tokens.find(own, &["="]).is_some()
        };
        let mut changes = Vec::new();
        for line in (0..first).filter(is_outer) {
            let text = self.outdented(line..line + 1);
            if self.is_python() && self.depth_of(line) > 0 {
                changes.push(self.insertion(first, first, &format!("self.{text}")));
            } else {
                let text = text.replace("static ", "").replace("private ", "");
                changes.push(self.removal(line..line + 1));
                changes.push(self.insertion(first, first, &text));
            }
        }
        self.offer_changes(Layout, -3, entry.body.start, &changes);
    }
}
