//! The block breaker.

fn main() -> std::process::ExitCode {
    tama_breaker::GAME.main()
}
