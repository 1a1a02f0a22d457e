use std::{fmt::Display, time::Duration};

use gridproof_sudoku::{self as sudoku, Error, Options, Puzzle, Recipe};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

use crate::{Failure, described::Described, to_json};

/// A function with its own options. For the puzzle at an index, it gives the result as JSON.
type Function = Box<dyn Fn(&Puzzle, usize, &Options) -> Result<String, Error> + Send + Sync>;

/// A call of one of the library's functions.
pub struct Request {
    pub(crate) task: Task,
    pub options: Options<'static>,
    /// For each puzzle. Each package brings its own clock.
    pub time_limit: Option<Duration>,
}

pub enum Task {
    /// With the number of answers, if it grades them.
    ForEachPuzzle(Function, Option<usize>),
    Generate(Recipe, u32),
}

impl Request {
    /// From an object with a `task`. An option that is `null` has its default.
    pub fn parse(json: &str) -> Result<Self, Failure> {
        let fields = serde_json::from_str(json).map_err(|error| blame("options", error))?;
        let fields = &mut Fields(fields);
        let mut options = Options::new();
        if let Some([rows, columns]) = fields.take::<Option<[u8; 2]>>("boxes")? {
            options = options.boxes(rows, columns);
        }
        if fields.take_or_default("as_read")? {
            options = options.as_read();
        }
        let seconds: Option<f64> = fields.take("time_limit")?;
        let name: String = fields.take("task")?;
        Ok(Self {
            task: fields.task(&name)?,
            options,
            time_limit: (seconds.map(Duration::try_from_secs_f64).transpose())
                .map_err(|error| blame("time_limit", error))?,
        })
    }
}

/// Taken one at a time, so that an error can name its option.
struct Fields(Map<String, Value>);

impl Fields {
    fn task(&mut self, name: &str) -> Result<Task, Failure> {
        let mut answer_count = None;
        let function: Function = match name {
            "read" => Box::new(|puzzle, _, _| json(Described::new(puzzle))),
            "check" => Box::new(|puzzle, _, options| json(sudoku::check(puzzle, options))),
            "explain" => Box::new(|puzzle, _, options| json(sudoku::explain(puzzle, options))),
            "rate" => Box::new(|puzzle, _, options| json(sudoku::rate(puzzle, options))),
            "canonical" => Box::new(|puzzle, _, _| json(sudoku::canonical(puzzle)?)),
            "count" => {
                let limit = self.take::<Option<u64>>("limit")?.unwrap_or(1_000_000);
                Box::new(move |puzzle, _, options| json(sudoku::count(puzzle, limit, options)))
            }
            "hint" => {
                let all = self.take_or_default("all")?;
                let steps = if all { usize::MAX } else { 1 };
                Box::new(move |puzzle, _, options| json(sudoku::hint(puzzle, steps, options)))
            }
            "grade" => {
                let answers: Vec<String> = self.take("answers")?;
                answer_count = Some(answers.len());
                Box::new(move |puzzle, at, options| {
                    json(sudoku::grade(puzzle, &answers[at], options))
                })
            }
            "write" => {
                let format = self.take("format")?;
                Box::new(move |puzzle, _, _| json(sudoku::write(puzzle, format)?))
            }
            "generate" => return Ok(Task::Generate(self.recipe()?, self.take("count")?)),
            unknown => return Err(blame("task", unknown)),
        };
        Ok(Task::ForEachPuzzle(function, answer_count))
    }

    fn recipe(&mut self) -> Result<Recipe, Failure> {
        let mut recipe = Recipe::default();
        recipe.seed = self.take("seed")?;
        recipe.kind = self.take_or_default("kind")?;
        recipe.level = self.take("level")?;
        recipe.technique = self.take("technique")?;
        recipe.symmetry = self.take_or_default("symmetry")?;
        recipe.clues = match self.0.get("clues").is_some_and(Value::is_array) {
            true => (self.take::<Option<_>>("clues")?).map(|(fewest, most)| fewest..=most),
            false => self.take::<Option<_>>("clues")?.map(|count| count..=count),
        };
        Ok(recipe)
    }

    fn take_or_default<T: DeserializeOwned + Default>(&mut self, key: &str) -> Result<T, Failure> {
        Ok(self.take::<Option<T>>(key)?.unwrap_or_default())
    }

    fn take<T: DeserializeOwned>(&mut self, key: &str) -> Result<T, Failure> {
        let value = self.0.remove(key).unwrap_or_default();
        serde_json::from_value(value).map_err(|error| blame(key, error))
    }
}

fn json(result: impl Serialize) -> Result<String, Error> {
    Ok(to_json(&result))
}

fn blame(key: &str, cause: impl Display) -> Failure {
    Failure::new(format!("Bad {}: {cause}", key.replace('_', " ")))
}
