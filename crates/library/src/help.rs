//! Help text: the first comment of each file, and `built_in.txt` for the compiler's own functions.

use std::collections::BTreeMap;

use crate::FILES;

const BUILT_IN: &str = include_str!("../built_in.txt");

pub struct Topic {
    /// With its package, as in `containers.Map`.
    pub name: String,
    pub group: String,
    pub text: String,
    source: &'static str,
}

impl Topic {
    /// The first sentence, without the name before it.
    pub fn summary(&self) -> String {
        let words: Vec<&str> = self.text.split_whitespace().skip(1).collect();
        let is_last = |word: &&str| word.ends_with('.') && !word.ends_with("..");
        words[..words.iter().position(is_last).map_or(words.len(), |last| last + 1)].join(" ")
    }

    /// Whether it is a class whose file has a function of this name.
    pub fn has_method(&self, name: &str) -> bool {
        let mut headings = self.source.lines().filter_map(|line| line.strip_prefix("        function "));
        self.source.starts_with("classdef")
            && headings.any(|heading| {
                heading.split('(').next().and_then(|head| head.rsplit(' ').next()) == Some(name)
            })
    }
}

/// The first run of comment lines that has only the line of `function` or `classdef` before it.
pub fn help_text(source: &str) -> Option<String> {
    let mut lines = source.lines().map(str::trim).filter(|line| !line.starts_with("%#")).peekable();
    let mut goes_on = false;
    while let Some(line) = lines.next_if(|line| {
        goes_on || line.is_empty() || line.starts_with("function") || line.starts_with("classdef")
    }) {
        goes_on = line.ends_with("...");
    }
    let is_block = lines.next_if_eq(&"%{").is_some();
    let comments = lines.map_while(|line| {
        if is_block { Some(line).filter(|&line| line != "%}") } else { line.strip_prefix(['%', '#']) }
    });
    Some(comments.map(|line| format!("{line}\n")).collect::<String>()).filter(|text| !text.is_empty())
}

/// Every public function and class, in alphabetical order.
pub fn topics() -> Vec<Topic> {
    let mut topics: Vec<Topic> = Vec::new();
    for line in BUILT_IN.split_inclusive('\n') {
        match line.split(' ').next().filter(|name| !name.is_empty()) {
            Some(name) => topics.push(Topic {
                name: if name.contains(char::is_lowercase) { name.into() } else { name.to_lowercase() },
                group: "language".into(),
                text: line.into(),
                source: "",
            }),
            None => topics.last_mut().into_iter().for_each(|topic| topic.text += line),
        }
    }
    let is_public =
        |path: &str| !path.contains('@') && !path.contains("private/") && !path.starts_with("+fauve");
    topics.extend(FILES.iter().filter(|(path, _)| is_public(path)).filter_map(|(path, file)| {
        let (name, source) =
            (path.strip_suffix(".m")?.replace('+', "").replace('/', "."), file.contents_utf8()?);
        let group = file.path().iter().next()?.to_string_lossy().into();
        Some(Topic { name, group, text: help_text(source)?, source })
    }));
    topics.sort_by_key(|topic| topic.name.to_lowercase());
    topics
}

/// The page `docs/functions.md`.
pub fn reference() -> String {
    let topics = topics();
    let mut groups: BTreeMap<&str, String> = BTreeMap::new();
    for topic in &topics {
        let escaped = |character: char| {
            if "\\|*<_[".contains(character) { format!("\\{character}") } else { character.into() }
        };
        let summary: String = topic.summary().chars().map(escaped).collect();
        *groups.entry(&topic.group).or_default() += &format!("| `{}` | {summary} |\n", topic.name);
    }
    let links: Vec<String> = groups.keys().map(|group| format!("[{group}](#{group})")).collect();
    let tables = groups
        .iter()
        .map(|(group, rows)| format!("\n## {group}\n\n| Function | Summary |\n| --- | --- |\n{rows}"));
    format!(
        "# Functions\n\nfauve has these {} functions and classes. `fauve help NAME` gives the forms of one.\n\
         This page is made by `fauve help --all >docs/functions.md`.\n\n{}\n{}",
        topics.len(),
        links.join(", "),
        tables.collect::<String>()
    )
}
