//! The native command line.

fn main() -> std::process::ExitCode {
    pocket_arcade::internal::run_cli()
}
