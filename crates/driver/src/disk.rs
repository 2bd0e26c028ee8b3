//! The file system as inference sees it. Each answer is noted, since a cached program is only valid while
//! all of them stand.

use std::collections::{BTreeMap, VecDeque};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{fs, io};

use serde::{Deserialize, Serialize};

use crate::toolchain::stamp;

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
enum Question {
    Read(PathBuf),
    IsFile(PathBuf),
    IsFolder(PathBuf),
    FoldersIn(PathBuf),
    Absolute(PathBuf),
    Library(String),
    /// A data file is too large to read for each run, so its length and times stand for it.
    Stamp(PathBuf),
    MatFilesUnder(PathBuf),
}

/// What was asked, with a digest of each answer.
#[derive(Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Answers(Vec<(Question, String)>);

impl Answers {
    pub fn files_read(&self) -> impl Iterator<Item = &Path> {
        self.0.iter().filter_map(
            |(question, _)| if let Question::Read(path) = question { Some(&**path) } else { None },
        )
    }

    pub fn still_hold(&self) -> bool {
        use fauve_infer::Files;
        let mut disk = Disk::default();
        for (question, _) in &self.0 {
            match question {
                Question::Read(path) => _ = disk.read(path),
                Question::IsFile(path) => _ = disk.is_file(path),
                Question::IsFolder(path) => _ = disk.is_folder(path),
                Question::FoldersIn(path) => _ = disk.folders_in(path),
                Question::Absolute(path) => _ = disk.absolute(path),
                Question::Library(relative) => _ = disk.library(relative),
                Question::Stamp(path) => disk.note_stamp(path),
                Question::MatFilesUnder(path) => _ = disk.mat_files_under(path),
            }
        }
        disk.into_answers() == *self
    }
}

#[derive(Default)]
pub(crate) struct Disk {
    answers: BTreeMap<Question, String>,
    /// The text that is compiled in place of a file's own, by its canonical path.
    substitutes: BTreeMap<PathBuf, String>,
    /// A file that is not on the disk, and its text.
    pretended: Option<(PathBuf, String)>,
}

impl Disk {
    pub fn substitute(&mut self, path: &Path, text: &str) {
        self.substitutes.extend(fs::canonicalize(path).map(|path| (path, text.into())));
    }

    pub fn pretend(&mut self, path: &Path, text: &str) {
        self.pretended = Some((path.into(), text.into()));
    }

    fn pretended_text(&self, path: &Path) -> Option<&str> {
        self.pretended.as_ref().filter(|(pretended, _)| pretended == path).map(|(_, text)| &**text)
    }

    pub fn into_answers(self) -> Answers {
        Answers(self.answers.into_iter().collect())
    }

    fn note_stamp(&mut self, path: &Path) {
        self.note(Question::Stamp(path.into()), stamp(path));
    }

    /// The first answer is kept, so a file that is saved during a compilation is seen as changed.
    fn note<T: std::fmt::Debug>(&mut self, question: Question, answer: T) -> T {
        self.answers.entry(question).or_insert_with(|| format!("{answer:?}"));
        answer
    }
}

impl fauve_infer::Files for Disk {
    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        if let Some(text) = self.pretended_text(path) {
            return Ok(text.into());
        }
        let bytes = read_source(path);
        self.note(Question::Read(path.into()), bytes.as_deref().map(blake3::hash).ok());
        let substitute =
            (!self.substitutes.is_empty()).then(|| self.substitutes.get(&fs::canonicalize(path).ok()?));
        substitute.flatten().map_or(bytes, |text| Ok(text.clone().into()))
    }

    fn is_file(&mut self, path: &Path) -> bool {
        self.pretended_text(path).is_some() || self.note(Question::IsFile(path.into()), path.is_file())
    }

    fn is_folder(&mut self, path: &Path) -> bool {
        self.note(Question::IsFolder(path.into()), path.is_dir())
    }

    fn folders_in(&mut self, path: &Path) -> Vec<String> {
        let entries = fs::read_dir(or_current(path)).into_iter().flatten().flatten();
        let folders = entries.filter(|entry| entry.path().is_dir());
        let mut names: Vec<String> =
            folders.filter_map(|entry| entry.file_name().into_string().ok()).collect();
        names.sort();
        self.note(Question::FoldersIn(path.into()), names)
    }

    fn absolute(&mut self, path: &Path) -> PathBuf {
        let absolute = fs::canonicalize(or_current(path)).or_else(|_| std::path::absolute(path));
        self.note(Question::Absolute(path.into()), absolute.unwrap_or_else(|_| path.into()))
    }

    fn contents(&mut self, path: &Path) -> Option<fauve_matfile::Contents> {
        self.note_stamp(path);
        fauve_matfile::read(io::BufReader::new(fs::File::open(path).ok()?), &|_| true).ok()
    }

    fn mat_files_under(&mut self, path: &Path) -> Vec<String> {
        self.note(Question::MatFilesUnder(path.into()), nearest_mat_files(path))
    }

    fn library(&mut self, relative: &str) -> Option<String> {
        let text = match &*LIBRARY_GROUPS {
            Some(groups) => groups.iter().find_map(|group| fs::read_to_string(group.join(relative)).ok()),
            None => fauve_library::find(relative).map(str::to_string),
        };
        self.note(Question::Library(relative.into()), text.as_deref().map(str::as_bytes).map(blake3::hash));
        text
    }

    fn is_library_package(&mut self, name: &str) -> bool {
        fauve_library::has_package(name)
    }
}

/// The folder may be a whole disk, so the search is breadth first and bounded.
fn nearest_mat_files(root: &Path) -> Vec<String> {
    const MOST_FOLDERS: usize = 64;
    const MOST_FILES: usize = 256;
    const MOST_BYTES: u64 = 64 << 20;
    let (mut folders, mut found, mut bytes) = (VecDeque::from([root.to_path_buf()]), Vec::new(), 0);
    for _ in 0..MOST_FOLDERS {
        let Some(folder) = folders.pop_front() else { break };
        let entries = fs::read_dir(or_current(&folder)).into_iter().flatten().flatten();
        let mut entries: Vec<_> =
            entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b".")).collect();
        entries.sort_by_key(fs::DirEntry::file_name);
        for entry in entries {
            let path = folder.join(entry.file_name());
            if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                folders.push_back(path);
            } else if path.extension().is_some_and(|extension| extension == "mat")
                && found.len() < MOST_FILES
                && bytes < MOST_BYTES
            {
                bytes += fs::metadata(&path).map_or(0, |metadata| metadata.len());
                found.extend(path.to_str().map(String::from));
            }
        }
    }
    found
}

/// The folders of `FAUVE_LIBRARY`, which stands in for the embedded library while that is being edited.
static LIBRARY_GROUPS: LazyLock<Option<Vec<PathBuf>>> = LazyLock::new(|| {
    let groups = fs::read_dir(std::env::var_os("FAUVE_LIBRARY")?).ok()?;
    Some(groups.flatten().map(|group| group.path()).collect())
});

/// The parent of a bare file name is empty, which the system does not take for the current folder.
pub(crate) fn or_current(folder: &Path) -> &Path {
    if folder.as_os_str().is_empty() { Path::new(".") } else { folder }
}

/// Writes a file, and any folders above it.
pub(crate) fn write(path: &Path, bytes: impl AsRef<[u8]>) -> crate::Result<()> {
    let folders = path.parent().map_or(Ok(()), fs::create_dir_all);
    folders.and_then(|()| fs::write(path, bytes)).map_err(crate::Error::io("write", path))
}

/// Only MATLAB source has a limit on its length.
fn read_source(path: &Path) -> io::Result<Vec<u8>> {
    const MOST_BYTES: u64 = 16 << 20;
    if path.extension().is_none_or(|extension| extension != "m") {
        return fs::read(path);
    }
    let mut bytes = Vec::new();
    fs::File::open(path)?.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    match bytes.len() as u64 > MOST_BYTES {
        true => Err(io::Error::other(format!("a source file may have at most {} MiB", MOST_BYTES >> 20))),
        false => Ok(bytes),
    }
}

#[cfg(test)]
mod tests {
    use fauve_infer::Files;

    use super::*;

    #[test]
    fn a_changed_file_and_a_new_file_both_void_the_answers() {
        let folder = tempfile::tempdir().unwrap();
        let (read, probed) = (folder.path().join("a.m"), folder.path().join("b.m"));
        fs::write(&read, "x = 1").unwrap();
        let mut disk = Disk::default();
        disk.read(&read).unwrap();
        assert!(!disk.is_file(&probed));
        let answers = disk.into_answers();

        fs::write(&read, "x = 2").unwrap();
        assert!(!answers.still_hold());
        fs::write(&read, "x = 1").unwrap();
        assert!(answers.still_hold());
        fs::write(&probed, "").unwrap();
        assert!(!answers.still_hold());
    }
}
