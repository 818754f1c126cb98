//! The archives for Linux and macOS. Each is made on its own system.

mod linux;
pub(crate) mod macos;

use std::process::Command;

use anyhow::{Result, ensure};

use crate::cargo::{Build, output_of};
use crate::project::{Program, Project, Role};
use crate::{notices, tree};

/// What desktops call a `.tama` file, which is a zip of levels.
const PACK_MIME_TYPE: &str = "application/x-tama-pack";
const PACK_DESCRIPTION: &str = "Tama level pack";

pub(crate) fn package(project: &Project, build: &Build) -> Result<()> {
    check_names_differ(project)?;
    let is_macos = macos::is_target(&build.triple);
    let programs: Vec<_> = project.programs.iter().collect();
    let mut files = notices::files(project, build, &programs)?;
    for (program, path) in programs.iter().zip(build.programs(project, &programs)?) {
        let files_of = if is_macos { macos::bundle } else { linux::files_of };
        files.merge(files_of(project, program, tree::read(&path)?)?);
    }
    if !is_macos {
        files.merge(linux::shared_files(project));
    }

    let name = project.release_name(&build.triple);
    let dist = project.dist_folder();
    files.write(&dist.join(&name))?;
    if is_macos {
        macos::sign(project, &dist.join(&name))?;
    }
    // The archive is not to name this machine's user, or to have the Finder's attributes.
    let owner = if is_macos { ["--uid=0", "--gid=0"] } else { ["--owner=0", "--group=0"] };
    let archive = format!("{name}.tar.gz");
    let mut tar = Command::new("tar");
    tar.current_dir(&dist).env("COPYFILE_DISABLE", "1").arg("--numeric-owner").args(owner);
    output_of(tar.args(["-czf", &archive, &name]))?;
    println!("{}", dist.join(archive).display());
    Ok(())
}

/// One program's files would otherwise replace another's.
fn check_names_differ(project: &Project) -> Result<()> {
    for (index, first) in project.programs.iter().enumerate() {
        for second in &project.programs[index + 1..] {
            let both = format!("the programs {} and {}", first.name, second.name);
            ensure!(
                !macos::bundle_name(first).eq_ignore_ascii_case(&macos::bundle_name(second)),
                "{both} have the same title: set one in metadata.tama.programs of Cargo.toml"
            );
            let id = id_of(project, first);
            ensure!(id != id_of(project, second), "{both} would both be {id}: rename one");
        }
    }
    Ok(())
}

/// The reversed domain name by which a desktop knows a program.
fn id_of(project: &Project, program: &Program) -> String {
    if program.role == Role::Game {
        return project.app_id.clone();
    }
    let name = program.name.strip_prefix(&format!("{}-", project.name)).unwrap_or(&program.name);
    let word = name.to_lowercase().replace(|letter: char| !letter.is_ascii_alphanumeric(), "_");
    let lead = if word.starts_with(|letter: char| letter.is_ascii_alphabetic()) { "" } else { "_" };
    format!("{}.{lead}{word}", project.app_id)
}

/// A description in Cargo.toml may have several lines.
fn one_line(text: &str) -> String {
    let words = text.split(|letter: char| letter.is_whitespace() || letter.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// As the text of an XML element.
fn xml(text: &str) -> String {
    one_line(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

#[cfg(test)]
mod tests;
