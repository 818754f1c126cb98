//! The UFO shooter.

fn main() -> std::process::ExitCode {
    tama_ufo::GAME.main()
}
