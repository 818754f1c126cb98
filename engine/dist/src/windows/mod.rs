//! The folder and the zip for Windows, made there or with MinGW on another system.

#[cfg(feature = "windows")]
mod executable;
#[cfg(not(feature = "windows"))]
mod executable {
    use crate::project::{Program, Project};

    pub(super) fn make_windowed(_: &[u8], _: &Project, _: &Program) -> anyhow::Result<Vec<u8>> {
        anyhow::bail!("this tama-dist was built without its feature `windows`: use scripts/dist")
    }
}

use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::cargo::Build;
use crate::project::Project;
use crate::tree::{self, Tree};

const COMPANION_MANIFEST: &str = "\
[package]
name = 'tama-companion'
edition = '2024'

[workspace]

[profile.release]
opt-level = 's'
lto = true
strip = true
";

pub(crate) fn package(project: &Project, build: &Build) -> Result<()> {
    let programs: Vec<_> = project.programs.iter().collect();
    let built = build.programs(project, &programs)?;
    let companion = tree::read(&build_companion(project, build)?)?;

    let mut files = crate::notices::files(project, build, &programs)?;
    for (program, path) in programs.iter().zip(built) {
        let windowed = executable::make_windowed(&tree::read(&path)?, project, program)
            .with_context(|| format!("cannot add an icon to {}", path.display()))?;
        files.add_executable(format!("{}.exe", program.name), windowed);
        files.add_executable(format!("{}.com", program.name), companion.clone());
    }
    for (name, template) in [
        ("add-file-type.cmd", include_str!("add-file-type.cmd")),
        ("remove-file-type.cmd", include_str!("remove-file-type.cmd")),
    ] {
        files.add(name, batch_file(template, project));
    }

    let name = project.release_name("windows");
    let folder = project.dist_folder().join("windows");
    let archive = project.dist_folder().join(format!("{name}.zip"));
    files.write(&folder)?;
    tree::write(&archive, &files.inside(&name).zip()?)?;
    println!("{}\n{}", folder.display(), archive.display());
    Ok(())
}

fn build_companion(project: &Project, build: &Build) -> Result<PathBuf> {
    let mut source = Tree::default();
    source.add("Cargo.toml", COMPANION_MANIFEST);
    source.add("src/main.rs", include_str!("companion.rs"));
    let folder = project.metadata.target_directory.join("tama-companion");
    source.write(&folder)?;
    build.small_program(project, &folder.join("Cargo.toml"))
}

fn batch_file(template: &str, project: &Project) -> String {
    let text = template.replace("{{id}}", &project.app_id);
    let text = text.replace("{{game}}", &project.game().name);
    text.lines().flat_map(|line| [line, "\r\n"]).collect()
}
