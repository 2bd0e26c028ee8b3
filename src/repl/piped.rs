//! Entries that come from a file or another program.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::os::fd::AsFd;

use fauve_driver::{Dialect, Ending, Error, Result, Session, is_unfinished};

use super::enter;

/// It goes on after an error, as a prompt does, and fails at the end.
pub fn converse(session: &mut Session, dialect: Dialect) -> Result<Ending> {
    let unreadable = |cause| Error::System(format!("cannot read standard input: {cause}"));
    // A byte at a time, since the lines that follow a call of `input` are its own.
    let stdin = File::from(io::stdin().as_fd().try_clone_to_owned().map_err(unreadable)?);
    let mut reader = BufReader::with_capacity(1, stdin);
    let (mut lines, mut ending) = (Vec::new(), Ending::Success);
    loop {
        let has_ended = reader.read_until(b'\n', &mut lines).map_err(unreadable)? == 0;
        let text = fauve_driver::decode(&lines);
        if has_ended || !is_unfinished(&text, dialect) {
            if enter(session, &text) == Ending::Failure {
                ending = Ending::Failure;
            }
            lines.clear();
        }
        if has_ended {
            return Ok(ending);
        }
    }
}
