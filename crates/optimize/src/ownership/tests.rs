use fauve_ir::{Module, Op, Passing, Region};

fn owned(text: &str) -> Module {
    let mut module = fauve_ir::parse(text).unwrap();
    super::make_ownership_explicit(&mut module);
    fauve_ir::verify(&module).unwrap();
    module
}

/// The operations of the first function that touch memory, with braces around each region.
fn outline(text: &str) -> String {
    fn add(region: &Region, words: &mut Vec<&str>) {
        for instruction in &region.instructions {
            words.extend(match instruction.op {
                Op::Retain(_) => Some("retain"),
                Op::Release(_) => Some("release"),
                Op::Unique(_) => Some("unique"),
                Op::Load { .. } => Some("load"),
                Op::Store { .. } => Some("store"),
                Op::Call { .. } => Some("call"),
                _ => None,
            });
            for inner in instruction.op.regions() {
                words.push("{");
                add(inner, words);
                words.push("}");
            }
        }
    }
    let (module, mut words) = (owned(text), Vec::new());
    add(&module.functions[module.entry.function].body, &mut words);
    words.join(" ")
}

#[test]
fn a_parameter_is_consumed_only_if_it_is_kept() {
    let module = owned(
        "fn @f(%read: f64[], %wrapped: f64[], %passed_on: f64[]) -> (f64, box, f64[]) {
           %1: f64 = load %read [0] [1]
           %2: box = wrap double %wrapped [1, 1]
           %3: f64[] = call @g [%passed_on]
           yield %1, %2, %3
         }
         \nfn @g(%x: f64[]) -> (f64[]) { yield %x }",
    );
    let passing = &module.functions[module.entry.function].passing;
    assert_eq!(passing, &[Passing::Viewed, Passing::Borrowed, Passing::Consumed]);
}

#[test]
fn uniqueness_is_tested_once_before_the_outermost_loop() {
    let text = "fn @f(%a: f64[], %n: index) -> (f64[]) {
      %1: f64[] = for %n [%a] (%j: index, %2: f64[]) {
        %3: f64[] = for %n [%2] (%i: index, %4: f64[]) {
          %5: f64[] = store %4 [%i, %j] [%n, %n] 0.0
          yield %5
        }
        yield %3
      }
      yield %1
    }";
    assert_eq!(outline(text), "unique { { store } }");
}

#[test]
fn only_a_buffer_that_is_still_needed_is_shared_before_a_store() {
    let program = |result: &str| {
        format!(
            "fn @f(%n: index) -> (f64) {{
               %old: f64[] = allocate zeroed [%n]
               %new: f64[] = store %old [0] [%n] 1.0
               %1: f64 = load {result} [0] [%n]
               yield %1
             }}"
        )
    };
    assert_eq!(outline(&program("%new")), "store load release");
    assert_eq!(outline(&program("%old")), "retain unique store release load release");
}

#[test]
fn a_box_dies_before_its_data_is_written() {
    let text = "fn @f(%b: box) -> (f64[]) {
      %1: f64[] = inspect %b data
      %2: f64[] = store %1 [0] [1] 1.0
      yield %2
    }";
    assert_eq!(outline(text), "retain release unique store");
}

#[test]
fn parts_that_are_only_read_are_borrowed() {
    let text = "fn @f(%cells: box[]) -> (f64) {
      %1: box = load %cells [0] [1]
      %2: f64[] = inspect %1 data
      %3: f64 = load %2 [0] [1]
      yield %3
    }";
    assert_eq!(outline(text), "load load");
}

#[test]
fn a_branch_releases_what_only_the_other_needs() {
    let text = "fn @f(%c: bool, %a: f64[]) -> (f64[]) {
      %1: f64[] = if %c { yield %a } else { yield null:f64[] }
      yield %1
    }";
    assert_eq!(outline(text), "{ } { release }");
}

#[test]
fn a_slot_lends_until_it_is_assigned() {
    let program = |between: &str| {
        format!(
            "slot @g: f64[]\nfn @f() -> (f64) {{
               %1: f64[] = slot_load @g
               {between}
               %2: f64 = load %1 [0] [1]
               yield %2
             }}"
        )
    };
    assert_eq!(outline(&program("")), "load");
    assert_eq!(outline(&program("slot_store @g null:f64[]")), "retain load release");
}
