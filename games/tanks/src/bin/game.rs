//! Tanks.

fn main() -> std::process::ExitCode {
    tama_tanks::GAME.main()
}
