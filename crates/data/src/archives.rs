//! `unzip` and `gunzip`.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use fauve_abi::{Context, Result};
use fauve_value::{Array, Value};

use crate::files::{cannot_read, cannot_write, replace};
use crate::text_of;

const INVALID: &str = "MATLAB:unzip:invalidZipFile";

/// Takes an archive and a folder, and gives the paths of the files that it wrote there.
pub fn extract(_: Context, arguments: Vec<Value>) -> Result<[Value; 1]> {
    let (name, folder) = (text_of(&arguments[0], "the file name")?, text_of(&arguments[1], "the folder")?);
    let file = File::open(&name).map_err(|problem| cannot_read(INVALID, &name, problem))?;
    let mut written = Vec::new();
    let mut write = |member: &Path, contents: &mut dyn Read| {
        let path = Path::new(&folder).join(member);
        let (above, path) = (path.parent().unwrap_or(Path::new("")), path.to_string_lossy());
        fs::create_dir_all(above).map_err(|problem| cannot_write(INVALID, &path, problem))?;
        written.push(Value::text(&path));
        replace(INVALID, &path, |file| {
            io::copy(contents, file)
                .map(drop)
                .map_err(|problem| io::Error::other(format!("{problem}, in '{name}'")))
        })
    };
    if let Some(plain) = name.strip_suffix(".gz") {
        write(
            Path::new(plain).file_name().unwrap_or_default().as_ref(),
            &mut flate2::read::MultiGzDecoder::new(file),
        )?;
    } else {
        let mut archive =
            zip::ZipArchive::new(file).map_err(|problem| cannot_read(INVALID, &name, problem))?;
        for position in 0..archive.len() {
            let mut member =
                archive.by_index(position).map_err(|problem| cannot_read(INVALID, &name, problem))?;
            let path = member
                .enclosed_name()
                .ok_or_else(|| cannot_read(INVALID, &name, "it has a path that leaves the folder"))?;
            if member.is_file() {
                write(&path, &mut member)?;
            }
        }
    }
    Ok([Value::Cell(Array::row(written))])
}
