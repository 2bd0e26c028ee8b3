entry @main "main" ("x": double f64[] (1, ?)) -> ("y": double f64 (1, 1))
slot @calls: index

help "y = main(x)"
fn @main(%x: f64[], %n: index<0, 1000>) -> (f64) at "main.m":1 slot $seen: box {
  at "main.m":2
  comment "say \"twice\""
  %y: f64[] = generate [1, %n] (%1: index, %i: index) {
    %2: f64 = load %x [0, %i] [1, %n]
    %3: f64 = mul %2, -2.5e-7
    yield %3
  }
  %sum: f64, %z: f64[] = for %n [0.0, %y] parallel directive roles [add, sliced] local_size 16 clause "sum" add (%i.2: index, %sum.2: f64, %z.2: f64[]) {
    %4: bool = within %i.2, %n
    check %4 "MATLAB:badsubscript" "Index {} is too large." [%i.2]
    %5: f64 = convert %i.2
    %6: f64[] = store %z.2 [%i.2] [%n] %5
    %7: f64[] = barrier global [%6]
    %8: f64 = add %sum.2, %5
    yield %8, %7
  }
  at library
  %k: index = block ^1 {
    loop [0] (%k.2: index) {
      %9: bool = lt 9, %k.2
      if rare %9 {
        exit ^1 %k.2
      } else {}
      %10: index = add %k.2, 1
      yield %10
    }
    unreachable
  }
  %a: f64[] = allocate zeroed stack [2, 2]
  %b: f64[] = pack [1.0, NaN, -inf, -0.0]
  %c: f64[] = product %a, %b, 2, 2, 2
  %d: f64[] = concatenate [2, 3] axis 1 (%c, 2), (table(1.0, 2.0):f64[], 1)
  %e: f64[] = resize %d [2, 3] [2, 5]
  %f: f64[] = paste %e [2, 5] axis 1 3 (%a, 2)
  %11: u8 = select true, 1:u8, 2:u8
  %12: i8 = reinterpret %11
  %13: f32 = abs complex(3.0, 4.0):c32
  %14: index = range_count 1.0, 0.5, %sum
  %boxed: box = wrap double %f [2, 5] tag 1 label null:box
  slot_store $seen %boxed
  %15: index = slot_load @calls
  %16: index = inspect %boxed extent 1
  try {
    service fprintf write can_fail [1, consumed %boxed, (%boxed, double %sum [1, 1])]
  } catch {
    call @main.2 [%z]
  }
  yield %sum
}

fn @main.2(consumed %x: f64[]) {
  %1: f64[] = retain %x
  %2: f64[] = unique %1
  %sums: f64[], %groups: index = launch [8] [2.0] [%2] [] "scale" (%i: index) (%k: f64) (%sums: f64[]) () (%1: index, %2: index) private %p: f64[] 4 reduce add %sum: f64 0.0, %sums local_size [?] {
    store %p [0] [4] %k
    %3: f64 = add %sum, %k
    yield %3
  }
  release %sums
}
