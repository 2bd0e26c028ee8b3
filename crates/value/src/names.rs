//! The names of variables and fields.

/// `*` stands for any run of characters.
pub fn matches_pattern(pattern: &str, name: &str) -> bool {
    match pattern.split_once('*') {
        None => pattern == name,
        Some((head, tail)) => name.strip_prefix(head).is_some_and(|rest| {
            (0..=rest.len()).any(|skip| rest.get(skip..).is_some_and(|rest| matches_pattern(tail, rest)))
        }),
    }
}

const KEYWORDS: &str = "break case catch classdef continue else elseif end for function global if otherwise parfor \
                        persistent return spmd switch try while";

/// What `matlab.lang.makeValidName` gives: `2nd try!` becomes `x2ndTry_`.
pub fn valid_name(text: &str) -> String {
    let (mut name, mut follows_space) = (String::new(), false);
    for character in text.trim().chars() {
        if character.is_ascii_alphanumeric() {
            name.push(if follows_space { character.to_ascii_uppercase() } else { character });
        } else if !character.is_whitespace() {
            name.push('_');
        }
        follows_space = character.is_whitespace();
    }
    if KEYWORDS.split(' ').any(|keyword| keyword == name) {
        name[..1].make_ascii_uppercase();
        name.insert(0, 'x');
    } else if !name.starts_with(|first: char| first.is_ascii_alphabetic()) {
        name.insert(0, 'x');
    }
    name.truncate(63);
    name
}
