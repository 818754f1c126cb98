//! Gives a linked program what Windows shows of it, so that its source needs no build script.

use anyhow::Result;
use editpe::constants::{CODE_PAGE_ID_EN_US, IMAGE_SUBSYSTEM_WINDOWS_GUI, LANGUAGE_ID_EN_US};
use editpe::types::{FixedFileInfo, VersionU16, VersionU32};
use editpe::{Image, VersionInfo, VersionStringTable};

use crate::icon::Icon;
use crate::project::{Program, Project};

/// In pixels: what Explorer and the taskbar ask for, from 100% to 200%.
const ICON_SIDES: [u32; 7] = [16, 24, 32, 48, 64, 96, 256];

/// The program with an icon, a version and a manifest, and with no console of its own.
pub(super) fn make_windowed(bytes: &[u8], project: &Project, program: &Program) -> Result<Vec<u8>> {
    let mut image = Image::parse(bytes)?;
    let mut resources = image.resource_directory().cloned().unwrap_or_default();
    resources.set_main_icon(ico(&program.icon)?)?;
    resources.set_version_info(&version_info(project, program))?;
    resources.set_manifest(include_str!("manifest.xml"))?;
    image.set_resource_directory(resources)?;
    image.set_subsystem(IMAGE_SUBSYSTEM_WINDOWS_GUI);
    Ok(image.data().to_vec())
}

fn ico(icon: &Icon) -> Result<Vec<u8>> {
    let mut directory = ico::IconDir::new(ico::ResourceType::Icon);
    for side in ICON_SIDES {
        let image = ico::IconImage::from_rgba_data(side, side, icon.rgba(side));
        directory.add_entry(ico::IconDirEntry::encode(&image)?);
    }
    let mut bytes = Vec::new();
    directory.write(&mut bytes)?;
    Ok(bytes)
}

fn version_info(project: &Project, program: &Program) -> VersionInfo {
    let strings = [
        // Task Manager and *Open with* show this as the program's name.
        ("FileDescription", Some(program.title.clone())),
        ("Comments", Some(program.description.clone())),
        ("ProductName", Some(project.title.clone())),
        ("CompanyName", project.publisher.clone()),
        ("LegalCopyright", project.license.as_ref().map(|name| format!("Licence: {name}"))),
        ("FileVersion", Some(project.version.clone())),
        ("ProductVersion", Some(project.version.clone())),
        ("OriginalFilename", Some(format!("{}.exe", program.name))),
    ];
    let strings = strings.into_iter().filter_map(|(key, value)| Some((key.to_owned(), value?)));
    let version = numeric_version(&project.version);
    VersionInfo {
        info: FixedFileInfo {
            file_version: version,
            product_version: version,
            ..Default::default()
        },
        strings: vec![VersionStringTable {
            key: format!("{LANGUAGE_ID_EN_US:04X}{CODE_PAGE_ID_EN_US:04X}"),
            strings: strings.collect(),
        }],
        vars: vec![VersionU16 { major: LANGUAGE_ID_EN_US, minor: CODE_PAGE_ID_EN_US }],
    }
}

/// Windows has 16 bits for each number, and no place for a suffix.
fn numeric_version(version: &str) -> VersionU32 {
    let number = |index| {
        let text = version.split(['.', '-', '+']).nth(index).unwrap_or("0");
        u32::from(text.parse().unwrap_or(u16::MAX))
    };
    VersionU32 { major: number(0) << 16 | number(1), minor: number(2) << 16 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_version_of_cargos_has_a_number() {
        assert_eq!(
            numeric_version("1.2.3-beta.4"),
            VersionU32 { major: 0x1_0002, minor: 0x3_0000 }
        );
        assert_eq!(numeric_version("0.1.20270105"), VersionU32 { major: 1, minor: 0xffff_0000 });
    }
}
