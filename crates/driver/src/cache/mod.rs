//! The cache: a private folder that any number of runs may share, and that may be deleted at any time.
//!
//! | folder     | holds                                        | named by                                  |
//! | ---------- | -------------------------------------------- | ----------------------------------------- |
//! | `requests` | which program a request led to, and on what  | the request, fauve's build, the toolchain |
//! | `programs` | executables and shared libraries             | their objects                             |
//! | `objects`  | compiled units                               | their text, the headers, the toolchain    |
//! | `kernels`  | what the device runtime has compiled         | the device runtime                        |
//! | `figures`  | the figures of a program's last run          | its path                                  |
//! | `work`     | the scratch folders and locks of live builds | chance                                    |
//!
//! An entry is made in `work` and renamed into place, so it is whole or absent. Its digest lies beside it, so that
//! one which a crash of the machine or another program has damaged is made again.

mod binaries;
mod headers;
mod requests;
mod upkeep;

use std::fs::{self, DirBuilder, File, Permissions};
use std::io;
use std::os::unix::fs::{DirBuilderExt, MetadataExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use etcetera::BaseStrategy;
use tempfile::TempDir;

pub(crate) use binaries::Binary;
pub(crate) use requests::Record;
pub use upkeep::{CacheUsage, cache_usage, clean_cache};

use crate::{Error, Result, disk};

const FOLDERS: [&str; 6] = ["requests", "programs", "objects", "kernels", "figures", "work"];
const DIGEST_EXTENSION: &str = "digest";

pub(crate) struct Cache {
    root: PathBuf,
    /// In bytes.
    limit: u64,
}

/// A folder in `work`. Nothing is dropped from the cache while there is one.
struct Scratch {
    folder: TempDir,
    _lock: Option<File>,
}

impl Scratch {
    fn path(&self) -> &Path {
        self.folder.path()
    }
}

impl Cache {
    pub fn open() -> Result<Cache> {
        let named =
            std::env::var_os("FAUVE_CACHE_DIR").filter(|folder| !folder.is_empty()).map(PathBuf::from);
        let usual = || etcetera::choose_base_strategy().ok().map(|base| base.cache_dir().join("fauve"));
        let folder = named
            .or_else(usual)
            .ok_or(Error::System("there is no home folder; set FAUVE_CACHE_DIR".into()))?;
        Cache::at(&folder, upkeep::limit()?)
    }

    fn at(folder: &Path, limit: u64) -> Result<Cache> {
        // Its own level, so that clearing old entries never touches what else the folder holds.
        let root = std::path::absolute(folder.join("fauve-1")).map_err(Error::io("find", folder))?;
        let cache = Cache { root, limit };
        cache.prepare().map(|()| cache)
    }

    /// Makes whichever folders are missing.
    fn prepare(&self) -> Result<()> {
        let make = |folder: &Path| DirBuilder::new().recursive(true).mode(0o700).create(folder);
        // SAFETY: it has no conditions.
        let user = unsafe { libc::geteuid() };
        let prepared = make(&self.root)
            .and_then(|()| keep_private(&self.root, user))
            .and_then(|()| FOLDERS.iter().try_for_each(|name| make(&self.root.join(name))));
        prepared.map_err(|cause| {
            let folder = self.root.display();
            Error::System(format!(
                "cannot keep a cache in `{folder}`: {cause}. Set FAUVE_CACHE_DIR to another folder."
            ))
        })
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

    /// Builds share this lock, and whoever drops entries has it alone. The system frees it when a process dies.
    fn lock_file(&self) -> io::Result<File> {
        File::options().read(true).append(true).create(true).open(self.root.join("lock"))
    }

    fn scratch(&self) -> Result<Scratch> {
        // A prompt may outlive the folders that it started with.
        self.prepare()?;
        let _lock = self.lock_file().ok().inspect(|lock| _ = lock.lock_shared());
        let work = self.root.join("work");
        Ok(Scratch { folder: tempfile::tempdir_in(&work).map_err(Error::io("write in", &work))?, _lock })
    }

    /// Gives an entry, which `make` writes at the path it is given unless another run has done so.
    fn get_or_make(
        &self,
        folder: &str,
        key: &str,
        make: impl FnOnce(&Path) -> Result<()>,
    ) -> Result<PathBuf> {
        let entry = self.entry(folder, key);
        if take_up(&entry) {
            return Ok(entry);
        }
        // The lock only saves work, so a file system without locks will do.
        let lock_path = self.entry("work", key);
        let _lock = File::create(&lock_path).inspect(|lock| _ = lock.lock());
        let made = if take_up(&entry) { Ok(()) } else { self.publish(&entry, make) };
        _ = fs::remove_file(lock_path);
        made.map(|()| entry)
    }

    fn publish(&self, entry: &Path, make: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
        let scratch = self.scratch()?;
        let made = scratch.path().join("entry");
        make(&made)?;
        let digest = File::open(&made).and_then(|file| digest(&file)).map_err(Error::io("read", &made))?;
        disk::write(&digest_path(&made), digest)?;
        let moves = [(digest_path(&made), digest_path(entry)), (made, entry.into())];
        moves.iter().try_for_each(|(from, to)| fs::rename(from, to)).map_err(Error::io("write", entry))?;
        self.note_growth(entry);
        Ok(())
    }
}

/// Whoever can write in the cache, or put another folder in its place, chooses what its user runs.
fn keep_private(root: &Path, user: u32) -> io::Result<()> {
    const STICKY: u32 = 0o1000;
    let (own, above) = (fs::metadata(root)?, fs::metadata(root.parent().unwrap_or(root))?);
    if own.uid() != user {
        Err(io::Error::other("it belongs to another user"))
    } else if own.mode() & 0o022 != 0 || above.mode() & (0o002 | STICKY) == 0o002 {
        Err(io::Error::other("other users could replace the programs in it"))
    } else if own.mode() & 0o077 != 0 {
        // Programs hold their sources' text and constants.
        fs::set_permissions(root, Permissions::from_mode(0o700))
    } else {
        Ok(())
    }
}

fn digest(file: &File) -> io::Result<String> {
    Ok(blake3::Hasher::new().update_reader(file)?.finalize().to_hex().to_string())
}

fn digest_path(entry: &Path) -> PathBuf {
    entry.with_added_extension(DIGEST_EXTENSION)
}

/// Whether the entry is there, as it was made. If so, it is now the last to be dropped.
fn take_up(entry: &Path) -> bool {
    let check = || {
        let file = File::open(entry)?;
        _ = file.set_modified(SystemTime::now());
        io::Result::Ok(digest(&file)? == fs::read_to_string(digest_path(entry))?)
    };
    check().unwrap_or(false)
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

    #[test]
    fn concurrent_runs_make_an_entry_once() {
        let folder = tempfile::tempdir().unwrap();
        let (cache, made) = (Cache::at(folder.path(), u64::MAX).unwrap(), AtomicUsize::new(0));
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
        let cache = Cache::at(folder.path(), u64::MAX).unwrap();
        let half = |path: &Path| disk::write(path, "half").and(Err(Error::System("stopped".into())));
        assert!(cache.get_or_make("objects", "a", half).is_err());
        assert!(!cache.entry("objects", "a").exists());
        assert_eq!(fs::read_dir(cache.root.join("work")).unwrap().count(), 0);
    }

    #[test]
    fn the_folder_of_another_user_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        let root = Cache::at(folder.path(), u64::MAX).unwrap().root;
        let owner = fs::metadata(&root).unwrap().uid();
        assert!(keep_private(&root, owner).is_ok());
        assert_eq!(keep_private(&root, owner + 1).unwrap_err().to_string(), "it belongs to another user");
    }
}
