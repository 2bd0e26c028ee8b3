//! `fauve cache`

use std::process::ExitCode;

use clap::Subcommand;
use fauve_driver::{CacheUsage, Result};

use crate::print;

#[derive(Subcommand)]
pub enum Action {
    /// Show where the cache is, and how large
    Info,
    /// Remove everything in it
    Clean,
}

pub fn cache(action: Action) -> Result<ExitCode> {
    let line = match action {
        Action::Info => {
            let CacheUsage { folder, bytes, limit } = fauve_driver::cache_usage()?;
            format!("{} holds {} of at most {}\n", folder.display(), size(bytes), size(limit))
        }
        Action::Clean => {
            let CacheUsage { folder, bytes, .. } = fauve_driver::clean_cache()?;
            format!("Removed {} from {}\n", size(bytes), folder.display())
        }
    };
    print(line.as_bytes()).map(|()| ExitCode::SUCCESS)
}

fn size(bytes: u64) -> String {
    format!("{:.1} MiB", bytes as f64 / f64::from(1 << 20))
}
