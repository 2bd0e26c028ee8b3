//! What the functions of one file share: tables, errors, and the lines of the source that errors name.

use std::sync::Arc;

use fauve_ir::{Constant, Fault, Name, Origin, Scalar};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::c::{self, Expr, Names};
use crate::types;

/// Something at file scope, which is printed only if the code that is printed uses its name.
pub struct Item {
    pub name: String,
    pub text: String,
}

#[derive(PartialEq, Eq, Hash)]
enum Key {
    Table { elements: Arc<[Constant]>, element: Scalar, counted: bool },
    Fault(Name, Name),
    Site { function: Name, file: Name, line: u32, caller: String },
}

#[derive(Default)]
pub struct Globals {
    pub names: Names,
    pub tables: Vec<Item>,
    pub faults: Vec<Item>,
    pub sites: Vec<Item>,
    pub kernels: Vec<Item>,
    /// An error is only its identifier, and a site only its line.
    pub is_terse: bool,
    /// Present in a file of regions of C.
    pub regions: Option<crate::Regions>,
    known: FxHashMap<Key, String>,
}

impl Globals {
    /// A constant array. A `counted` one is a buffer, with a header.
    pub fn table(&mut self, elements: &Arc<[Constant]>, element: Scalar, counted: bool) -> Expr {
        let ty = types::scalar_type(element);
        let key = Key::Table { elements: elements.clone(), element, counted };
        let name = self.known.entry(key).or_insert_with(|| {
            let name = self.names.global(&table_hint(elements, element));
            let items: Vec<String> = elements.iter().map(|item| types::element(item, element)).collect();
            let text = if counted {
                c::wrap(&format!("FV_TABLE({ty}, {name}, {}, {});", items.len(), items.join(", ")), "")
            } else {
                c::initializer(&format!("static const {ty} {name}[{}]", items.len()), &items)
            };
            self.tables.push(Item { name: name.clone(), text });
            name
        });
        if counted {
            Expr::call("FV_TABLE_DATA", [Expr::atom(ty), Expr::atom(name)])
        } else {
            Expr::atom(name)
        }
    }

    /// A macro for the identifier and the message.
    pub fn fault(&mut self, fault: &Fault) -> Expr {
        if self.is_terse {
            return Expr::Atom(c::string_literal(&fault.identifier));
        }
        let key = Key::Fault(fault.identifier.clone(), fault.message.clone());
        Expr::atom(self.known.entry(key).or_insert_with(|| {
            let name = self.names.global(&fault_hint(&fault.identifier));
            let [identifier, message] =
                [&fault.identifier, &fault.message].map(|text| c::string_literal(text));
            let gap = if name.len() + identifier.len() + message.len() > 98 { " \\\n    " } else { " " };
            self.faults.push(Item {
                name: name.clone(),
                text: format!("#define {name} {identifier},{gap}{message}"),
            });
            name
        }))
    }

    /// The frames that an error gets when it leaves this place.
    pub fn site(&mut self, origin: Option<&Origin>) -> Expr {
        if self.is_terse {
            Expr::atom(origin.map_or(0, |origin| origin.line))
        } else {
            Expr::Atom(self.site_name(origin))
        }
    }

    fn site_name(&mut self, origin: Option<&Origin>) -> String {
        let Some(origin) = origin else { return "NULL".into() };
        let (caller, line) = (self.site_name(origin.caller.as_ref()), origin.line);
        let key = Key::Site {
            function: origin.function.clone(),
            file: origin.file.clone(),
            line,
            caller: caller.clone(),
        };
        let name = self.known.entry(key).or_insert_with(|| {
            let name = self.names.global(&format!("line_{line}"));
            let [function, file] = [&origin.function, &origin.file].map(|text| c::string_literal(text));
            let text = format!("FV_SITE({name}, {function}, {file}, {line}, {caller});");
            self.sites.push(Item { name: name.clone(), text });
            name
        });
        name.clone()
    }
}

/// The names that `roots` use, directly or through the items.
pub fn used_names<'a>(roots: &'a str, items: impl Iterator<Item = &'a Item>) -> FxHashSet<&'a str> {
    let mut texts: FxHashMap<&str, &str> =
        items.map(|item| (item.name.as_str(), item.text.as_str())).collect();
    let (mut used, mut pending) = (FxHashSet::default(), vec![roots]);
    while let Some(text) = pending.pop() {
        for word in c::identifiers(text) {
            used.insert(word);
            pending.extend(texts.remove(word));
        }
    }
    used
}

fn table_hint(elements: &[Constant], element: Scalar) -> String {
    if element != Scalar::Char {
        return "table".into();
    }
    let start = elements.iter().take(16).filter_map(|item| u8::try_from(item.as_whole()?).ok());
    format!("text_{}", start.map(char::from).collect::<String>())
}

/// `MATLAB:sizeDimensionsMustMatch` gives `ERROR_SIZE_DIMENSIONS_MUST_MATCH`.
fn fault_hint(identifier: &str) -> String {
    let mut hint = String::from("ERROR_");
    let mut follows_lowercase = false;
    for c in identifier.rsplit(':').next().unwrap_or_default().chars() {
        if follows_lowercase && c.is_ascii_uppercase() {
            hint.push('_');
        }
        follows_lowercase = c.is_ascii_lowercase();
        hint.push(c.to_ascii_uppercase());
    }
    hint
}
