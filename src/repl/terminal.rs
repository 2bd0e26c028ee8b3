//! Entries that are typed, with editing and a history.

use std::fs::DirBuilder;
use std::os::unix::fs::DirBuilderExt;
use std::path::PathBuf;

use etcetera::BaseStrategy;
use fauve_driver::{Dialect, Ending, Error, Result, Session, is_unfinished};
use rustyline::completion::{Completer, Pair};
use rustyline::error::ReadlineError;
use rustyline::highlight::Highlighter;
use rustyline::hint::Hinter;
use rustyline::history::FileHistory;
use rustyline::validate::{ValidationContext, ValidationResult, Validator};
use rustyline::{CompletionType, Config, Context, Editor, Helper};

use super::{completion, enter};
use crate::tell;

const ENTRIES_KEPT: usize = 5000;

struct Assistant<'s, 'a, 'b> {
    session: &'s mut Session<'a, 'b>,
    dialect: Dialect,
}

pub fn converse(session: &mut Session, dialect: Dialect) -> Result<Ending> {
    let broken = |cause: ReadlineError| Error::System(format!("cannot use the terminal: {cause}"));
    // Unless it checks where the cursor is, the prompt erases output that has no newline at its end.
    let config = Config::builder()
        .check_cursor_position(true)
        .completion_type(CompletionType::List)
        .max_history_size(ENTRIES_KEPT);
    let mut editor: Editor<Assistant, FileHistory> =
        Editor::with_config(config.map_err(broken)?.build()).map_err(broken)?;
    editor.set_helper(Some(Assistant { session, dialect }));
    // A prompt is of use without a history, so a file that cannot be read or written stops nothing.
    let history = history_file();
    history.iter().for_each(|file| _ = editor.load_history(file));
    tell(concat!("fauve ", env!("CARGO_PKG_VERSION"), ". Type `help` for help, and `exit` to leave.\n"));
    loop {
        let text = match editor.readline(">> ") {
            Ok(text) => text,
            Err(ReadlineError::Interrupted) => continue,
            Err(ReadlineError::Eof) => return Ok(Ending::Success),
            Err(ReadlineError::Io(cause)) if cause.kind() == std::io::ErrorKind::InvalidData => {
                tell("error: what was typed is not UTF-8\n");
                continue;
            }
            Err(cause) => return Err(broken(cause)),
        };
        // Now, since `exit` does not come back here.
        _ = editor.add_history_entry(&text);
        history.iter().for_each(|file| _ = editor.append_history(file));
        if text.trim().trim_end_matches(';') == "clc" {
            editor.clear_screen().map_err(broken)?;
        } else {
            _ = enter(editor.helper_mut().expect("it was set").session, &text);
        }
    }
}

fn history_file() -> Option<PathBuf> {
    if let Some(named) = std::env::var_os("FAUVE_HISTORY") {
        return (!named.is_empty()).then(|| named.into());
    }
    let folder = etcetera::choose_base_strategy().ok()?.state_dir()?.join("fauve");
    DirBuilder::new().recursive(true).mode(0o700).create(&folder).ok()?;
    Some(folder.join("history"))
}

impl Completer for Assistant<'_, '_, '_> {
    type Candidate = Pair;

    fn complete(&self, line: &str, cursor: usize, _: &Context) -> rustyline::Result<(usize, Vec<Pair>)> {
        let (start, words) = completion::complete(&line[..cursor], |start| self.session.completions(start));
        Ok((start, words.into_iter().map(|word| Pair { display: word.clone(), replacement: word }).collect()))
    }
}

impl Validator for Assistant<'_, '_, '_> {
    fn validate(&self, context: &mut ValidationContext) -> rustyline::Result<ValidationResult> {
        Ok(match is_unfinished(context.input(), self.dialect) {
            true => ValidationResult::Incomplete,
            false => ValidationResult::Valid(None),
        })
    }
}

impl Hinter for Assistant<'_, '_, '_> {
    type Hint = String;
}

impl Highlighter for Assistant<'_, '_, '_> {}

impl Helper for Assistant<'_, '_, '_> {}
