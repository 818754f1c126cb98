//! What is to be shipped: a game's names, its icon and its programs, from its Cargo.toml.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use crate::cargo::Build;
use crate::icon::Icon;
use crate::metadata::{Metadata, Package};
use crate::settings::{ProgramSettings, Settings};
use crate::tree::Tree;

/// Where a crate's icon is looked for, if it names none.
const USUAL_ICONS: [&str; 2] = ["icon.png", "assets/icon.png"];

#[derive(Debug)]
pub(crate) struct Project {
    /// The name of the game's package.
    pub name: String,
    pub title: String,
    pub version: String,
    pub publisher: Option<String>,
    /// A reversed domain name, by which desktops know the game.
    pub app_id: String,
    /// An SPDX expression.
    pub license: Option<String>,
    /// The game first.
    pub programs: Vec<Program>,
    /// The folder of the Cargo.toml that was asked for.
    pub folder: PathBuf,
    /// The workspace, and its dependencies on the platform that is built for.
    pub metadata: Metadata,
}

#[derive(Debug)]
pub(crate) struct Program {
    /// The name of the binary.
    pub name: String,
    pub package: String,
    pub role: Role,
    pub title: String,
    pub description: String,
    pub icon: Icon,
    /// Whether its page fetches the game's files before it starts.
    pub waits_for_files: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    /// What a player starts. A project has one.
    Game,
    /// A project has at most one.
    Editor,
    /// Shipped on desktops only.
    Other,
}

impl Project {
    pub(crate) fn load(folder: &Path, build: &Build) -> Result<Self> {
        let manifest = folder.join("Cargo.toml");
        ensure!(
            manifest.is_file(),
            "{} has no Cargo.toml: name the folder of the game's crate",
            folder.display()
        );
        let metadata = build.metadata(folder)?;
        Self::from_metadata(folder, metadata).with_context(|| manifest.display().to_string())
    }

    fn from_metadata(folder: &Path, metadata: Metadata) -> Result<Self> {
        let shared = Settings::read("workspace", &metadata.metadata)?;
        let package = choose_package(folder, &metadata, shared.as_ref())?;
        let name = package.name.clone();
        let shared = shared.filter(|it| it.package.as_ref().is_none_or(|chosen| *chosen == name));
        let (settings, base) = match (Settings::read("package", &package.metadata)?, shared) {
            (None, Some(shared)) => (shared, metadata.workspace_root.as_path()),
            (own, _) => (own.unwrap_or_default(), package.folder()),
        };

        let title = settings.title.clone().unwrap_or_else(|| title_case(&name));
        let app_id = settings.app_id.clone().unwrap_or_else(|| default_app_id(&name));
        ensure!(
            is_app_id(&app_id),
            "app-id {app_id:?} is no reversed domain name: write one like \"io.github.me.my_game\""
        );
        let author = package.authors.first().and_then(|author| author.split(" <").next());
        Ok(Self {
            programs: read_programs(&metadata, package, &settings, &title, base)?,
            version: package.version.clone(),
            publisher: settings.publisher.clone().or(author.map(str::to_owned)),
            license: package.license.clone(),
            folder: std::path::absolute(folder)?,
            name,
            title,
            app_id,
            metadata,
        })
    }

    pub(crate) fn game(&self) -> &Program {
        &self.programs[0]
    }

    pub(crate) fn editor(&self) -> Option<&Program> {
        self.programs.iter().find(|program| program.role == Role::Editor)
    }

    /// A package of the workspace, or else one that it depends on.
    pub(crate) fn package(&self, name: &str) -> Option<&Package> {
        let members = self.metadata.members();
        members.into_iter().chain(&self.metadata.packages).find(|it| it.name == name)
    }

    /// Where the results go.
    pub(crate) fn dist_folder(&self) -> PathBuf {
        self.metadata.target_directory.join("dist")
    }

    /// As in `hopper-0.1.0-windows`.
    pub(crate) fn release_name(&self, platform: &str) -> String {
        format!("{}-{}-{platform}", self.name, self.version)
    }

    /// The game's own licence files: those beside its Cargo.toml, or else the workspace's.
    pub(crate) fn license_files(&self) -> Result<Tree> {
        let package = self.package(&self.name).context("the game's package is gone")?;
        let mut paths =
            Vec::from_iter(package.license_file.iter().map(|it| package.folder().join(it)));
        for folder in [package.folder(), self.metadata.workspace_root.as_path()] {
            if paths.is_empty() {
                let entries = fs::read_dir(folder)?.flatten().map(|entry| entry.path());
                paths.extend(entries.filter(|path| is_license_file(path)));
            }
        }
        let mut files = Tree::default();
        for path in paths {
            files.copy(path.file_name().unwrap_or_default().to_string_lossy(), &path)?;
        }
        Ok(files)
    }
}

fn is_license_file(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    path.is_file() && ["license", "licence", "copying"].iter().any(|start| name.starts_with(start))
}

/// The package in `folder` if that has a program, or else the workspace's game.
fn choose_package<'a>(
    folder: &Path,
    metadata: &'a Metadata,
    shared: Option<&Settings>,
) -> Result<&'a Package> {
    let mut members = metadata.members();
    members.retain(|package| package.binaries().next().is_some());
    let folder = folder.canonicalize()?;
    let is_asked_for = |path: &Path| path.canonicalize().is_ok_and(|path| path == folder);
    if let Some(package) = members.iter().find(|package| is_asked_for(package.folder())) {
        return Ok(package);
    }
    ensure!(
        !members.is_empty() && is_asked_for(metadata.workspace_root.as_path()),
        "it has no program to ship: add src/main.rs"
    );
    let names = members.iter().map(|package| package.name.as_str()).collect::<Vec<_>>().join(", ");
    match (shared.and_then(|settings| settings.package.as_deref()), members.as_slice()) {
        (Some(name), _) => members.into_iter().find(|it| it.name == name).with_context(|| {
            format!("workspace.metadata.tama.package is {name:?}, which is none of {names}")
        }),
        (None, [only]) => Ok(only),
        (None, _) => bail!(
            "which of {names} is the game? Name its folder, or set `package` in \
             [workspace.metadata.tama]"
        ),
    }
}

/// `base` is the folder that the settings' paths start from.
fn read_programs(
    metadata: &Metadata,
    package: &Package,
    settings: &Settings,
    title: &str,
    base: &Path,
) -> Result<Vec<Program>> {
    let usual_icon = USUAL_ICONS.iter().map(|path| base.join(path)).find(|path| path.is_file());
    let project_icon = match settings.icon.as_ref().map(|path| base.join(path)).or(usual_icon) {
        Some(path) => Icon::read(&path)?,
        None => Icon::standard(),
    };
    let members = metadata.members();
    let owner_of = |name: &str| {
        let mut candidates = [package].into_iter().chain(members.iter().copied());
        candidates.find(|it| it.binaries().any(|binary| binary == name)).with_context(|| {
            let known: Vec<_> = members.iter().flat_map(|member| member.binaries()).collect();
            format!(
                "metadata.tama names the program {name:?}, which is none of {}",
                known.join(", ")
            )
        })
    };
    for name in &settings.exclude {
        owner_of(name)?;
    }

    let mut own: Vec<_> = package.binaries().collect();
    own.retain(|name| !settings.exclude.iter().any(|excluded| excluded == name));
    let game = choose_game(&own, package.default_run.as_deref(), package.name.as_str())?;
    let mut names = own;
    for name in settings.programs.keys() {
        if !names.contains(&name.as_str()) && !settings.exclude.contains(name) {
            names.push(name);
        }
    }
    let editor = names.iter().copied().find(|name| *name != game && name.ends_with("editor"));

    let mut programs = Vec::new();
    let no_settings = ProgramSettings::default();
    for name in names {
        let owner = owner_of(name)?;
        let given = settings.programs.get(name).unwrap_or(&no_settings);
        let (role, usual_title) = if name == game {
            (Role::Game, title.to_owned())
        } else if Some(name) == editor {
            (Role::Editor, format!("{title} Editor"))
        } else {
            (Role::Other, title_case(name))
        };
        let usual_description = match role {
            Role::Game => settings.description.clone().or(owner.description.clone()),
            Role::Editor => Some(format!("Makes levels for {title}")),
            Role::Other => owner.description.clone(),
        };
        let description = given.description.clone().or(usual_description);
        programs.push(Program {
            name: name.to_owned(),
            package: owner.name.clone(),
            role,
            description: description.unwrap_or_else(|| usual_title.clone()),
            title: given.title.clone().unwrap_or(usual_title),
            icon: match &given.icon {
                Some(path) => Icon::read(&base.join(path))?,
                None => project_icon.clone(),
            },
            waits_for_files: given.waits_for_files.unwrap_or(true),
        });
    }
    programs.sort_by_key(|program| program.role);
    Ok(programs)
}

fn choose_game<'a>(names: &[&'a str], default_run: Option<&str>, package: &str) -> Result<&'a str> {
    for wanted in default_run.into_iter().chain([package]) {
        if let Some(name) = names.iter().find(|name| **name == wanted) {
            return Ok(name);
        }
    }
    let others: Vec<_> = names.iter().copied().filter(|name| !name.ends_with("editor")).collect();
    match others.as_slice() {
        [only] => Ok(only),
        [] => bail!("it has no game to ship: add src/main.rs, or take the game out of `exclude`"),
        _ => bail!("which of {} is the game? Set `default-run` in [package]", others.join(", ")),
    }
}

/// `space-rocks` becomes `Space Rocks`.
fn title_case(name: &str) -> String {
    let capitalize = |word: &str| {
        let mut letters = word.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>()
    };
    let words = name.split(['-', '_']).filter(|word| !word.is_empty());
    words.map(capitalize).collect::<Vec<_>>().join(" ")
}

fn default_app_id(name: &str) -> String {
    let name = name.replace(|letter: char| !letter.is_ascii_alphanumeric(), "_");
    let lead = if name.starts_with(|letter: char| letter.is_ascii_digit()) { "_" } else { "" };
    format!("games.tama.{lead}{name}")
}

fn is_app_id(id: &str) -> bool {
    let is_word = |part: &str| {
        part.starts_with(|letter: char| !letter.is_ascii_digit())
            && part.chars().all(|letter| letter.is_ascii_alphanumeric() || "_-".contains(letter))
    };
    id.split('.').count() >= 3 && id.split('.').all(is_word)
}

#[cfg(test)]
pub(crate) mod tests;
