fn main() -> std::process::ExitCode {
    gridproof::cli::run()
}
