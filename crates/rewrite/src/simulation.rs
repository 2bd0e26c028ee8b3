//! The MATLAB files with which rewritten source runs outside fauve.

use fauve_ir::Class;
use fauve_spec::Specification;

use crate::Program;

const FILES: [(&str, &str); 6] = [
    ("as_real", include_str!("../m/+fauve/as_real.m")),
    ("cast", include_str!("../m/+fauve/cast.m")),
    ("plain", include_str!("../../library/m/embedded/+fauve/plain.m")),
    ("eliminated", include_str!("../../library/m/embedded/+fauve/eliminated.m")),
    ("Fixed", include_str!("../m/+fauve/Fixed.m")),
    ("elementary", include_str!("../m/+fauve/elementary.m")),
];

/// Each path and text, or none if the program converts nothing.
pub fn support_files(program: &Program, specification: &Specification) -> Vec<(String, String)> {
    let is_used =
        |name: &str| program.sources.iter().any(|source| source.text.contains(&format!("fauve.{name}(")));
    if !is_used("as_real") && !is_used("cast") {
        return Vec::new();
    }
    let settings = format!(
        "function s = settings()\n%SETTINGS  The real type and the fixed-point modes of this implementation.\n\
         s = struct('real', '{}', 'rounding', '{}', 'wraps', {});\nend\n",
        specification.real.unwrap_or(Class::Double),
        format!("{:?}", specification.modes.rounding).to_lowercase(),
        specification.modes.wraps,
    );
    let files = FILES.into_iter().chain([("settings", &*settings)]);
    files.map(|(name, text)| (format!("+fauve/{name}.m"), text.into())).collect()
}
