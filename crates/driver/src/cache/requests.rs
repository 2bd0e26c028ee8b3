//! Remembers which executable a request led to, so that running it again parses nothing.

use std::fs;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Cache, mark_used};
use crate::Result;
use crate::disk::{self, Answers};

#[derive(Serialize, Deserialize)]
pub(crate) struct Record {
    pub answers: Answers,
    pub executable: PathBuf,
    pub warnings: String,
}

impl Cache {
    pub fn recall(&self, key: &str) -> Option<Record> {
        let entry = self.entry("requests", key);
        let record: Record = serde_json::from_slice(&fs::read(&entry).ok()?).ok()?;
        let is_here = record.executable.starts_with(&self.root);
        (is_here && record.answers.still_hold() && mark_used(&record.executable) && mark_used(&entry))
            .then_some(record)
    }

    pub fn remember(&self, key: &str, record: &Record) -> Result<()> {
        // JSON cannot hold a path that is not Unicode. Such a program is inferred anew each time.
        let Ok(text) = serde_json::to_string(record) else { return Ok(()) };
        self.publish(&self.entry("requests", key), |path| disk::write(path, text))
    }
}
