//! What a Linux desktop reads about a program, at the places in `share` where it looks for that.

use anyhow::Result;

use super::{PACK_DESCRIPTION, PACK_MIME_TYPE, id_of, one_line, xml};
use crate::project::{Program, Project};
use crate::tree::Tree;

const ICON_SIDES: [u32; 5] = [32, 48, 64, 128, 256];

pub(super) fn files_of(project: &Project, program: &Program, binary: Vec<u8>) -> Result<Tree> {
    let id = id_of(project, program);
    let mut files = Tree::default();
    files.add_executable(&program.name, binary);
    files.add(format!("share/applications/{id}.desktop"), desktop_entry(program, &id));
    files.add(format!("share/metainfo/{id}.metainfo.xml"), metainfo(project, program, &id));
    for side in ICON_SIDES {
        let path = format!("share/icons/hicolor/{side}x{side}/apps/{id}.png");
        files.add(path, program.icon.png(side)?);
    }
    Ok(files)
}

/// The file type, and the script that installs all this for one user.
pub(super) fn shared_files(project: &Project) -> Tree {
    let id = &project.app_id;
    let file_type = format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="{PACK_MIME_TYPE}">
    <comment>{PACK_DESCRIPTION}</comment>
    <comment xml:lang="ja">Tama のステージパック</comment>
    <sub-class-of type="application/zip"/>
    <icon name="{id}"/>
    <glob pattern="*.tama"/>
  </mime-type>
</mime-info>
"#
    );
    let script = include_str!("add-to-menu.sh");
    let script = script.replace("@GAME@", id).replace("@MIME_TYPE@", PACK_MIME_TYPE);
    let mut files = Tree::default();
    files.add(format!("share/mime/packages/{id}.xml"), file_type);
    files.add_executable("add-to-menu", script);
    files
}

/// SDL gives a window the name of its binary as its class.
fn desktop_entry(program: &Program, id: &str) -> String {
    let value = |text: &str| one_line(text).replace('\\', "\\\\");
    let title = value(&program.title);
    let binary = &program.name;
    let mut entry = format!(
        "[Desktop Entry]
Type=Application
Name={title}
Exec={binary} %f
Icon={id}
Categories=Game;
MimeType={PACK_MIME_TYPE};
StartupWMClass={binary}
"
    );
    let comment = value(&program.description);
    if !comment.eq_ignore_ascii_case(&title) {
        entry += &format!("Comment={comment}\n");
    }
    entry
}

fn metainfo(project: &Project, program: &Program, id: &str) -> String {
    let title = xml(&program.title);
    let description = xml(&program.description);
    let summary = description.split(". ").next().unwrap_or_default().trim_end_matches('.');
    let license = xml(project.license.as_deref().unwrap_or("LicenseRef-proprietary"));
    let binary = &program.name;

    let mut optional = String::new();
    if let Some(publisher) = &project.publisher {
        optional += &format!("  <developer_name>{}</developer_name>\n", xml(publisher));
    }
    let package = project.package(&project.name);
    if let Some(address) = package.and_then(|it| it.homepage.as_ref().or(it.repository.as_ref())) {
        optional += &format!("  <url type=\"homepage\">{}</url>\n", xml(address));
    }
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>{id}</id>
  <name>{title}</name>
  <summary>{summary}</summary>
  <description><p>{description}</p></description>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>{license}</project_license>
{optional}  <launchable type="desktop-id">{id}.desktop</launchable>
  <provides>
    <binary>{binary}</binary>
    <mediatype>{PACK_MIME_TYPE}</mediatype>
  </provides>
</component>
"#
    )
}
