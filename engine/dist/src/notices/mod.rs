//! NOTICES.txt: the licences of everything that is linked into a game's programs.

mod embedded;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::cargo::{Build, output_of};
use crate::metadata::Package;
use crate::project::{Program, Project};
use crate::tree::{self, Tree};

const INTRODUCTION: &str = "\
contains the Rust standard library (MIT OR Apache-2.0, https://www.rust-lang.org/policies/licenses)
and the crates below. The source of each is at the address under its name. Where a crate has no
licence file, its licence is the standard text of that name: https://spdx.org/licenses/";

const MINGW: &str = "\
It also contains parts of the MinGW-w64 runtime (https://www.mingw-w64.org), whose notices are in
COPYING.MinGW-w64-runtime.txt in that project's source.";

/// A licence or a copyright notice.
struct Notice {
    /// Where it is in its crate, or what it is for.
    label: String,
    text: String,
}

/// The game's own licence files, and the notices for these programs as they are built for one platform.
pub(crate) fn files(project: &Project, build: &Build, programs: &[&Program]) -> Result<Tree> {
    let mut files = project.license_files()?;
    files.add("NOTICES.txt", text(project, build, programs)?);
    Ok(files)
}

fn text(project: &Project, build: &Build, programs: &[&Program]) -> Result<String> {
    let mut text = format!("{} {}\n{INTRODUCTION}\n", project.title, project.version);
    if build.triple.ends_with("windows-gnu") {
        writeln!(text, "{MINGW}")?;
    }
    // Most crates have the same few licences, so each text is given once.
    let mut first_places = BTreeMap::new();
    for package in linked_crates(project, build, programs)? {
        write_heading(&mut text, package)?;
        let mut notices = license_files(package)?;
        notices.extend(embedded::notices(package, &build.triple)?);
        if notices.is_empty() && !package.authors.is_empty() {
            writeln!(text, "By {}", package.authors.join(", "))?;
        }
        for Notice { label, text: body } in notices {
            let words = body.split_whitespace().collect::<Vec<_>>().join(" ");
            if let Some(place) = first_places.get(&words) {
                writeln!(text, "\n---- {label}: the same as {place}")?;
            } else {
                writeln!(text, "\n---- {label}\n\n{}", body.trim_end())?;
                first_places.insert(words, format!("{label} of {} above", package.name));
            }
        }
    }
    Ok(text)
}

fn write_heading(text: &mut String, package: &Package) -> std::fmt::Result {
    let Package { name, version, .. } = package;
    let license = package.license.as_deref().unwrap_or("see its files");
    writeln!(text, "\n\n======== {name} {version}: {license}")?;
    if is_published(package) {
        writeln!(text, "https://crates.io/crates/{name}/{version}")?;
    } else if let Some(address) = &package.repository {
        writeln!(text, "{address}")?;
    }
    Ok(())
}

fn is_published(package: &Package) -> bool {
    package.source.as_deref() == Some("registry+https://github.com/rust-lang/crates.io-index")
}

/// By name, without the game's own. `cargo metadata` alone would also list those that only tests, or
/// other members of the workspace, turn on.
fn linked_crates<'a>(
    project: &'a Project,
    build: &Build,
    programs: &[&Program],
) -> Result<Vec<&'a Package>> {
    let mut command = build.cargo(&project.folder, "tree");
    command.args(["--target", &build.triple, "--edges=normal,no-proc-macro"]);
    command.args(["--prefix=none", "--format={p}", "--color=never"]);
    for package in BTreeSet::from_iter(programs.iter().map(|program| &program.package)) {
        command.args(["--package", package]);
    }
    let listing = output_of(&mut command)?;
    // A line is like `glam v0.34.1 (*)`.
    let linked: BTreeSet<_> = listing
        .lines()
        .filter_map(|line| line.split_once(" v"))
        .map(|(name, rest)| (name, rest.split(' ').next().unwrap_or(rest)))
        .collect();

    let mut crates = Vec::new();
    for (name, version) in linked {
        let is_it = |it: &&Package| it.name == name && it.version == version;
        let package = project.metadata.packages.iter().find(is_it);
        let package =
            package.with_context(|| format!("cargo has no metadata for {name} {version}"))?;
        if !project.metadata.workspace_members.contains(&package.id) {
            crates.push(package);
        }
    }
    Ok(crates)
}

/// Those in a crate's folder and one level down. A crate from a path or from git may instead share
/// those of its workspace, as Tama's own do.
fn license_files(package: &Package) -> Result<Vec<Notice>> {
    let mut folder = package.folder();
    let mut paths =
        BTreeSet::from_iter(package.license_file.as_ref().map(|file| folder.join(file)));
    paths.extend(entries(folder).filter(|path| is_notice(path)));
    for entry in entries(folder) {
        paths.extend(entries(&entry).filter(|path| is_notice(path) || is_among_notices(path)));
    }
    if paths.is_empty()
        && !is_published(package)
        && let Some(workspace) = folder.ancestors().find(|folder| is_workspace(folder))
    {
        folder = workspace;
        paths.extend(entries(folder).filter(|path| is_notice(path)));
    }

    let notice_of = |path: &PathBuf| {
        let label = path.strip_prefix(folder).ok().or(path.file_name().map(Path::new));
        let label = label.unwrap_or(path).to_string_lossy().replace('\\', "/");
        Ok(Notice { label, text: read_text(path)? })
    };
    paths.iter().map(notice_of).collect()
}

/// None, if it is no folder.
fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

fn has_notice_name(path: &Path) -> bool {
    const STARTS: [&str; 6] = ["license", "licence", "unlicense", "copying", "copyright", "notice"];
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    STARTS.iter().any(|start| name.starts_with(start)) && !name.ends_with(".rs")
}

fn is_notice(path: &Path) -> bool {
    path.is_file() && has_notice_name(path)
}

/// Whether it is in a folder such as `LICENSES`, or is the text that goes with a font.
fn is_among_notices(path: &Path) -> bool {
    let Some(folder) = path.parent() else { return false };
    let is_of_font = folder.ends_with("fonts") && path.extension().is_some_and(|it| it == "txt");
    path.is_file() && (is_of_font || has_notice_name(folder))
}

fn is_workspace(folder: &Path) -> bool {
    let manifest = fs::read_to_string(folder.join("Cargo.toml")).unwrap_or_default();
    manifest.lines().any(|line| line.starts_with("[workspace"))
}

fn read_text(path: &Path) -> Result<String> {
    Ok(String::from_utf8_lossy(&tree::read(path)?).replace("\r\n", "\n"))
}

#[cfg(test)]
mod tests;
