//! Keeps the cache within its size, by dropping what has been unused for longest.
//!
//! To list a large cache takes longer than to compile a small program. So the file `size` has the total at the last
//! listing and a line for each entry made since, and the cache is listed once those pass the limit, or daily.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::{Cache, DIGEST_EXTENSION, FOLDERS, digest_path};
use crate::{Error, Result};

const USUAL_LIMIT: u64 = 2 << 30;
const DAY: Duration = Duration::from_secs(24 * 60 * 60);
const DAYS_KEPT: u32 = 30;
/// What the smallest file takes on most disks.
const BLOCK_BYTES: u64 = 4096;

#[derive(Debug)]
pub struct CacheUsage {
    pub folder: PathBuf,
    pub bytes: u64,
    pub limit: u64,
}

pub fn cache_usage() -> Result<CacheUsage> {
    Cache::open().map(|cache| cache.usage())
}

/// Waits for the builds that are under way, drops everything, and tells what there was.
pub fn clean_cache() -> Result<CacheUsage> {
    let cache = Cache::open()?;
    // A full disk may have no room even for this.
    let _lock = cache.lock_file().inspect(|lock| _ = lock.lock());
    let usage = cache.usage();
    for entry in cache.entries() {
        remove(&entry.path).map_err(Error::io("remove", &entry.path))?;
    }
    _ = fs::remove_file(cache.size_file());
    Ok(usage)
}

pub(super) fn limit() -> Result<u64> {
    let text = std::env::var("FAUVE_CACHE_SIZE").unwrap_or_default();
    let wrong = || Error::Usage(format!("FAUVE_CACHE_SIZE must be a size such as 500M or 10G, not `{text}`"));
    if text.is_empty() { Ok(USUAL_LIMIT) } else { parse_size(&text).ok_or_else(wrong) }
}

fn parse_size(text: &str) -> Option<u64> {
    let (number, unit) = text.split_at_checked(text.len().checked_sub(1)?)?;
    let shift = 10 * ("KMG".find(&unit.to_uppercase())? + 1);
    number.parse::<u64>().ok()?.checked_mul(1 << shift)
}

struct Entry {
    used: SystemTime,
    path: PathBuf,
    bytes: u64,
}

impl Cache {
    fn size_file(&self) -> PathBuf {
        self.root.join("size")
    }

    fn usage(&self) -> CacheUsage {
        let bytes = self.entries().iter().map(|entry| entry.bytes).sum();
        CacheUsage { folder: self.root.clone(), bytes, limit: self.limit }
    }

    /// A digest counts with its entry, unless it has lost that.
    fn entries(&self) -> Vec<Entry> {
        let folders = FOLDERS.into_iter().filter_map(|name| fs::read_dir(self.root.join(name)).ok());
        let is_attached = |path: &PathBuf| {
            path.extension().is_some_and(|extension| extension == DIGEST_EXTENSION)
                && path.with_extension("").exists()
        };
        let entry = |path: PathBuf| {
            Some(Entry {
                used: fs::symlink_metadata(&path).ok()?.modified().ok()?,
                bytes: entry_bytes(&path),
                path,
            })
        };
        folders
            .flatten()
            .flatten()
            .map(|found| found.path())
            .filter(|path| !is_attached(path))
            .filter_map(entry)
            .collect()
    }

    pub(super) fn note_growth(&self, entry: &Path) {
        let file = File::options().append(true).create(true).open(self.size_file());
        _ = file.and_then(|mut file| file.write_all(format!("{}\n", entry_bytes(entry)).as_bytes()));
    }

    /// Does nothing while a build is under way, since that will come here too.
    pub(super) fn trim(&self, spared: &Path) {
        let (stamp, sizes) =
            (self.root.join("trimmed"), fs::read_to_string(self.size_file()).unwrap_or_default());
        let estimate = sizes.lines().filter_map(|line| line.parse().ok()).fold(0, u64::saturating_add);
        let last = fs::metadata(&stamp).and_then(|found| found.modified());
        if estimate <= self.limit && last.is_ok_and(|last| age(last) < DAY) {
            return;
        }
        let Ok(lock) = self.lock_file() else { return };
        let is_alone = match lock.try_lock() {
            Err(fs::TryLockError::WouldBlock) => return,
            outcome => outcome.is_ok(),
        };
        let mut entries = self.entries();
        entries.sort_by_key(|entry| entry.used);
        let mut total: u64 = entries.iter().map(|entry| entry.bytes).sum();
        // Some way below the limit, so that the next entry does not bring it here again.
        let goal = if total > self.limit { self.limit / 4 * 3 } else { self.limit };
        for Entry { used, path, bytes } in entries {
            let is_dropped = match path.starts_with(self.root.join("work")) {
                // A run that was killed has left it.
                true => is_alone || age(used) > DAY,
                false => path != spared && (total > goal || age(used) > DAY * DAYS_KEPT),
            };
            if is_dropped && remove(&path).is_ok() {
                total -= bytes;
            }
        }
        _ = fs::write(self.size_file(), format!("{total}\n")).and_then(|()| fs::write(stamp, "\n"));
    }
}

fn age(time: SystemTime) -> Duration {
    time.elapsed().unwrap_or_default()
}

fn entry_bytes(entry: &Path) -> u64 {
    bytes_below(entry) + bytes_below(&digest_path(entry))
}

fn bytes_below(path: &Path) -> u64 {
    match fs::symlink_metadata(path) {
        Ok(found) if found.is_dir() => {
            fs::read_dir(path).into_iter().flatten().flatten().map(|inner| bytes_below(&inner.path())).sum()
        }
        Ok(found) => found.len().next_multiple_of(BLOCK_BYTES),
        Err(_) => 0,
    }
}

fn remove(entry: &Path) -> std::io::Result<()> {
    let removed = if entry.is_dir() { fs::remove_dir_all(entry) } else { fs::remove_file(entry) };
    _ = fs::remove_file(digest_path(entry));
    removed.or_else(|cause| if cause.kind() == std::io::ErrorKind::NotFound { Ok(()) } else { Err(cause) })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::disk;

    /// Each takes two blocks, with its digest.
    fn add(cache: &Cache, key: &str, days_ago: u32) -> PathBuf {
        let entry = cache.get_or_make("programs", key, |path| disk::write(path, key)).unwrap();
        File::open(&entry).unwrap().set_modified(SystemTime::now() - DAY * days_ago).unwrap();
        entry
    }

    #[test]
    fn what_has_long_been_unused_is_dropped() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache::at(folder.path(), u64::MAX).unwrap();
        let [used, unused] = ["used", "unused"].map(|key| add(&cache, key, DAYS_KEPT + 1));
        assert!(super::super::take_up(&used));
        cache.trim(Path::new(""));
        assert!(used.exists() && !unused.exists() && !digest_path(&unused).exists());
    }

    #[test]
    fn the_oldest_make_room_once_no_build_needs_them() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache::at(folder.path(), 8 * BLOCK_BYTES).unwrap();
        cache.trim(Path::new(""));
        let entries = [5, 4, 3, 2, 1].map(|days| add(&cache, &days.to_string(), days));
        let build = cache.scratch().unwrap();
        cache.trim(&entries[0]);
        assert!(entries.iter().all(|entry| entry.exists()));
        // Not by closing it, as a process that another test is starting may have the file open too.
        build._lock.as_ref().unwrap().unlock().unwrap();
        cache.trim(&entries[0]);
        assert_eq!(entries.map(|entry| entry.exists()), [true, false, false, true, true]);
    }

    #[test]
    fn a_size_has_a_unit() {
        assert_eq!(["3k", "500M", "10G"].map(parse_size), [3 << 10, 500 << 20, 10 << 30].map(Some));
        assert_eq!(["", "G", "100", "1.5G", "-1M", "1é", "99999999999G"].map(parse_size), [None; 7]);
    }
}
