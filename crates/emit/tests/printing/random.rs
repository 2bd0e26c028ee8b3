//! Random programs print what value semantics says, however their variables come to share memory.

use std::collections::BTreeSet;

use fastrand::Rng;

use crate::harness;
use crate::model::{self, ARRAYS, BOXES, LENGTH, MODULUS, Machine, NUMBERS, Statement};

const PROGRAMS: u64 = 120;

const CALLEES: &str = r#"
fn @fill(%x: f64) -> (f64[]) {
  %a: f64[] = pack [%x, %x, %x, %x]
  yield %a
}
fn @put(%a: f64[], %x: f64) -> (f64[]) {
  %1: bool = lt %x, 80.0
  check %1 "toy:large" "Too large." []
  %a.2: f64[] = store %a [0] [4] %x
  yield %a.2
}
"#;

#[test]
fn random_programs_keep_value_semantics() {
    let first: u64 = std::env::var("FAUVE_TEST_SEED").map_or(0, |seed| seed.parse().unwrap());
    let seeds = first..first + PROGRAMS;
    let (mut calls, mut functions, mut expected) = (String::new(), String::new(), Vec::new());
    for seed in seeds.clone() {
        let (program, mut machine) = (program(&mut Rng::with_seed(seed)), Machine::default());
        machine.global = [1, 2, 3, 4];
        _ = machine.run(&program, 0);
        expected.push(machine.output);

        let mut writer = Writer { keeps_names: seed % 4 != 0, ..Writer::default() };
        writer.statements(&program);
        functions += &format!("fn @p{seed}() {{\n{}}}\n", writer.text);
        calls += "slot_store @global table(1.0, 2.0, 3.0, 4.0):f64[]\n";
        calls += &format!("try {{ call @p{seed} [] }} catch {{}}\n");
        calls += &format!(
            "%bytes.{seed}: f64 = service fprintf write can_fail [(double 1.0 [1, 1], {})]\n",
            harness::text("\n")
        );
    }
    let module = format!("slot @global: f64[]\nfn @main() {{\n{calls}}}\n{functions}{CALLEES}");
    let outcome = harness::run(&harness::print(&module, false));
    assert_eq!(outcome.stdout.lines().count(), expected.len(), "{}", outcome.stderr);
    for ((seed, printed), expected) in seeds.zip(outcome.stdout.lines()).zip(expected) {
        assert_eq!(printed, expected, "seed {seed}");
    }
}

fn program(rng: &mut Rng) -> Vec<Statement> {
    let mut program: Vec<Statement> = ARRAYS.map(|array| Statement::Fill { array, number: 0 }).collect();
    program.extend(BOXES.map(|to| Statement::Assign { to, from: ARRAYS.start }));
    program.push(Statement::Table { array: ARRAYS.start });
    program.extend(NUMBERS.map(|to| Statement::Mix {
        to,
        a: to.saturating_sub(1),
        array: ARRAYS.start,
        at: rng.usize(..LENGTH),
    }));
    program.extend(model::random(rng, 3, 0));
    program.extend((0..BOXES.end).filter(|_| rng.bool()).map(Statement::Show));
    program
}

/// Turns a toy program into IR text.
struct Writer {
    text: String,
    values: [String; BOXES.end],
    next: usize,
    keeps_names: bool,
    /// The label of each open block, and the variables that it gives.
    blocks: Vec<(usize, BTreeSet<usize>)>,
}

impl Default for Writer {
    fn default() -> Writer {
        let values = std::array::from_fn(|_| "0.0".into());
        Writer { text: String::new(), values, next: 0, keeps_names: true, blocks: Vec::new() }
    }
}

fn type_of(variable: usize) -> &'static str {
    if NUMBERS.contains(&variable) {
        "f64"
    } else if ARRAYS.contains(&variable) {
        "f64[]"
    } else {
        "box"
    }
}

impl Writer {
    fn line(&mut self, line: &str) {
        self.text += line;
        self.text.push('\n');
    }

    fn number(&mut self) -> usize {
        self.next += 1;
        self.next
    }

    fn temporary(&mut self, ty: &str, operation: &str) -> String {
        let value = format!("%{}", self.number());
        self.line(&format!("{value}: {ty} = {operation}"));
        value
    }

    /// Gives each variable a new value, and declares them.
    fn fresh(&mut self, variables: &BTreeSet<usize>) -> String {
        let declare = |&variable: &usize| {
            let name = if self.keeps_names { format!("v{variable}.") } else { String::new() };
            self.values[variable] = format!("%{name}{}", self.number());
            format!("{}: {}", self.values[variable], type_of(variable))
        };
        variables.iter().map(declare).collect::<Vec<_>>().join(", ")
    }

    fn assign(&mut self, variable: usize, operation: &str) {
        let declaration = self.fresh(&[variable].into());
        self.line(&format!("{declaration} = {operation}"));
    }

    fn list(&self, variables: &BTreeSet<usize>) -> String {
        variables.iter().map(|&variable| self.values[variable].as_str()).collect::<Vec<_>>().join(", ")
    }

    /// An operation with regions, which `write` adds, and with a result for each of `variables`.
    fn compound(&mut self, variables: &BTreeSet<usize>, write: impl FnOnce(&mut Writer)) {
        let (start, before) = (self.text.len(), self.values.clone());
        write(self);
        self.values = before;
        let results = self.fresh(variables);
        self.text.insert_str(start, &if results.is_empty() { results } else { results + " = " });
    }

    fn region(&mut self, head: &str, body: &[Statement], variables: &BTreeSet<usize>) {
        let before = self.values.clone();
        self.line(&format!("{head} {{"));
        self.statements(body);
        self.line(&format!("yield {} }}", self.list(variables)));
        self.values = before;
    }

    fn statements(&mut self, statements: &[Statement]) {
        statements.iter().for_each(|statement| self.statement(statement));
    }

    fn statement(&mut self, statement: &Statement) {
        let old = self.values.clone();
        let changed = model::assigned([statement]);
        match *statement {
            Statement::Mix { to, a, array, at } => {
                let element = self.temporary("f64", &format!("load {} [{at}] [4]", old[array]));
                let product = self.temporary("f64", &format!("mul 3.0, {}", old[a]));
                let sum = self.temporary("f64", &format!("add {product}, {element}"));
                let sum = self.temporary("f64", &format!("add {sum}, 1.0"));
                self.assign(to, &format!("mod {sum}, {MODULUS}.0"));
            }
            Statement::Assign { to, from } => match (type_of(to), type_of(from)) {
                ("box", "f64[]") => self.assign(to, &format!("wrap double {} [1, 4]", old[from])),
                ("f64[]", "box") => self.assign(to, &format!("inspect {} data", old[from])),
                _ => self.values[to] = old[from].clone(),
            },
            Statement::Swap(a, b) => self.values.swap(a, b),
            Statement::Store { array, at, number } => {
                self.assign(array, &format!("store {} [{at}] [4] {}", old[array], old[number]))
            }
            Statement::Fill { array, number } if self.next.is_multiple_of(2) => {
                self.assign(array, &format!("call @fill [{}]", old[number]))
            }
            Statement::Fill { array, number } => {
                self.assign(array, &format!("pack [{0}, {0}, {0}, {0}]", old[number]))
            }
            Statement::Table { array } => self.values[array] = "table(1.0, 2.0, 3.0, 4.0):f64[]".into(),
            Statement::Exchange { array } => {
                self.assign(array, "slot_load @global");
                self.line(&format!("slot_store @global {}", old[array]));
            }
            Statement::Call { to, from, number } => {
                self.assign(to, &format!("call @put [{}, {}]", old[from], old[number]))
            }
            Statement::Show(variable) => {
                let shown = match type_of(variable) {
                    "box" => old[variable].clone(),
                    ty => format!("double {} [1, {}]", old[variable], if ty == "f64" { 1 } else { LENGTH }),
                };
                self.temporary(
                    "f64",
                    &format!(
                        "service fprintf write can_fail [(double 1.0 [1, 1], {}, {shown})]",
                        harness::text("%d ")
                    ),
                );
            }
            Statement::Check(number) => {
                let holds = self.temporary("bool", &format!("lt {}, 80.0", old[number]));
                self.line(&format!(r#"check {holds} "toy:large" "Too large." []"#));
            }
            Statement::Exit { number, depth } => {
                let leaves = self.temporary("bool", &format!("lt {}, 30.0", old[number]));
                let (label, variables) = &self.blocks[depth];
                self.line(&format!("if {leaves} {{ exit ^{label} {} }}", self.list(variables)));
            }
            Statement::If(number, ref then, ref otherwise) => {
                let condition = self.temporary("bool", &format!("lt {}, 48.0", old[number]));
                self.two_regions([(&format!("if {condition}"), then), ("else", otherwise)], &changed);
            }
            Statement::Try(ref body, ref handler) => {
                self.two_regions([("try", body), ("catch", handler)], &changed)
            }
            Statement::Block(ref body) => self.compound(&changed, |writer| {
                let label = writer.number();
                writer.blocks.push((label, changed.clone()));
                writer.region(&format!("block ^{label}"), body, &changed);
                writer.blocks.pop();
            }),
            Statement::Repeat { times, counted, ref body } => {
                self.compound(&changed, |writer| writer.repeat(times, counted, body, &changed))
            }
        }
    }

    fn two_regions(&mut self, regions: [(&str, &[Statement]); 2], changed: &BTreeSet<usize>) {
        self.compound(changed, |writer| {
            regions.into_iter().for_each(|(head, body)| writer.region(head, body, changed))
        });
    }

    fn repeat(&mut self, times: usize, counted: bool, body: &[Statement], changed: &BTreeSet<usize>) {
        let (initial, counter, params) = (self.list(changed), self.number(), self.fresh(changed));
        if counted {
            return self.region(
                &format!("for {times} [{initial}] (%{counter}: index, {params})"),
                body,
                changed,
            );
        }
        self.line(&format!("block ^{counter} {{ loop [0, {initial}] (%{counter}: index, {params}) {{"));
        let is_done = self.temporary("bool", &format!("le {times}, %{counter}"));
        self.line(&format!("if {is_done} {{ exit ^{counter} {} }}", self.list(changed)));
        self.statements(body);
        let next = self.temporary("index", &format!("add %{counter}, 1"));
        self.line(&format!("yield {next}, {} }} unreachable }}", self.list(changed)));
    }
}
