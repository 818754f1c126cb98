//! `NAME.com`, which runs the `NAME.exe` beside it and waits.
//!
//! An interactive shell does not wait for a program that has no console of its own, so its prompt
//! would come before the output, and the exit status would be lost. Shells prefer `.com` to `.exe`.

use std::env;
use std::io;
use std::process::{self, Command};

fn main() {
    process::exit(run().unwrap_or_else(|error| {
        eprintln!(
            "error: cannot start the .exe of the same name, which belongs beside this: {error}"
        );
        1
    }))
}

fn run() -> io::Result<i32> {
    let program = env::current_exe()?.with_extension("exe");
    let status = Command::new(program).args(env::args_os().skip(1)).status()?;
    Ok(status.code().unwrap_or(1))
}
