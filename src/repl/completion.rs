//! What Tab offers: files inside quotes and after the commands that take one, and names elsewhere.

use std::fs;

const FILE_COMMANDS: [&str; 9] = ["addpath", "cd", "delete", "dir", "load", "ls", "run", "save", "type"];

/// Where the word before the cursor starts, and what may replace it.
pub fn complete(typed: &str, names: impl Fn(&str) -> Vec<String>) -> (usize, Vec<String>) {
    let line = typed.rsplit('\n').next().unwrap_or_default();
    let (word, words) = match open_text(line).or_else(|| command_argument(line)) {
        Some(path) => (path, files(path)),
        None => {
            let word = &line[line.trim_end_matches(is_in_name).len()..];
            (word, if word.starts_with(char::is_alphabetic) { names(word) } else { Vec::new() })
        }
    };
    (typed.len() - word.len(), words)
}

fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || "_.".contains(character)
}

/// What follows a quote that is not yet closed.
fn open_text(line: &str) -> Option<&str> {
    let mut open = None;
    for (at, character) in line.char_indices().filter(|(_, character)| "'\"".contains(*character)) {
        let follows_value = line[..at].ends_with(|before| is_in_name(before) || ")]}".contains(before));
        match open {
            Some((_, quote)) if quote == character => open = None,
            None if character == '"' || !follows_value => open = Some((at + 1, character)),
            _ => {}
        }
    }
    open.map(|(start, _)| &line[start..])
}

fn command_argument(line: &str) -> Option<&str> {
    let (command, argument) = line.trim_start().split_once(' ')?;
    (FILE_COMMANDS.contains(&command) && !argument.contains([' ', '=', '('])).then_some(argument)
}

fn files(start: &str) -> Vec<String> {
    let (folder, name) = start.split_at(start.rfind('/').map_or(0, |slash| slash + 1));
    let entries = fs::read_dir(if folder.is_empty() { "." } else { folder }).into_iter().flatten().flatten();
    let path = |entry: fs::DirEntry| {
        let found = entry.file_name().into_string().ok()?;
        let is_offered = found.starts_with(name) && (!found.starts_with('.') || !name.is_empty());
        is_offered.then(|| format!("{folder}{found}{}", if entry.path().is_dir() { "/" } else { "" }))
    };
    let mut paths: Vec<String> = entries.filter_map(path).collect();
    paths.sort();
    paths
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_transpose_opens_no_text() {
        let complete = |typed| complete(typed, |word| vec![format!("{word}!")]);
        assert_eq!(complete("y = x' * s.in"), (9, vec!["s.in!".into()]));
        assert_eq!(complete("if x\nf('a', 'sr"), (13, vec!["src/".into()]));
        assert_eq!(complete("cd src/rep"), (3, vec!["src/repl/".into()]));
        assert_eq!(complete("x = 1.5"), (4, vec![]));
    }
}
