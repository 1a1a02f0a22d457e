//! Some apps write clues and entries in one ink, and give each clue a tile of its own. An entry
//! then lies on the same ground as the blank cells.

use crate::reader::{
    colours::{Colour, distance},
    flat::apart,
    numbers::mean,
};

/// A backdrop's colour drifts by less than this within so many cells.
const DRIFT: f32 = 14.0;
const NEAR: usize = 2;
/// The clues' tiles are so alike across the whole grid.
const ALIKE: f32 = 30.0;
/// The chances of an entry: on a blank's ground, and under a highlight that hides which it is.
const ON_BARE_GROUND: f32 = 0.97;
const HIDDEN: f32 = 0.4;

/// For each cell, the chance that its digit is an entry, if the clues seem to lie on tiles.
pub fn chances(grounds: &[Colour], filled: &[usize]) -> Option<Vec<f32>> {
    let size = grounds.len().isqrt();
    let (mut raised, mut bare): (Vec<usize>, Vec<usize>) =
        (0..grounds.len()).partition(|cell| filled.contains(cell));
    while let Some(from) = bare.pop() {
        bare.extend(raised.extract_if(.., |&mut cell| {
            apart(size, from, cell).iter().all(|&it| it <= NEAR)
                && distance(grounds[from], grounds[cell]) < DRIFT
        }));
    }
    let like = |&cell: &usize| {
        let is_like = |other: &usize| distance(grounds[cell], grounds[*other]) < ALIKE;
        Vec::from_iter(raised.iter().copied().filter(is_like))
    };
    let tiles = raised.iter().map(like).max_by_key(Vec::len)?;
    // Fewer may be the places of the selected digit, and shaded regions lie closer together.
    let touching = |&cell: &usize| {
        let touches = |other: &&usize| apart(size, cell, **other).iter().sum::<usize>() == 1;
        tiles.iter().filter(touches).count() as f32
    };
    let are_clues = tiles.len() > size + 1 && mean(tiles.iter().map(touching)) < 2.0;
    let chance = |cell| match (tiles.contains(&cell), raised.contains(&cell)) {
        (true, _) => 0.0,
        (_, true) => HIDDEN,
        _ => ON_BARE_GROUND,
    };
    (are_clues && raised.len() < filled.len()).then(|| (0..grounds.len()).map(chance).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// On a backdrop that grows darker: `.` is blank, `e` a bare digit, `T` one on a tile, and `h` one
    /// in a highlight. Gives the chance for the first of each of these digits.
    fn read(rows: [&str; 9]) -> Option<[f32; 3]> {
        let cells = rows.concat().into_bytes();
        let ground = |(cell, symbol): (usize, &u8)| {
            let colour = match symbol {
                b'T' => [160.0, 140.0, 60.0],
                b'h' => [90.0, 170.0, 130.0],
                _ => [120.0, 125.0, 85.0],
            };
            colour.map(|channel| channel - 4.0 * (cell / 9) as f32)
        };
        let grounds = Vec::from_iter(cells.iter().enumerate().map(ground));
        let filled = Vec::from_iter((0..81).filter(|&cell| cells[cell] != b'.'));
        let chances = chances(&grounds, &filled)?;
        let first = |symbol| cells.iter().position(|&it| it == symbol).unwrap();
        Some(b"eTh".map(|symbol| chances[first(symbol)]))
    }

    #[test]
    fn digits_on_a_blank_s_ground_are_entries_if_the_others_lie_on_tiles() {
        let [odd, even] = ["eTeeTeeTe", "TeeTeeTee"];
        let rows = [odd, even, odd, even, odd, even, odd, even, "h.e......"];
        assert_eq!(read(rows), Some([ON_BARE_GROUND, 0.0, HIDDEN]));
    }

    #[test]
    fn shaded_boxes_and_the_places_of_one_digit_are_no_tiles() {
        let [boxed, bare, last] = ["TTTeeeTTT", "e.e.e.e.e", "h.e......"];
        let boxes = [boxed, boxed, boxed, bare, bare, bare, bare, bare, last];
        assert_eq!(read(boxes), None);
        let lit = "T.e.T.e.T";
        assert_eq!(
            read([lit, bare, lit, bare, lit, bare, bare, bare, last]),
            None
        );
    }
}
