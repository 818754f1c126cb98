//! The level editor, for Tama's two games.

fn main() -> std::process::ExitCode {
    tama_editor::main(&[tama_breaker::GAME, tama_ufo::GAME])
}
