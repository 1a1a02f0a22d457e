//! The `gridproof` command.

mod explain;
mod generate;
mod hint;
mod rate;
mod testpack;

use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(name = "gridproof", version, about)]
enum Command {
    Explain(explain::Args),
    Hint(hint::Args),
    Rate(rate::Args),
    Generate(generate::Args),
    Testpack(testpack::Args),
}

pub fn run() -> ExitCode {
    match Command::parse() {
        Command::Explain(args) => explain::run(args),
        Command::Hint(args) => hint::run(args),
        Command::Rate(args) => rate::run(args),
        Command::Generate(args) => generate::run(args),
        Command::Testpack(args) => testpack::run(args),
    }
}
