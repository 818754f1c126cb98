//! The level editor, for Tanks.

fn main() -> std::process::ExitCode {
    tama_editor::main(&[tama_tanks::GAME])
}
