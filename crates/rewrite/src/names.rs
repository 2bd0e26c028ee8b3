//! Checks that a specification speaks only of functions and variables that exist.

use fauve_spec::{Result, Spanned, Specification, unknown};

use crate::Program;
use crate::traverse::Routine;

pub fn check(program: &Program, specification: &Specification) -> Result<()> {
    let routines: Vec<Routine> = program.routines().collect();
    let find = |name: &Spanned<String>| {
        routines.iter().find(|routine| routine.name == name.value).ok_or_else(|| {
            let what = format!("function `{}` in this program", name.value);
            unknown(&what, &name.value, name.span, routines.iter().map(|routine| routine.name))
        })
    };
    for function in &specification.functions {
        // One specification may describe several entry points, of which a build reaches one.
        if function.export.is_some() && find(&function.name).is_err() {
            continue;
        }
        let variables = find(&function.name)?.variables();
        let types = function.types.iter().map(|(name, ty)| (name, ty.span));
        let mut named = types.chain(function.constants.iter().map(|(name, value)| (name, value.span)));
        if let Some((name, span)) = named.find(|(name, _)| !variables.contains(name.as_str())) {
            return Err(unknown(
                &format!("variable `{name}` in `{}`", function.name.value),
                name,
                span,
                variables,
            ));
        }
    }
    specification
        .aspects
        .iter()
        .filter_map(|aspect| aspect.within.as_ref())
        .try_for_each(|name| find(name).map(drop))
}
