//! A program as a macOS application.

use std::path::Path;
use std::process::Command;

use anyhow::Result;

use super::{PACK_DESCRIPTION, PACK_MIME_TYPE, id_of, one_line, xml};
use crate::cargo::output_of;
use crate::icon::Icon;
use crate::project::{Program, Project, Role};
use crate::tree::Tree;

pub(crate) const DEPLOYMENT_TARGET_VARIABLE: &str = "MACOSX_DEPLOYMENT_TARGET";

/// SDL asks at run time whether it is on macOS 14. For an older target that calls
/// `__isPlatformVersionAtLeast`, which LTO leaves out of the link.
const DEPLOYMENT_TARGET: &str = "14.0";

/// The type that Launch Services has for a `.tama` file.
const PACK_TYPE: &str = "games.tama.pack";

/// The kinds of picture in an .icns that hold a PNG, each with its side in pixels.
const ICNS_KINDS: [(&[u8; 4], u32); 7] = [
    (b"ic11", 32),
    (b"ic12", 64),
    (b"ic07", 128),
    (b"ic08", 256),
    (b"ic13", 256),
    (b"ic09", 512),
    (b"ic14", 512),
];

pub(crate) fn is_target(triple: &str) -> bool {
    triple.ends_with("apple-darwin")
}

/// The oldest macOS that the programs run on.
pub(crate) fn deployment_target() -> String {
    std::env::var(DEPLOYMENT_TARGET_VARIABLE).unwrap_or_else(|_| DEPLOYMENT_TARGET.to_owned())
}

/// The Finder shows it as the program's name.
pub(super) fn bundle_name(program: &Program) -> String {
    let title = one_line(&program.title.replace(['/', ':'], " "));
    let title = title.trim_start_matches('.');
    format!("{}.app", if title.is_empty() { &program.name } else { title })
}

pub(super) fn bundle(project: &Project, program: &Program, binary: Vec<u8>) -> Result<Tree> {
    let mut contents = Tree::default();
    contents.add_executable(format!("MacOS/{}", program.name), binary);
    contents.add("Info.plist", info_plist(project, program));
    contents.add("Resources/icon.icns", icns(&program.icon)?);
    Ok(contents.inside("Contents").inside(&bundle_name(program)))
}

/// With no identity. The linker signs only the binary, and macOS calls a download with such a bundle
/// damaged, where it would otherwise offer to open it.
pub(super) fn sign(project: &Project, folder: &Path) -> Result<()> {
    for program in &project.programs {
        let bundle = folder.join(bundle_name(program));
        output_of(Command::new("codesign").args(["--force", "--sign", "-"]).arg(bundle))?;
    }
    Ok(())
}

fn icns(icon: &Icon) -> Result<Vec<u8>> {
    let mut pictures = Vec::new();
    for (kind, side) in ICNS_KINDS {
        pictures.extend(icns_chunk(kind, &icon.png(side)?)?);
    }
    icns_chunk(b"icns", &pictures)
}

/// Its length counts its header too.
fn icns_chunk(kind: &[u8; 4], data: &[u8]) -> Result<Vec<u8>> {
    let length = u32::try_from(kind.len() + size_of::<u32>() + data.len())?;
    Ok([kind, &length.to_be_bytes(), data].concat())
}

fn info_plist(project: &Project, program: &Program) -> String {
    let id = id_of(project, program).replace('_', "-");
    let title = xml(&program.title);
    let binary = &program.name;
    // macOS allows only the numbers.
    let version = project.version.split(['-', '+']).next().unwrap_or_default();
    let oldest_system = xml(&deployment_target());
    let role = if program.role == Role::Editor { "Editor" } else { "Viewer" };
    let rank = if program.role == Role::Game { "Default" } else { "Alternate" };
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
<dict>
  <key>CFBundleInfoDictionaryVersion</key><string>6.0</string>
  <key>CFBundlePackageType</key><string>APPL</string>
  <key>CFBundleIdentifier</key><string>{id}</string>
  <key>CFBundleName</key><string>{title}</string>
  <key>CFBundleExecutable</key><string>{binary}</string>
  <key>CFBundleIconFile</key><string>icon.icns</string>
  <key>CFBundleShortVersionString</key><string>{version}</string>
  <key>CFBundleVersion</key><string>{version}</string>
  <key>CFBundleAllowMixedLocalizations</key><true/>
  <key>LSMinimumSystemVersion</key><string>{oldest_system}</string>
  <key>LSApplicationCategoryType</key><string>public.app-category.games</string>
  <key>NSHighResolutionCapable</key><true/>
  <key>CFBundleDocumentTypes</key>
  <array>
    <dict>
      <key>CFBundleTypeName</key><string>{PACK_DESCRIPTION}</string>
      <key>CFBundleTypeRole</key><string>{role}</string>
      <key>LSHandlerRank</key><string>{rank}</string>
      <key>LSItemContentTypes</key><array><string>{PACK_TYPE}</string></array>
    </dict>
  </array>
  <key>UTExportedTypeDeclarations</key>
  <array>
    <dict>
      <key>UTTypeIdentifier</key><string>{PACK_TYPE}</string>
      <key>UTTypeDescription</key><string>{PACK_DESCRIPTION}</string>
      <key>UTTypeConformsTo</key><array><string>public.data</string></array>
      <key>UTTypeTagSpecification</key>
      <dict>
        <key>public.filename-extension</key><array><string>tama</string></array>
        <key>public.mime-type</key><string>{PACK_MIME_TYPE}</string>
      </dict>
    </dict>
  </array>
</dict>
</plist>
"#
    )
}
