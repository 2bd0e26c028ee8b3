//! A generated file, in which the head of each loop ends with a comment that names its line of the source.

use std::ops::RangeInclusive;

#[derive(Debug)]
pub struct Listing {
    pub name: String,
    pub text: String,
}

/// A counted loop in a listing.
pub(crate) struct Loop<'a> {
    /// Such as `heat.m:11`.
    pub origin: &'a str,
    /// Counted from 1, with its pragma.
    pub lines: RangeInclusive<usize>,
    /// Empty if it has none.
    pub pragma: &'a str,
    /// Whether a copy without threads stands beside it, for when there is little work.
    pub has_variant: bool,
    pub is_innermost: bool,
    /// Such a function has a mark that lowers its optimisation.
    pub is_in_long_function: bool,
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

impl Listing {
    /// Each comes before those inside it.
    pub(crate) fn loops(&self) -> Vec<Loop<'_>> {
        let lines: Vec<&str> = self.text.lines().collect();
        let starts =
            |line: &str, words: &[&str]| words.iter().any(|word| line.trim_start().starts_with(word));
        let read = |head: usize| {
            let opening = head + lines[head..].iter().position(|line| line.contains(") {"))?;
            let origin = lines[opening].split_once(") { /* @")?.1.split_once(" */")?.0;
            let closes = |line: &&str| indent(line) == indent(lines[head]) && starts(line, &["}"]);
            let end = opening + lines[opening..].iter().position(closes)?;
            let pragma = Some(lines[head - 1]).filter(|line| starts(line, &["#pragma", "FV_OMP"]));
            let follows = |offset: usize, words: &[&str]| {
                lines.get(end + offset).is_some_and(|line| starts(line, words))
            };
            let twin = lines.iter().skip(end + 2).take(2).any(|line| line.trim() == lines[head].trim());
            let mut function = lines[..head].iter().rev().take_while(|line| **line != "}");
            Some(Loop {
                origin,
                is_in_long_function: function.any(|line| matches!(*line, "FV_LONG" | "FV_HUGE")),
                lines: head + usize::from(pragma.is_none())..=end + 1,
                pragma: pragma.unwrap_or_default(),
                has_variant: follows(1, &["} else {"]) && twin,
                is_innermost: !lines[opening + 1..end].iter().any(|line| starts(line, &["for (", "while ("])),
            })
        };
        (1..lines.len()).filter(|&head| starts(lines[head], &["for ("])).filter_map(read).collect()
    }

    /// For each line, the line of the source whose loop most closely encloses it or whose errors it reports.
    pub(crate) fn origins(&self) -> Vec<Option<String>> {
        let mut origins = vec![None; self.text.lines().count()];
        for found in self.loops() {
            found.lines.for_each(|line| origins[line - 1] = Some(found.origin.to_string()));
        }
        let sites: Vec<(&str, String)> = self.text.lines().filter_map(site).collect();
        for (origin, line) in origins.iter_mut().zip(self.text.lines()).filter(|(_, line)| indent(line) > 0) {
            let mut words = line.split(|character: char| !character.is_alphanumeric() && character != '_');
            if let Some((_, named)) = words.find_map(|word| sites.iter().find(|site| site.0 == word)) {
                *origin = Some(named.clone());
            }
        }
        origins
    }
}

/// The name and the origin that `FV_SITE(line_5, "heat", "heat.m", 5, NULL);` defines.
fn site(line: &str) -> Option<(&str, String)> {
    let (name, rest) = line.strip_prefix("FV_SITE(")?.split_once(',')?;
    let [_, _, _, file, after] = rest.split('"').collect::<Vec<_>>()[..] else { return None };
    Some((name, format!("{file}:{}", after.split(',').nth(1)?.trim())))
}
