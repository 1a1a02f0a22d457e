use gridproof_interface::book::{Item, pages};

fn item(cells_across: usize, paragraphs: &[&str]) -> Item {
    let paragraphs = paragraphs.iter().map(|&it| it.into()).collect();
    Item {
        cells_across,
        paragraphs,
    }
}

fn grids(items: &[Item], to_a_page: usize) -> Vec<usize> {
    Vec::from_iter(pages(items, to_a_page).iter().map(|page| page.items.len()))
}

#[test]
fn a_large_grid_takes_more_room_and_its_neighbours_keep_their_order() {
    let sizes = [9, 9, 9, 9, 9, 9, 16, 9, 9, 9, 25, 9];
    let items = sizes.map(|size| item(size, &[]));
    assert_eq!(grids(&items, 6), [6, 4, 1, 1]);
    assert_eq!(grids(&items, 2), [2, 2, 2, 2, 2, 1, 1]);
    assert_eq!(pages(&items, 6)[3].places, 6);
}

#[test]
fn a_rule_is_said_once_on_each_page_that_has_it() {
    let items = [&["Cages"][..], &[], &["Cages", "Dots"], &[], &["Cages"]].map(|it| item(9, it));
    let said = |page: usize| {
        let notes = pages(&items, 4).remove(page).notes;
        Vec::from_iter(notes.into_iter().map(|note| (note.text, note.items)))
    };
    assert_eq!(
        said(0),
        [("Cages".into(), vec![0, 2]), ("Dots".into(), vec![2])]
    );
    assert_eq!(said(1), [("Cages".into(), vec![4])]);
}

#[test]
fn long_prose_goes_on_over_the_page_and_loses_no_word() {
    let prose = "Digits on a line are prime.\nAgain: ".repeat(40) + &"very ".repeat(900);
    let items = [item(9, &[]), item(9, &[&prose]), item(9, &[])];
    assert_eq!(grids(&items, 6), [1, 1, 0, 0, 0, 1]);
    let notes = pages(&items, 6).into_iter().flat_map(|page| page.notes);
    let printed = Vec::from_iter(notes.map(|note| note.text)).join(" ");
    assert!(printed.split_whitespace().eq(prose.split_whitespace()));
}
