fn main() -> std::process::ExitCode {
    tama_editor::main(&[hopper::GAME])
}
