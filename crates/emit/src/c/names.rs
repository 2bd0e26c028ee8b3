//! Identifiers that clash with nothing in C, OpenCL C, CUDA, the C library or the runtime.

use std::sync::LazyLock;

use rustc_hash::{FxHashMap, FxHashSet};

/// Keywords, macros, types, and the functions that generated code calls.
static RESERVED: LazyLock<FxHashSet<&str>> = LazyLock::new(|| words(include_str!("reserved.txt")));
/// Functions and variables of the C library, which a local variable may hide.
static LIBRARY: LazyLock<FxHashSet<&str>> = LazyLock::new(|| words(include_str!("library.txt")));

const RESERVED_PREFIXES: [&str; 14] =
    ["_", "fv_", "FV_", "omp_", "FP_", "FLT_", "DBL_", "M_", "CL_", "CLK_", "cl_", "SEEK_", "HUGE_", "MATH_"];
const RESERVED_SUFFIXES: [&str; 2] = ["_MIN", "_MAX"];

fn words(list: &'static str) -> FxHashSet<&'static str> {
    list.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace).collect()
}

/// The names that are in scope.
#[derive(Clone, Default)]
pub struct Names {
    taken: FxHashSet<String>,
    /// For each stem, a number below which every suffix is taken.
    next_suffix: FxHashMap<String, usize>,
}

impl Names {
    /// A name for something at file scope.
    pub fn global(&mut self, hint: &str) -> String {
        let stem = legal(hint);
        let without_precision = stem.strip_suffix(['f', 'l']).filter(|stem| stem.len() > 2);
        let clashes =
            [Some(stem.as_str()), without_precision].into_iter().flatten().any(|name| LIBRARY.contains(name));
        self.numbered(if clashes { stem + "_" } else { stem })
    }

    pub fn local(&mut self, hint: &str) -> String {
        self.numbered(legal(hint))
    }

    pub fn is_taken(&self, name: &str) -> bool {
        self.taken.contains(name)
    }

    /// Frees a name whose scope has ended.
    pub fn free(&mut self, name: &str) {
        self.taken.remove(name);
        self.next_suffix.remove(name.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end_matches('_'));
    }

    fn numbered(&mut self, stem: String) -> String {
        if self.taken.insert(stem.clone()) {
            return stem;
        }
        let stem = stem.trim_end_matches('_');
        let suffix = self.next_suffix.entry(stem.to_owned()).or_insert(2);
        loop {
            let name = format!("{stem}_{suffix}");
            *suffix += 1;
            if self.taken.insert(name.clone()) {
                return name;
            }
        }
    }
}

fn legal(hint: &str) -> String {
    let parts = hint.split(|c: char| !c.is_ascii_alphanumeric()).filter(|part| !part.is_empty());
    let name = parts.collect::<Vec<_>>().join("_");
    // A numeric suffix may still be added, so a bare prefix counts too.
    let has_prefix =
        RESERVED_PREFIXES.iter().any(|prefix| format!("{name}_").starts_with(prefix) && name != "M");
    if has_prefix || name.starts_with(|c: char| c.is_ascii_digit()) {
        format!("v{name}")
    } else if is_reserved(&name) {
        name + "_"
    } else {
        name
    }
}

fn is_reserved(name: &str) -> bool {
    let vector_element = ["2", "3", "4", "8", "16"].iter().find_map(|width| name.strip_suffix(width));
    let is_element = |name| {
        "char uchar short ushort int uint long ulong float double half".split(' ').any(|ty| ty == name)
    };
    RESERVED.contains(name)
        || RESERVED_SUFFIXES.iter().any(|suffix| name.ends_with(suffix))
        || vector_element.is_some_and(is_element)
}

#[cfg(test)]
mod tests {
    use super::Names;

    #[test]
    fn clashing_names_are_changed_and_others_kept() {
        let mut names = Names::default();
        let locals = ["x", "x", "int", "float4", "fv_retain", "s.a", "y0", "2nd", "INT8_MAX", ""];
        let expected = ["x", "x_2", "int_", "float4_", "vfv_retain", "s_a", "y0", "v2nd", "INT8_MAX_", "v"];
        assert_eq!(locals.map(|hint| names.local(hint)), expected);
        assert_eq!(["y1", "main", "ema"].map(|hint| names.global(hint)), ["y1_", "main_", "ema"]);
    }
}
