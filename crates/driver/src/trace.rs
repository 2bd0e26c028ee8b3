//! Dumps and timings for those who work on the compiler.

use std::env;
use std::fmt::Display;
use std::time::Instant;

/// Runs a stage, and shows how long it took if `FAUVE_TIMES` is set.
pub(crate) fn timed<T>(stage: &str, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = work();
    if env::var_os("FAUVE_TIMES").is_some() {
        eprintln!("{:9.1} ms  {stage}", start.elapsed().as_secs_f64() * 1e3);
    }
    result
}

/// Shows a stage's output if `FAUVE_DUMP` names the stage, or is `all`.
pub(crate) fn dump(stage: &str, output: &impl Display) {
    if is_asked_for(stage) || is_asked_for("all") {
        eprintln!("// after {stage}\n{output}");
    }
}

fn is_asked_for(dump: &str) -> bool {
    env::var("FAUVE_DUMP").is_ok_and(|names| names.split(',').any(|name| name == dump))
}

struct Effort;

impl log::Log for Effort {
    fn enabled(&self, _: &log::Metadata) -> bool {
        true
    }

    fn log(&self, record: &log::Record) {
        eprintln!("{}", record.args());
    }

    fn flush(&self) {}
}

/// With `FAUVE_DUMP=effort`, shows each try that inference makes at the program, a function or a loop.
pub(crate) fn show_effort() {
    if is_asked_for("effort") && log::set_logger(&Effort).is_ok() {
        log::set_max_level(log::LevelFilter::Debug);
    }
}

/// The passes that `FAUVE_SKIP` names, which helps to find the one that is at fault.
pub(crate) fn skipped() -> String {
    env::var("FAUVE_SKIP").unwrap_or_default()
}

/// A cached program would have nothing to dump.
pub(crate) fn is_dumping() -> bool {
    env::var_os("FAUVE_DUMP").is_some()
}
