//! The clauses of loops, as advice for the translation of C.

use fauve_c::{Advice, Atomic, Nest, Order, Owned, Reduction, Type};

use crate::directive::{Directive, Kind, constant, split_outside};
use crate::host::{Site, Translator};

const LARGEST_TILE: u32 = 1024;

impl Translator<'_, '_> {
    /// What a directive means to code on the device. In a `kernels` region a loop promises nothing by itself.
    pub fn advice(&mut self, site: Site, directive: &Directive, in_kernels: bool) -> Option<Advice> {
        Some(match directive.kind {
            _ if directive.is_loop() => Advice::Loop(self.nest(site, directive, in_kernels)),
            Kind::Atomic => Advice::Atomic(match &directive.clauses[..] {
                [_, _, ..] => {
                    self.error(site, "`atomic` takes only one of `read`, `write`, `update` and `capture`");
                    return None;
                }
                _ if directive.has("read") => Atomic::Read,
                _ if directive.has("write") => Atomic::Write,
                _ if directive.has("capture") => Atomic::Capture,
                _ => Atomic::Update,
            }),
            Kind::Cache => {
                self.warn(site, "`cache` has no effect: the device's own caches serve this data");
                Advice::Nothing
            }
            Kind::Routine => Advice::Nothing,
            _ => return None,
        })
    }

    fn nest(&mut self, site: Site, directive: &Directive, in_kernels: bool) -> Nest {
        if ["seq", "independent", "auto"].iter().filter(|name| directive.has(name)).count() > 1 {
            self.error(site, "a loop is only one of `seq`, `independent` and `auto`");
        }
        let order = match () {
            () if directive.has("seq") => Order::Kept,
            () if directive.has("auto") || in_kernels && !directive.has("independent") => Order::Doubted,
            () => Order::Free,
        };
        let collapsed = directive.clause("collapse").map_or(Some(1), |clause| match clause.modifier() {
            (None | Some("force"), count) => constant(count).filter(|&count| count > 0),
            _ => None,
        });
        if collapsed.is_none() {
            self.error(site, "`collapse` needs a positive number");
        }
        let tiles = directive.text_of("tile").map_or(Vec::new(), |sizes| split_outside(sizes, ','));
        let mut local_size: Vec<_> =
            tiles.iter().rev().map(|size| constant(size).filter(|&size| size > 0)).collect();
        let points = local_size.iter().flatten().fold(1u32, |points, &size| points.saturating_mul(size));
        if points > LARGEST_TILE || tiles.iter().any(|size| *size != "*" && constant(size).is_none()) {
            self.warn(site, format!("fauve chooses this tile, as its sizes are not numbers that give at most {LARGEST_TILE} points"));
            local_size.clear();
        }
        Nest {
            order,
            inner_loops: (collapsed.unwrap_or(1) as usize).max(tiles.len()) - 1,
            local_size,
            owned: self.owned(site, directive),
            name: directive.identifier("name").map(Into::into),
        }
    }

    pub fn owned(&mut self, site: Site, directive: &Directive) -> Owned {
        let mut owned = Owned::default();
        for clause in &directive.clauses {
            if clause.name == "private" {
                for reference in self.references(site, clause.text(), false) {
                    if !reference.is_direct || reference.runs.len() > 1 {
                        self.error(
                            site,
                            format!(
                                "`{}` cannot be private: name a variable, or one section",
                                reference.text
                            ),
                        );
                    }
                    owned.private.push((reference.root, reference.runs[0].end.clone()));
                }
            } else if clause.name == "reduction" {
                let (operator, list) = clause.modifier();
                let Some(reduction) = operator.and_then(reduction) else {
                    self.error(site, "a reduction starts with one of `+ * max min & | ^ && ||`, and a colon");
                    continue;
                };
                for reference in self.references(site, list, true) {
                    let ty = &self.unit.variables[reference.root].ty;
                    if reference.is_bare && !suits(reduction, ty) {
                        self.error(
                            site,
                            format!("`{}` has no type that this operator reduces", reference.text),
                        );
                    }
                    owned.reduced.push((reference.root, reduction));
                }
            }
        }
        owned
    }
}

fn reduction(operator: &str) -> Option<Reduction> {
    Some(match operator {
        "+" | "-" => Reduction::Sum,
        "*" => Reduction::Product,
        "max" => Reduction::Max,
        "min" => Reduction::Min,
        "&" => Reduction::BitAnd,
        "|" => Reduction::BitOr,
        "^" => Reduction::BitXor,
        "&&" => Reduction::And,
        "||" => Reduction::Or,
        _ => return None,
    })
}

fn suits(reduction: Reduction, ty: &Type) -> bool {
    match (ty.promoted(), reduction) {
        (None, _) | (_, Reduction::Sum | Reduction::Product) => true,
        (Some(scalar), Reduction::BitAnd | Reduction::BitOr | Reduction::BitXor) => scalar.is_integer(),
        (Some(scalar), _) => !scalar.is_complex(),
    }
}
