use gridproof_core::board::{Board, Cell, Geometry, Pen, Sheet};
use gridproof_interface::{
    drag::Drag,
    keys::{self, Action, Press},
    typing::{Key, Stroke, Typist},
};

fn empty_three() -> Sheet {
    Sheet::new(".../.../...".parse().unwrap())
}

/// Types with no cell selected. `<` is Backspace, `←` an arrow, `↶` undo and `…` a long wait.
fn typed(sheet: Sheet, symbols: &str) -> Sheet {
    let (mut sheets, mut selection) = (vec![sheet], Vec::<Cell>::new());
    let (mut typist, mut now) = (Typist::default(), 0.0);
    for symbol in symbols.chars() {
        let sheet = sheets.last().unwrap().clone();
        match symbol {
            '…' => now += 5000.0,
            '←' => {
                selection[0] = Cell::new(selection[0].row(), selection[0].column() - 1);
                typist = Typist::default();
            }
            '↶' => {
                sheets.pop();
                typist.follow([&sheet, sheets.last().unwrap()], true, &mut selection);
            }
            _ => {
                let key = keys::symbol(symbol).unwrap_or(Key::Erase);
                let stroke = typist.press(&sheet, &mut selection, Pen::Digit, key, now);
                if let Stroke::Edit { operation, amends } = stroke {
                    sheets.truncate(sheets.len() - usize::from(amends));
                    sheets.push(sheets.last().unwrap().clone());
                    sheets.last_mut().unwrap().apply(&operation);
                }
            }
        }
    }
    sheets.pop().unwrap()
}

#[test]
fn typing_clues_moves_on_and_backspace_steps_back() {
    for (symbols, board) in [
        ("12.0 3", "12./..3/..."),
        ("１２。３", "12./3../..."),
        ("12<3", "13./.../..."),
        ("1A2", "12./.../..."),
        ("1234567891", "123/456/781"),
        ("54←3007", "53./.7./..."),
        ("54←←3007", "3../7../..."),
        ("54↶3007", "53./.7./..."),
        ("54↶<3", "3../.../..."),
        ("54<↶3", "543/.../..."),
    ] {
        let typed = typed(empty_three(), symbols);
        assert_eq!(typed.clues().to_string(), board, "{symbols}");
    }
}

#[test]
fn two_figures_make_one_digit_on_a_board_in_numbers() {
    for (side, is_locked, symbols, start) in [
        (16, false, "1210 5", "CA5."),
        (16, false, "1 2 . 16 0 9", "12.G.9"),
        (16, false, "171.3", "171.3"),
        (16, false, "51<<12", "C..."),
        (16, false, "1…2", "C..."),
        (16, false, "512↶3", "53.."),
        (25, false, "2526", "P26."),
        (16, true, "12", "C..."),
        (16, true, "1…2", "2..."),
        (16, true, "17", "7..."),
    ] {
        let mut sheet = Sheet::new(Board::empty(Geometry::square(side).unwrap()));
        sheet.set_in_numbers(true);
        sheet.set_locked(is_locked);
        let board = typed(sheet, symbols).board().to_string();
        assert_eq!(&board[..start.len()], start, "{symbols}");
    }
}

#[test]
fn a_locked_clue_stays_and_an_entry_does_not_move_on() {
    let mut game = typed(empty_three(), "2");
    game.set_locked(true);
    assert_eq!(typed(game.clone(), "45").board().to_string(), "25./.../...");
    let clue = Cell::new(0, 0);
    let refused = Typist::default().press(&game, &mut vec![clue], Pen::Digit, Key::Erase, 0.0);
    assert!(matches!(refused, Stroke::LockedClue(cell) if cell == clue));
}

#[test]
fn a_drag_fills_the_cells_between_and_going_back_takes_them_off() {
    for (pointer, expected) in [
        ("r1c1 r1c4", "r1c1 r1c2 r1c3 r1c4"),
        ("r4c4 r2c2", "r4c4 r3c3 r2c2"),
        ("r1c1 r1c4 r1c2", "r1c1 r1c2"),
        ("r1c2 r1c3 r1c1", "r1c2 r1c1"),
        ("r1c1 r1c2 r2c2 r2c1 r1c1", "r1c1 r1c2 r2c2 r2c1"),
    ] {
        let mut cells = pointer.split(' ').map(|name| name.parse().unwrap());
        let mut selection: Vec<Cell> = cells.by_ref().take(1).collect();
        let mut drag = Drag::new(selection[0], &selection);
        cells.for_each(|cell| drag.move_to(cell, &mut selection));
        let names = Vec::from_iter(selection.iter().map(Cell::to_string));
        assert_eq!(names.join(" "), expected);
    }
}

#[test]
fn modifiers_make_marks_and_leave_the_browser_its_keys() {
    let cell = Cell::new(1, 1);
    let mut game = empty_three();
    game.set_locked(true);
    let digit = |pen| Some(Action::Press(Key::Figure(5, pen)));
    for (key, control, shift, sheet, expected) in [
        ("%", false, true, &game, digit(Some(Pen::Corner))),
        // A French keyboard needs Shift for every digit.
        ("5", false, true, &game, digit(None)),
        ("5", true, false, &game, digit(Some(Pen::Centre))),
        ("5", true, false, &empty_three(), None),
        (
            "End",
            true,
            false,
            &game,
            Some(Action::Move(Cell::new(2, 2))),
        ),
    ] {
        let code = "Digit5";
        let press = Press {
            key,
            code,
            control,
            shift,
        };
        assert_eq!(keys::action(&press, cell, sheet), expected, "{key}");
    }
}
