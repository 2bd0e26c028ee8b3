//! Measures how fast one thread reads, decodes and parses the files named on standard input.
//!
//!     find DIR -name '*.m' -type f | cargo run --release -p fauve-syntax --example throughput

use std::io;
use std::time::Instant;

use fauve_source::{Diagnostic, FileId, decode};
use fauve_syntax::{Dialect, parse};

fn main() -> io::Result<()> {
    let paths = io::stdin().lines().collect::<io::Result<Vec<_>>>()?;
    let (mut lines, mut refused) = (0, 0);
    let start = Instant::now();
    for path in &paths {
        let text = decode(&std::fs::read(path)?);
        let (_, diagnostics) = parse(&text, FileId(0), Dialect::Matlab);
        lines += text.lines().count();
        refused += usize::from(diagnostics.iter().any(Diagnostic::is_error));
    }
    let seconds = start.elapsed().as_secs_f64();
    println!("{} files, {refused} refused", paths.len());
    println!("{lines} lines in {seconds:.2} s: {:.0} lines a second", lines as f64 / seconds);
    Ok(())
}
