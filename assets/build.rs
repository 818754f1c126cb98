//! Cargo knows of the embedded files, but not that one may be added.

fn main() {
    println!("cargo::rerun-if-changed=breaker");
    println!("cargo::rerun-if-changed=ufo");
}
