//! The static site. Every address in it is relative, and every file but the pages, the icon and
//! the licences is named after its contents, so that a cache never mixes two versions.

mod bind;
mod folders;
mod page;

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::hash::Hasher;
use std::path::Path;

use anyhow::{Context, Result};
use twox_hash::XxHash64;

use self::folders::Label;
use self::page::{Download, Site};
use crate::cargo::Build;
use crate::project::{Program, Project, Role};
use crate::tree::{self, Tree, gzip};

const ICON_SIDE: u32 = 192;

/// A program, made ready for a browser.
struct Module<'a> {
    program: &'a Program,
    wasm: Vec<u8>,
    /// The JavaScript that it imports.
    glue: Tree,
}

/// A page, and how many gzipped bytes it needs before its first menu.
struct Weight {
    page: &'static str,
    bytes: usize,
}

pub(crate) fn package(project: &Project, build: &Build) -> Result<()> {
    let engine = project.package("tama-engine");
    let engine = engine.with_context(|| format!("{} does not use tama-engine", project.name))?;
    let runtime = Tree::read(&engine.folder().join("web"))?;

    let programs: Vec<_> = [project.game()].into_iter().chain(project.editor()).collect();
    let mut modules = Vec::new();
    for (program, path) in programs.iter().zip(build.programs(project, &programs)?) {
        let module = bind(program, &path, build.is_quick);
        modules.push(module.with_context(|| format!("cannot bind {}", path.display()))?);
    }
    let (mut files, weights) = assemble(project, runtime, &modules)?;
    files.merge(crate::notices::files(project, build, &programs)?);

    let folder = project.dist_folder().join("web");
    let archive = project.dist_folder().join(project.release_name("web") + ".zip");
    files.write(&folder)?;
    tree::write(&archive, &files.zip()?)?;
    for Weight { page, bytes } in weights {
        println!("{}: {bytes} bytes gzipped before its first menu", folder.join(page).display());
    }
    println!("{}", archive.display());
    Ok(())
}

fn bind<'a>(program: &'a Program, path: &Path, keeps_names: bool) -> Result<Module<'a>> {
    let folder = path.with_extension("bound");
    Tree::default().write(&folder)?;
    bind::generate(path, &program.name, keeps_names, &folder)?;
    let mut glue = Tree::read(&folder)?;
    let wasm = glue.take(&format!("{}_bg.wasm", program.name)).context("no module came out")?;
    Ok(Module { program, wasm, glue })
}

/// `runtime` is the engine's folder `web`.
fn assemble(
    project: &Project,
    mut runtime: Tree,
    modules: &[Module],
) -> Result<(Tree, Vec<Weight>)> {
    let template = runtime.take("page.html").context("the engine has no web/page.html")?;
    let template = String::from_utf8(template)?;

    let mut app = runtime.clone();
    for module in modules {
        let name = &module.program.name;
        anyhow::ensure!(
            runtime.get(&format!("{name}.js")).is_none(),
            "the engine has a {name}.js of its own: give the program `{name}` another name"
        );
        app.merge(module.glue.clone());
        // A server may unpack or mislabel a `.gz`, and leaves a `.bin` alone.
        app.add(format!("{name}.wasm.bin"), gzip(&module.wasm)?);
    }
    let parts = app.files().flat_map(|(path, file)| [path.as_bytes(), &file.bytes]);
    let app_name = format!("app-{}", fingerprint(parts));
    let mut files = app.inside(&app_name);
    files.add("icon.png", project.game().icon.png(ICON_SIDE)?);

    let mut bundles = BTreeMap::new();
    let mut weights = Vec::new();
    for Module { program, wasm, glue } in modules {
        let mut folders = BTreeMap::new();
        for label in Label::find_all(wasm) {
            let Some(package) = project.package(label.package) else { continue };
            let folder = match bundles.entry(label) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => {
                    let root = project.metadata.workspace_root.as_path();
                    let contents = Tree::read(&label.resolve(package.folder(), root)?)?;
                    new.insert(folders::bundle(&contents, &mut files)?)
                }
            };
            folders.insert(label.key(), folder.clone());
        }
        let url = format!("{app_name}/{}.wasm.bin", program.name);
        let site = Site {
            name: &project.name,
            title: &program.title,
            script: format!("{app_name}/{}.js", program.name),
            program: Download { size: files.get(&url).map_or(0, <[u8]>::len), url },
            has_editor: project.editor().is_some(),
            is_editor: program.role == Role::Editor,
            waits_for_files: program.waits_for_files,
            folders,
        };
        let html = page::fill(&template, &site, &program.description, &app_name)?;

        let mut bytes = gzip(html.as_bytes())?.len() + site.bytes_to_start();
        for (_, file) in runtime.files().chain(glue.files()) {
            bytes += gzip(&file.bytes)?.len();
        }
        let page = if site.is_editor { "editor.html" } else { "index.html" };
        files.add(page, html);
        weights.push(Weight { page, bytes });
    }
    Ok((files, weights))
}

/// A name for these contents.
fn fingerprint<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> String {
    let mut hasher = XxHash64::with_seed(0);
    for part in parts {
        hasher.write(&(part.len() as u64).to_le_bytes());
        hasher.write(part);
    }
    format!("{:016x}", hasher.finish())
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::project::tests::{load, manifest};

    const LABELS: &str = "tama-files:hop:$CARGO_MANIFEST_DIR/assets;tama-files:stranger:x;";

    fn site_of(game: &str) -> (Tree, Vec<Weight>) {
        let manifest = manifest("hop", "metadata.tama.programs.editor.waits-for-files = false");
        let sources = [
            ("Cargo.toml", manifest.as_str()),
            ("src/main.rs", ""),
            ("src/bin/editor.rs", ""),
            ("assets/levels/1.toml", "format = 1"),
        ];
        let (_folder, project) = load(".", &sources);
        let project = project.unwrap();
        let mut runtime = Tree::default();
        runtime.add("page.html", "{{site}}");
        runtime.add("page.js", "start()");
        let mut modules = Vec::new();
        for (program, code) in project.programs.iter().zip([game, "editor"]) {
            let mut glue = Tree::default();
            glue.add(format!("{}.js", program.name), "glue()");
            modules.push(Module { program, wasm: format!("{code}{LABELS}").into(), glue });
        }
        assemble(&project, runtime, &modules).unwrap()
    }

    fn settings_of(files: &Tree, page: &str) -> Value {
        serde_json::from_slice(files.get(page).unwrap()).unwrap()
    }

    #[test]
    fn each_page_names_files_that_are_there() {
        let (files, weights) = site_of("game");
        for (page, is_editor) in [("index.html", false), ("editor.html", true)] {
            let site = settings_of(&files, page);
            assert_eq!((&site["name"], &site["hasEditor"]), (&json!("hop"), &json!(true)));
            assert_eq!(site["isEditor"], is_editor);
            assert_eq!(site["waitsForFiles"], !is_editor);
            assert_eq!(files.get(site["script"].as_str().unwrap()).unwrap(), b"glue()");
            assert_eq!(site["folders"].as_object().unwrap().len(), 1);
            for download in [&site["program"], &site["folders"]["hop:$CARGO_MANIFEST_DIR/assets"]] {
                let bytes = files.get(download["url"].as_str().unwrap()).unwrap();
                assert_eq!(download["size"], bytes.len());
            }
        }
        assert!(weights[0].bytes > weights[1].bytes, "only the game waits for its files");
    }

    #[test]
    fn a_change_of_code_renames_the_code_and_not_the_files() {
        let [old, same, new] = ["1", "1", "2"].map(|it| settings_of(&site_of(it).0, "editor.html"));
        assert_eq!(old, same);
        assert_ne!(old["script"], new["script"]);
        assert_eq!(old["folders"], new["folders"]);
    }
}
