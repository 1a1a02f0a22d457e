//! Random rules as f-puzzles JSON, with no care for whether they can be kept.

use rand::{Rng, seq::IndexedRandom};
use rand_pcg::Pcg64;
use serde_json::{Value, json};

use crate::plain::At;

pub const KEYS: [&str; 28] = [
    "diagonal+",
    "diagonal-",
    "antiknight",
    "antiking",
    "disjointgroups",
    "nonconsecutive",
    "extraregion",
    "odd",
    "even",
    "minimum",
    "maximum",
    "quadruple",
    "clone",
    "givenPencilMarks",
    "difference",
    "ratio",
    "xv",
    "negative",
    "killercage",
    "arrow",
    "littlekillersum",
    "sandwichsum",
    "regionsumline",
    "thermometer",
    "palindrome",
    "renban",
    "whispers",
    "betweenline",
];

pub fn add(puzzle: &mut Value, key: &str, random: &mut Pcg64) {
    let side = puzzle["size"].as_i64().unwrap() as i32;
    let (row, column) = (
        random.random_range(0..side - 1),
        random.random_range(0..side - 1),
    );
    let length = random.random_range(2..=4);
    let (path, other_path) = (walk(side, length, random), walk(side, length, random));
    let pair = names(&[
        (row, column),
        *[(row + 1, column), (row, column + 1)]
            .choose(random)
            .unwrap(),
    ]);
    let digits: Vec<i32> = (1..length).map(|_| random.random_range(1..=side)).collect();
    let sum = (0..length)
        .map(|_| random.random_range(1..=side))
        .sum::<i32>()
        .to_string();
    let small = random
        .random_bool(0.4)
        .then(|| random.random_range(2..=3).to_string());
    let entry = match key {
        _ if KEYS[..6].contains(&key) => return puzzle[key] = json!(true),
        "givenPencilMarks" => {
            return puzzle["grid"][row as usize][column as usize][key] = json!(digits);
        }
        "negative" => json!(["xv", "ratio", "difference"].choose(random)),
        "odd" | "even" | "minimum" | "maximum" => json!({"cell": names(&path)[0]}),
        "extraregion" => json!({"cells": names(&path)}),
        "killercage" => {
            json!({"cells": names(&path), "value": random.random_bool(0.8).then_some(sum)})
        }
        "clone" => json!({"cells": names(&path[..2]), "cloneCells": names(&other_path[..2])}),
        "difference" | "ratio" => json!({"cells": pair, "value": small}),
        "xv" => json!({"cells": pair, "value": (["X", "V"].choose(random))}),
        "quadruple" => {
            json!({"cells": names(&[0, 1, 2, 3].map(|at| (row + at / 2, column + at % 2))), "values": digits})
        }
        "sandwichsum" => {
            let outside = [(-1, column), (row, -1), (side, column), (row, side)];
            json!({"cell": names(&outside).choose(random), "value": random.random_range(0..side + 2).to_string()})
        }
        "littlekillersum" => {
            let (direction, down, across) =
                *[("DR", 1, 1), ("DL", 1, -1), ("UR", -1, 1), ("UL", -1, -1)]
                    .choose(random)
                    .unwrap();
            let end = |step: i32, at: i32| if step > 0 { at } else { side - 1 - at };
            let line: Vec<At> = (-1..length)
                .map(|far| (end(down, far), end(across, side - length + far)))
                .collect();
            json!({"cell": names(&line)[0], "cells": names(&line[1..]), "direction": direction, "value": sum})
        }
        "arrow" if random.random_bool(0.4) => {
            let shaft: Vec<At> = (0..side.min(5))
                .map(|far| (row + 1, (column + far) % side))
                .collect();
            let line = [&[(row, column)], &shaft[..]].concat();
            json!({"cells": names(&[(row, column), (row, column + 1)]), "lines": [names(&line)]})
        }
        "arrow" => json!({"cells": names(&path[..1]), "lines": [names(&path)]}),
        // Mirrored cells that touch mostly share a unit, so this line jumps.
        "palindrome" => json!({"lines": [names(&[&path[..2], &other_path[1..]].concat())]}),
        "whispers" => json!({"lines": [names(&path)], "value": small}),
        _ if random.random_bool(0.2) => json!({"lines": [names(&path), names(&other_path)]}),
        _ => json!({"lines": [names(&path)]}),
    };
    match puzzle[key].as_array_mut() {
        Some(entries) => entries.push(entry),
        None => puzzle[key] = json!([entry]),
    }
}

/// Trades two cells between the first two regions.
pub fn make_irregular(puzzle: &mut Value) {
    let width = (0..)
        .find(|&column| crate::plain::region(puzzle, (0, column)) == 1)
        .unwrap() as usize;
    puzzle["grid"][0][width]["region"] = json!(0);
    puzzle["grid"][1][width - 1]["region"] = json!(1);
}

pub fn walk(side: i32, length: i32, random: &mut Pcg64) -> Vec<At> {
    let mut path = vec![(random.random_range(0..side), random.random_range(0..side))];
    while path.len() < length as usize {
        let (row, column) = path[path.len() - 1];
        let next = (
            row + random.random_range(-1..=1),
            column + random.random_range(-1..=1),
        );
        if (0..side).contains(&next.0) && (0..side).contains(&next.1) && !path.contains(&next) {
            path.push(next);
        }
    }
    path
}

fn names(cells: &[At]) -> Vec<String> {
    cells
        .iter()
        .map(|(row, column)| format!("R{}C{}", row + 1, column + 1))
        .collect()
}
