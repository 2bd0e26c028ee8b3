//! Remembers which executable a request led to, so that running it again parses nothing.

use std::fs;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Cache, take_up};
use crate::disk::{self, Answers};

#[derive(Serialize, Deserialize)]
pub(crate) struct Record {
    pub answers: Answers,
    pub executable: PathBuf,
    pub warnings: String,
}

impl Cache {
    pub fn recall(&self, key: &str) -> Option<Record> {
        let entry = Some(self.entry("requests", key)).filter(|entry| take_up(entry))?;
        let record: Record = serde_json::from_slice(&fs::read(&entry).ok()?).ok()?;
        let is_here = record.executable.starts_with(&self.root);
        (is_here && record.answers.still_hold() && take_up(&record.executable)).then_some(record)
    }

    /// On a full disk, or with a path that JSON cannot hold, the program is inferred anew next time.
    pub fn remember(&self, key: &str, record: &Record) {
        if let Ok(text) = serde_json::to_string(record) {
            _ = self.publish(&self.entry("requests", key), |path| disk::write(path, text));
            self.trim(&record.executable);
        }
    }
}
