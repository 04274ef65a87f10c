//! The `mazekit` command.

fn main() -> std::process::ExitCode {
    mazekit::run_command_line()
}
