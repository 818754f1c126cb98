//! Runs cargo. The profiles are given on its command line, so a game's Cargo.toml needs none.

use std::collections::BTreeMap;
use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::desktop::macos;
use crate::metadata::{Metadata, Target};
use crate::project::{Program, Project};

pub(crate) const WEB: &str = "wasm32-unknown-unknown";
pub(crate) const MINGW: &str = "x86_64-pc-windows-gnu";

/// A profile of cargo's. Each setting gives way to its variable, such as `CARGO_PROFILE_WEB_LTO`.
struct Profile {
    name: &'static str,
    /// Keys, and values in TOML.
    settings: &'static [(&'static str, &'static str)],
}

/// The game's own.
const RELEASE: Profile = Profile { name: "release", settings: &[] };

/// Symbols would add a third to a program that MinGW has linked.
const STRIPPED: Profile =
    Profile { name: "windows", settings: &[("inherits", "'release'"), ("strip", "'symbols'")] };

/// The smallest download that plays at full speed.
const SMALL: Profile = Profile {
    name: "web",
    settings: &[
        ("inherits", "'release'"),
        ("opt-level", "'s'"),
        ("lto", "'fat'"),
        ("codegen-units", "1"),
        ("panic", "'abort'"),
        ("strip", "'debuginfo'"),
    ],
};

/// It has no debug assertions, since with them a game reads its files from its source folder.
const QUICK: Profile = Profile {
    name: "quick",
    settings: &[
        ("inherits", "'release'"),
        ("opt-level", "1"),
        ("lto", "'off'"),
        ("codegen-units", "256"),
        ("incremental", "true"),
        ("debug-assertions", "false"),
        ("strip", "'debuginfo'"),
    ],
};

/// What to build for, and how.
pub(crate) struct Build {
    pub triple: String,
    pub is_quick: bool,
    pub is_locked: bool,
}

impl Build {
    /// Cargo, run in `folder` so that a game's own configuration and toolchain apply.
    pub(crate) fn cargo(&self, folder: &Path, subcommand: &str) -> Command {
        let mut command = Command::new("cargo");
        command.current_dir(folder).arg(subcommand).args(self.is_locked.then_some("--locked"));
        if macos::is_target(&self.triple) {
            command.env(macos::DEPLOYMENT_TARGET_VARIABLE, macos::deployment_target());
        }
        command
    }

    pub(crate) fn metadata(&self, folder: &Path) -> Result<Metadata> {
        let mut command = self.cargo(folder, "metadata");
        command.args(["--format-version=1", "--filter-platform", &self.triple]);
        serde_json::from_str(&output_of(&mut command)?).context("cannot read cargo's metadata")
    }

    /// Builds them in one go, and returns the file of each.
    pub(crate) fn programs(
        &self,
        project: &Project,
        programs: &[&Program],
    ) -> Result<Vec<PathBuf>> {
        let mut command = self.cargo(&project.folder, "build");
        for program in programs {
            command.args(["--package", &program.package, "--bin", &program.name]);
        }
        self.choose_profile(&mut command);
        self.choose_target(&mut command)?;
        // A quick build is not published, and any change of flags would start it afresh.
        if self.triple == WEB && !self.is_quick {
            self.add_rustc_flags(&mut command, hide_paths(project)?)?;
        }
        let mut built = executables_of(&mut command)?;
        let file_of = |program: &&Program| {
            built.remove(&program.name).with_context(|| format!("cargo built no {}", program.name))
        };
        programs.iter().map(file_of).collect()
    }

    /// Builds a crate that has one program and no dependencies, and returns its file.
    pub(crate) fn small_program(&self, project: &Project, manifest: &Path) -> Result<PathBuf> {
        let mut command = Command::new("cargo");
        command.current_dir(&project.folder).args(["build", "--release", "--manifest-path"]);
        command.arg(manifest);
        self.choose_target(&mut command)?;
        executables_of(&mut command)?.into_values().next().context("cargo built no program")
    }

    fn choose_target(&self, command: &mut Command) -> Result<()> {
        // Without a target, cargo uses what an ordinary release build has left.
        if self.triple != host_triple()? {
            command.args(["--target", &self.triple]);
        }
        // Otherwise a player would need Visual C++'s runtime.
        if self.triple.ends_with("-msvc") {
            self.add_rustc_flags(command, vec!["-Ctarget-feature=+crt-static".to_owned()])?;
        }
        Ok(())
    }

    fn choose_profile(&self, command: &mut Command) {
        let profile = match (self.is_quick, self.triple.as_str()) {
            (true, _) => QUICK,
            (false, WEB) => SMALL,
            (false, MINGW) => STRIPPED,
            (false, _) => RELEASE,
        };
        command.args(["--profile", profile.name]);
        for setting in profile.configuration(|variable| env::var_os(variable).is_some()) {
            command.args(["--config", &setting]);
        }
    }

    /// Cargo takes flags from only the first place that has any, so these go where the user's are.
    fn add_rustc_flags(&self, command: &mut Command, flags: Vec<String>) -> Result<()> {
        let mut all: Vec<String> = if let Ok(given) = env::var("CARGO_ENCODED_RUSTFLAGS") {
            given.split_terminator('\x1f').map(str::to_owned).collect()
        } else if let Ok(given) = env::var("RUSTFLAGS") {
            given.split_whitespace().map(str::to_owned).collect()
        } else {
            let list = serde_json::to_string(&flags)?;
            command.args(["--config", &format!("target.{}.rustflags={list}", self.triple)]);
            return Ok(());
        };
        all.extend(flags);
        command.env("CARGO_ENCODED_RUSTFLAGS", all.join("\x1f"));
        Ok(())
    }
}

impl Profile {
    /// Arguments for `--config`, which would win over a variable if both were given.
    fn configuration(&self, is_set: impl Fn(&str) -> bool) -> Vec<String> {
        let mut arguments = Vec::new();
        for (key, value) in self.settings {
            let key = format!("profile.{}.{key}", self.name);
            if !is_set(&format!("CARGO_{}", key.to_uppercase().replace(['.', '-'], "_"))) {
                arguments.push(format!("{key}={value}"));
            }
        }
        arguments
    }
}

/// Flags that keep this machine's folders, and so its user's name, out of panic messages.
fn hide_paths(project: &Project) -> Result<Vec<String>> {
    let sysroot =
        output_of(Command::new("rustc").current_dir(&project.folder).arg("--print=sysroot"))?;
    let metadata = &project.metadata;
    // The last match wins, and a folder sorts before those in it.
    let mut names = BTreeMap::new();
    names.insert(Path::new(sysroot.trim()).join("lib/rustlib/src/rust"), "rust");
    names.insert(metadata.target_directory.clone(), "target");
    for package in &metadata.packages {
        let folder = package.folder();
        if package.source.as_ref().is_some_and(|source| !source.starts_with("git+")) {
            names.insert(folder.parent().unwrap_or(folder).to_owned(), "crates");
        } else if !metadata.workspace_members.contains(&package.id) {
            names.insert(folder.to_owned(), package.name.as_str());
        }
    }
    let flag = |(folder, name): (PathBuf, &str)| {
        format!("--remap-path-prefix={}={name}", folder.display())
    };
    Ok(names.into_iter().map(flag).collect())
}

/// Runs a `cargo build`, and returns its programs by name.
fn executables_of(command: &mut Command) -> Result<BTreeMap<String, PathBuf>> {
    #[derive(Deserialize)]
    struct Artifact {
        target: Target,
        executable: PathBuf,
    }
    let messages = output_of(command.arg("--message-format=json-render-diagnostics"))?;
    let artifacts = messages.lines().filter_map(|line| serde_json::from_str::<Artifact>(line).ok());
    Ok(artifacts.map(|artifact| (artifact.target.name, artifact.executable)).collect())
}

pub(crate) fn host_triple() -> Result<String> {
    Ok(output_of(Command::new("rustc").arg("--print=host-tuple"))?.trim().to_owned())
}

/// What a command prints. Its errors go to the terminal.
pub(crate) fn output_of(command: &mut Command) -> Result<String> {
    let name = command.get_program().display().to_string();
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot run {name}"))?;
    ensure!(output.status.success(), "{name} failed, and says why above");
    Ok(String::from_utf8(output.stdout)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_variable_takes_the_place_of_its_setting() {
        let arguments = SMALL.configuration(|name| name == "CARGO_PROFILE_WEB_OPT_LEVEL");
        assert!(arguments.contains(&"profile.web.lto='fat'".to_owned()));
        assert!(!arguments.iter().any(|argument| argument.contains("opt-level")));
    }
}
