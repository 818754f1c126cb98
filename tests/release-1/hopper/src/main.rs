fn main() -> std::process::ExitCode {
    hopper::GAME.main()
}
