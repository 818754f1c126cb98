//! What a browser downloads before the launcher's menu. The browser test that counts it prints it.

use std::process::Command;

use crate::report::{Goal, digits, table};
use crate::repository;

const WORDS: &str = " gzipped bytes before the first menu";

pub fn run() {
    let mut test = Command::new(repository().join("scripts/test-web"));
    let output = test.arg("loading.test.js").output().expect("a script");
    let text = String::from_utf8_lossy(&output.stdout);
    let count = text.split_once(WORDS).and_then(|(before, _)| before.rsplit(' ').next());
    let Some(Ok(bytes)) = count.map(str::parse::<f64>) else {
        panic!("scripts/test-web printed:\n{text}{}", String::from_utf8_lossy(&output.stderr));
    };
    let megabytes = bytes / 1e6;
    let goal = Goal::AtMost { reach: 3.0, then: Some(1.5) }.beside(megabytes, " MB");
    table("The web download", &["Workload", "Gzipped", "Goal"]);
    println!("| Before the launcher's menu | {} MB | {goal} |", digits(megabytes));
}
