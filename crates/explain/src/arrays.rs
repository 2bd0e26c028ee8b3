//! Finds what was fused, by comparing the whole-array operations before fusion with those after.

use std::collections::BTreeMap;

use fauve_ir::{Module, Name, Op, Origin};
use fauve_source::{Diagnostic, Topic};

use crate::{is_loop, line_name, walk_usual};

type Key = (Name, u32);

fn key(origin: &Origin) -> Key {
    (origin.file.clone(), origin.line)
}

/// How many arrays each line computes.
pub struct Fusion(BTreeMap<Key, (Origin, usize)>);

impl Fusion {
    pub fn before(module: &Module) -> Fusion {
        let mut counts = BTreeMap::new();
        walk_usual(module, &mut |_, instruction, _| {
            if let (Op::Generate { .. }, Some(origin)) = (&instruction.op, &instruction.origin) {
                counts.entry(key(origin)).or_insert((origin.clone(), 0)).1 += instruction.results.len();
            }
        });
        Fusion(counts)
    }

    pub fn after(&self, module: &Module) -> Vec<Diagnostic> {
        let remaining = Fusion::before(module).0;
        let mut hosts: BTreeMap<Key, Vec<Origin>> = BTreeMap::new();
        walk_usual(module, &mut |_, instruction, around| {
            let host = around.iter().rfind(|outer| is_loop(outer)).and_then(|outer| outer.origin.as_ref());
            // A loop that starts on an earlier line of the same file may simply enclose this one.
            if let (Some(origin), Some(host)) = (&instruction.origin, host)
                && (host.line > origin.line || host.file != origin.file && host.caller.is_none())
            {
                let known = hosts.entry(key(origin)).or_default();
                known.extend(known.iter().all(|other| key(other) != key(host)).then(|| host.clone()));
            }
        });
        let remark = |(key, (origin, count)): (&Key, &(Origin, usize))| {
            let fused = count.checked_sub(remaining.get(key).map_or(0, |entry| entry.1))?;
            let mut text = match fused {
                0 => return None,
                1 => "1 array is never stored".to_string(),
                _ => format!("{fused} arrays are never stored"),
            };
            if let Some(hosts) = hosts.get(key) {
                let names: Vec<String> = hosts.iter().map(|host| line_name(host, origin)).collect();
                text += &format!("; computed in the loop of {}", names.join(" and "));
            }
            Some(Diagnostic::remark(Topic::Fused, text).at(origin.span))
        };
        self.0.iter().filter_map(remark).collect()
    }
}
