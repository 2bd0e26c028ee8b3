//! The cache: a private folder that any number of runs may share, and that may be deleted at any time.
//!
//! | folder     | holds                                        | named by                                  |
//! | ---------- | -------------------------------------------- | ----------------------------------------- |
//! | `requests` | which program a request led to, and on what  | the request, fauve's build, the toolchain |
//! | `programs` | executables                                  | their objects                             |
//! | `objects`  | compiled units of the runtime                | their text, the headers, the toolchain    |
//! | `kernels`  | what the device runtime has compiled         | the device runtime                        |
//! | `work`     | the scratch folders and locks of live builds | chance                                    |
//!
//! An entry is made in `work` and renamed into place, so it is whole or absent.

mod binaries;
mod requests;

use std::fs::{self, DirBuilder, File};
use std::os::unix::fs::{DirBuilderExt, MetadataExt};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use etcetera::BaseStrategy;
use tempfile::TempDir;

pub(crate) use binaries::Binary;
pub(crate) use requests::Record;

use crate::{Error, Result};

const FOLDERS: [&str; 6] = ["requests", "programs", "objects", "kernels", "figures", "work"];
const DAY: Duration = Duration::from_secs(24 * 60 * 60);
const DAYS_KEPT: u32 = 30;

pub(crate) struct Cache {
    root: PathBuf,
}

impl Cache {
    pub fn open() -> Result<Cache> {
        let named =
            std::env::var_os("FAUVE_CACHE_DIR").filter(|folder| !folder.is_empty()).map(PathBuf::from);
        let usual = || etcetera::choose_base_strategy().ok().map(|base| base.cache_dir().join("fauve"));
        let folder = named
            .or_else(usual)
            .ok_or(Error::System("there is no home folder; set FAUVE_CACHE_DIR".into()))?;
        Cache::at(&folder).map_err(|cause| {
            let folder = folder.display();
            Error::System(format!(
                "cannot keep a cache in `{folder}`: {cause}. Set FAUVE_CACHE_DIR to another folder."
            ))
        })
    }

    fn at(folder: &Path) -> std::io::Result<Cache> {
        // Its own level, so that clearing old entries never touches what else the folder holds.
        let root = std::path::absolute(folder.join("fauve-1"))?;
        for name in FOLDERS {
            DirBuilder::new().recursive(true).mode(0o700).create(root.join(name))?;
        }
        if fs::metadata(&root)?.mode() & 0o022 != 0 {
            return Err(std::io::Error::other("other users could replace the programs in it"));
        }
        Ok(Cache { root })
    }

    /// Where the figures of a program go unless it is told otherwise. Those of its last run are dropped.
    pub fn figure_folder(&self, file: &Path) -> PathBuf {
        let whole = std::path::absolute(file).unwrap_or_default();
        let name = format!("{}-{}", crate::project::name_for(file), &key([&*whole.to_string_lossy()])[..6]);
        let folder = self.entry("figures", &name);
        _ = fs::remove_dir_all(&folder);
        folder
    }

    pub fn kernel_folder(&self) -> PathBuf {
        self.root.join("kernels")
    }

    fn entry(&self, folder: &str, key: &str) -> PathBuf {
        self.root.join(folder).join(key)
    }

    fn scratch(&self) -> Result<TempDir> {
        let work = self.root.join("work");
        tempfile::tempdir_in(&work).map_err(Error::io("write in", &work))
    }

    /// Gives an entry, which `make` writes at the path it is given unless another run has done so.
    fn get_or_make(
        &self,
        folder: &str,
        key: &str,
        make: impl FnOnce(&Path) -> Result<()>,
    ) -> Result<PathBuf> {
        let entry = self.entry(folder, key);
        if mark_used(&entry) {
            return Ok(entry);
        }
        // The lock only saves work, so a file system without locks will do.
        let lock_path = self.entry("work", key);
        let _lock = File::create(&lock_path).inspect(|lock| _ = lock.lock());
        let made = if entry.exists() { Ok(()) } else { self.publish(&entry, make) };
        _ = fs::remove_file(lock_path);
        made.map(|()| entry)
    }

    fn publish(&self, entry: &Path, make: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
        let scratch = self.scratch()?;
        let made = scratch.path().join("entry");
        make(&made)?;
        fs::rename(&made, entry).map_err(Error::io("write", entry))
    }

    /// Drops what has long been unused. It looks once a day.
    pub fn trim(&self) {
        let stamp = self.root.join("trimmed");
        if age(&stamp).is_some_and(|age| age < DAY) || fs::write(&stamp, "\n").is_err() {
            return;
        }
        let entries =
            FOLDERS.into_iter().filter_map(|name| fs::read_dir(self.root.join(name)).ok()).flatten();
        for path in entries.flatten().map(|entry| entry.path()) {
            if age(&path).is_some_and(|age| age > DAY * DAYS_KEPT) {
                _ = fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path));
            }
        }
    }
}

fn age(path: &Path) -> Option<Duration> {
    fs::metadata(path).ok()?.modified().ok()?.elapsed().ok()
}

/// Whether the entry exists. If so, it will outlive the next `trim`.
fn mark_used(entry: &Path) -> bool {
    File::open(entry).map(|file| file.set_modified(SystemTime::now())).is_ok()
}

/// A name for whatever these parts determine.
pub(crate) fn key<'a>(parts: impl IntoIterator<Item = &'a str>) -> String {
    let mut hasher = blake3::Hasher::new();
    for part in parts {
        hasher.update(&part.len().to_le_bytes()).update(part.as_bytes());
    }
    hasher.finalize().to_hex()[..32].into()
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;
    use crate::disk;

    #[test]
    fn concurrent_runs_make_an_entry_once() {
        let folder = tempfile::tempdir().unwrap();
        let (cache, made) = (Cache::at(folder.path()).unwrap(), AtomicUsize::new(0));
        let make = |path: &Path| disk::write(path, made.fetch_add(1, Ordering::SeqCst).to_string());
        std::thread::scope(|scope| {
            for _ in 0..8 {
                scope.spawn(|| {
                    assert_eq!(fs::read(cache.get_or_make("objects", "a", make).unwrap()).unwrap(), b"0")
                });
            }
        });
        assert_eq!(made.into_inner(), 1);
    }

    #[test]
    fn a_failure_leaves_no_entry() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache::at(folder.path()).unwrap();
        let half = |path: &Path| disk::write(path, "half").and(Err(Error::System("stopped".into())));
        assert!(cache.get_or_make("objects", "a", half).is_err());
        assert!(!cache.entry("objects", "a").exists());
        assert_eq!(fs::read_dir(cache.root.join("work")).unwrap().count(), 0);
    }

    #[test]
    fn trimming_drops_only_what_is_unused() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache::at(folder.path()).unwrap();
        let [used, unused] = ["used", "unused"].map(|key| cache.entry("programs", key));
        for entry in [&used, &unused] {
            File::create(entry).unwrap().set_modified(SystemTime::now() - DAY * (DAYS_KEPT + 1)).unwrap();
        }
        mark_used(&used);
        cache.trim();
        assert!(used.exists() && !unused.exists());
    }
}
