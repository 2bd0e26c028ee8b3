//! Writes a model in either notation, as one file.

mod toml;
mod uml;

use std::path::Path;

use fauve_spec::Result;

use crate::Notation;
use crate::model::Model;

/// `title` names the model. `locate` gives the path of an IP's source as the new file must spell it.
pub fn write(
    model: &Model,
    notation: Notation,
    title: &str,
    locate: &dyn Fn(&Path) -> String,
) -> Result<String> {
    crate::check::require_unique_names(model)?;
    match notation {
        Notation::Toml => Ok(toml::write(model, locate)),
        Notation::Uml => uml::write(model, title, locate),
    }
}

/// The items of each group, in the order in which the groups first appear.
fn grouped<'a, T>(items: &'a [T], group_of: impl Fn(&'a T) -> &'a str) -> Vec<(&'a str, Vec<&'a T>)> {
    let mut groups: Vec<(&str, Vec<&T>)> = Vec::new();
    for item in items {
        match groups.iter_mut().find(|group| group.0 == group_of(item)) {
            Some(group) => group.1.push(item),
            None => groups.push((group_of(item), vec![item])),
        }
    }
    groups
}
