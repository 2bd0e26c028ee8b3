//! A line on the terminal that shows that a long compilation is still going.

use std::io::{self, IsTerminal};
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{env, thread};

use crate::tell;

/// Shows the line from the first second on, and erases it when the work is done.
pub fn while_compiling<T>(file: &Path, work: impl FnOnce() -> T) -> T {
    let is_tracing = ["FAUVE_TIMES", "FAUVE_DUMP"].iter().any(|variable| env::var_os(variable).is_some());
    if !io::stderr().is_terminal() || is_tracing || env::var_os("TERM").is_some_and(|name| name == "dumb") {
        return work();
    }
    let name = file.file_name().unwrap_or_default().display();
    thread::scope(|scope| {
        let (_working, done) = mpsc::channel::<()>();
        scope.spawn(move || {
            let mut seconds = 0;
            while done.recv_timeout(Duration::from_secs(1)) == Err(RecvTimeoutError::Timeout) {
                seconds += 1;
                tell(&format!("\rCompiling {name} ({seconds} s)"));
            }
            tell(if seconds > 0 { "\r\x1b[K" } else { "" });
        });
        work()
    })
}
