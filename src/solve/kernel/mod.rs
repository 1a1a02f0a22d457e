//! The 9x9 search.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Search {
    pub count: u64,
    pub nodes: u64,
    /// False if the node budget ended the search.
    pub finished: bool,
}

pub fn instruction_set() -> &'static str {
    "scalar"
}

/// Visits up to `limit` solutions of a board without repeats, where 0 is a blank.
pub fn search(
    cells: &[u8; 81],
    limit: u64,
    node_budget: u64,
    on_solution: &mut dyn FnMut(&[u8; 81]),
) -> Search {
    let mut search = Search::default();
    let mut open = vec![*cells];
    while search.count < limit
        && let Some(mut cells) = open.pop()
    {
        if search.nodes == node_budget {
            return search;
        }
        search.nodes += 1;
        let units = |at: usize| [at / 9, 9 + at % 9, 18 + at / 27 * 3 + at % 9 / 3];
        let mut used = [0u16; 27];
        (0..81).for_each(|at| {
            units(at)
                .iter()
                .for_each(|&unit| used[unit] |= 1 << cells[at])
        });
        let free = |at| {
            units(at)
                .iter()
                .fold(0x3fe, |free: u16, &unit| free & !used[unit])
        };
        match (0..81)
            .filter(|&at| cells[at] == 0)
            .min_by_key(|&at| free(at).count_ones())
        {
            Some(at) => open.extend((1..=9).filter(|digit| free(at) >> digit & 1 == 1).map(
                |digit| {
                    cells[at] = digit;
                    cells
                },
            )),
            None => {
                search.count += 1;
                on_solution(&cells);
            }
        }
    }
    Search {
        finished: true,
        ..search
    }
}
