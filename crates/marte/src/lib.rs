//! MARTE and Array-OL models, from their files to the IR.
//!
//! `read` gives a model as it was written, `check` resolves its names and shapes, `plan` unfolds its hierarchy into
//! tasks on arrays, and `lower` makes their loops. `write` and `draw` show a model to people.

mod check;
mod draw;
mod lower;
mod model;
mod plan;
mod read;
mod shape;
mod tiler;
mod write;

use fauve_source::Diagnostic;

pub use draw::draw;
pub use lower::{CompiledIp, lower};
pub use model::{Language, Model, Port, SoftwareIp};
pub use plan::{Deployed, Plan};
pub use read::{Files, Notation, read};
pub use write::write;

/// Of the short form, and of fauve's own stereotypes.
const VERSION: i64 = 1;

/// What the program will run on.
#[derive(Clone, Copy, Debug)]
pub struct Target {
    /// As `--target` and an IP's `targets` spell it.
    pub name: &'static str,
    pub has_devices: bool,
}

/// Gives a plan unless it has added an error to `diagnostics`.
pub fn plan<'a>(model: &'a Model, target: Target, diagnostics: &mut Vec<Diagnostic>) -> Option<Plan<'a>> {
    let mut found = Vec::new();
    let application = check::check(model, &mut found);
    let plan = application.and_then(|application| plan::plan(model, &application, target, &mut found));
    for diagnostic in found {
        if !diagnostics.contains(&diagnostic) {
            diagnostics.push(diagnostic);
        }
    }
    plan
}
