//! What `fauve help` says about a name.

use std::fs;
use std::path::{Path, PathBuf};

use fauve_library::{Topic, help_text, topics};

use crate::{Error, Result};

const MOST_SUGGESTIONS: usize = 12;

/// The user's own files, in the current folder or along `path`, come before the library.
pub fn help(name: &str, path: &[PathBuf]) -> Result<String> {
    let file = format!("{}.m", name.trim_end_matches(".m"));
    let mut places =
        [Path::new("")].into_iter().chain(path.iter().map(PathBuf::as_path)).map(|folder| folder.join(&file));
    if let Some(file) = places.find(|place| place.is_file()) {
        let source = fauve_source::decode(&fs::read(&file).map_err(Error::io("read", &file))?);
        return help_text(&source)
            .ok_or_else(|| Error::System(format!("`{}` has no help text", file.display())));
    }
    let topics = topics();
    let named = topics
        .iter()
        .find(|topic| topic.name == name)
        .or(topics.iter().find(|topic| topic.name.eq_ignore_ascii_case(name)));
    match (named, topics.iter().find(|topic| topic.has_method(name))) {
        (Some(topic), _) => Ok(topic.text.clone()),
        (None, Some(class)) => Ok(format!("{name} is a method of {}.\n\n{}", class.name, class.text)),
        (None, None) => {
            Err(Error::System(format!("there is no function `{name}`{}", suggestions(name, &topics))))
        }
    }
}

/// The functions that have the word in their names, and then in their help.
fn suggestions(word: &str, topics: &[Topic]) -> String {
    let word = word.to_lowercase();
    let mut related: Vec<&Topic> =
        topics.iter().filter(|topic| topic.text.to_lowercase().contains(&word)).collect();
    related.sort_by_key(|topic| !topic.name.to_lowercase().contains(&word));
    let names: Vec<&str> = related.iter().take(MOST_SUGGESTIONS).map(|topic| topic.name.as_str()).collect();
    if names.is_empty() { String::new() } else { format!("; these mention it: {}", names.join(", ")) }
}
