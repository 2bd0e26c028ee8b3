"""The loop nests and array chains that the optimiser rewrites, and near misses that it must leave alone."""

from __future__ import annotations

from expressions import bounded, expression
from model import ONE, SCALAR, Counter, Form, Place, Scope, Shape, fixed, listed
from statements import define


def arrays(scope: Scope, shape: Shape, number: int, cls: str = "double") -> tuple[list[str], list[str]]:
    """New variables and their assignments. Later statements leave them alone, so their values need no bound."""
    names = [scope.fresh("w") for _ in range(number)]
    return names, [f"{name} = {expression(scope, cls, shape, scope.one_of(0, 0, 1))};" for name in names]


def loops(scope: Scope, ranges: list[str], body: list[str]) -> list[str]:
    """The ranges nest in any order."""
    return [*(f"for {each}" for each in scope.chance.sample(ranges, len(ranges))), *body, *["end"] * len(ranges)]


def mostly(scope: Scope, usual: str, *near_misses: str) -> str:
    return usual if scope.happens(0.75) else scope.one_of(*near_misses)


def window(scope: Scope) -> list[str]:
    """A filter down the columns, with one of the usual treatments of the border."""
    result, i, j, k = map(scope.fresh, ("filtered", "i", "j", "k"))
    with scope.nested(Counter(k, 1, 4)):
        rows, columns = scope.grid()
    (source,), lines = arrays(scope, (rows, columns), 1)
    at = f"{i} {scope.one_of('+', '-')} {k}"
    test, subscript = scope.one_of(
        (f"{at} >= 1 && {at} <= {rows}", at),
        (f"~({at} < 1 || {at} > {rows})", at),
        (f"{at} > 1 && {at} < {rows}", at),
        ("true", f"min(max({at}, 1), {rows})"),
        ("true", f"mod({at} - 1, {rows}) + 1"),
    )
    # `hidden` draws a random number, which would keep the loops around it in order.
    reach = scope.fresh("reach")
    lines.append(f"{reach} = {scope.number(scope.one_of(0, 1, 2, 5))};")
    offsets = scope.one_of(f"-{reach}:{reach}", f"0:{reach}", "-6:6", f"{reach}:-1:-2", f"1:{reach}", "-1:1")
    lines += [
        f"{result} = zeros({rows}, {columns});",
        f"for {j} = 1:{columns}",
        f"for {i} = 1:{rows}",
        f"for {k} = {offsets}",
    ]
    lines += [f"if {test}, {result}({i}, {j}) = {result}({i}, {j}) + {k} * {source}({subscript}, {j}); end"]
    return [*lines, "end", "end", "end", scope.show(result)]


def search(scope: Scope) -> list[str]:
    """An iteration for each element, which stops when it escapes."""
    result, i, k, x = map(scope.fresh, ("found", "i", "k", "x"))
    length = scope.grid()[0]
    (source,), lines = arrays(scope, (length, ONE), 1)
    limit = scope.fresh("limit")
    lines.append(f"{limit} = {scope.number(scope.one_of(0, 3, 11, 20))};")
    step = f"{x} = {scope.one_of(1.5, -1.25, 1)} * {x} + 1;"
    escapes, found = (
        scope.one_of(f"abs({x}) > 90", f"{x} > 5 * {k}", f"{x} < 0 && {k} > 2"),
        scope.one_of(k, f"floor({x})"),
    )
    stopping = [f"for {k} = 1:{limit}", step, f"if {escapes}, {result}({i}) = {found}; break; end", "end"]
    noting = [f"for {k} = 1:{limit}", f"if {escapes}, break; end", step, f"{result}({i}) = {found};", "end"]
    counting = [
        f"{k} = 0;",
        f"while {k} < {limit} && ~({escapes}), {k} = {k} + 1;",
        step,
        "end",
        f"{result}({i}) = {found};",
    ]
    lines += [f"{result} = -ones({length}, 1);", f"for {i} = 1:{length}", f"{x} = {source}({i});"]
    return [*lines, *scope.one_of(stopping, noting, counting), "end", scope.show(result)]


def escape(scope: Scope) -> list[str]:
    """The same for whole arrays."""
    shape, (active, total, k) = scope.shape(), map(scope.fresh, ("active", "count", "k"))
    (z, c), lines = arrays(scope, shape, 2)
    lines += [f"{c} = {c} / 32{scope.one_of('', ' + 0.5i') if not scope.has_nan else ''};", f"{z} = {z} / 16;"]
    lines += [f"{active} = true(size({z}));", f"{total} = zeros(size({z}));"]
    step = scope.one_of(f"{z} = {z} .* {z} + {c};", f"{z}({active}) = {z}({active}) .* {z}({active}) + {c}({active});")
    test = mostly(scope, f"{active} & abs({z}) <= 2.1", f"abs({z}) <= 2.1", f"{active} & real({z}) < {k}")
    body = scope.chance.sample([step, f"{active} = {test};", f"{total} = {total} + {active};"], 3)
    return [*lines, f"for {k} = 1:{scope.number(6)}", *body, "end", scope.show(scope.one_of(total, total, active))]


def sweep(scope: Scope, target: str, sources: list[str], shape: Shape, by_elements: bool) -> list[str]:
    """Assigns the inside of one array from the neighbours in others."""
    counters = [scope.fresh("i") for _ in shape]
    # How each axis is written: as a range, as a loop, or with no neighbours.
    is_looped = [by_elements] * (len(shape) - 1) + [by_elements or (shape[-1].value < 200 and scope.happens(0.2))]

    def at(name: str, reach: int) -> str:
        shifts = [scope.chance.randint(-reach, reach) for _ in shape]
        return name + "({})".format(
            listed(
                "1" if extent == ONE else f"{i} + {shift}" if looped else f"{2 + shift}:{extent + (shift - 1)}"
                for extent, i, shift, looped in zip(shape, counters, shifts, is_looped)
            )
        )

    terms = " + ".join(at(scope.one_of(*sources), 1) for _ in range(scope.chance.randint(2, 4)))
    ranges = [
        f"{i} = 2:{extent + -1}" for i, extent, looped in zip(counters, shape, is_looped) if looped and extent != ONE
    ]
    return loops(scope, ranges, [f"{at(target, 0)} = {scope.one_of('', at(target, 0) + ' + ')}({terms}) / 4;"])


def stencil(scope: Scope) -> list[str]:
    with scope.nested(Counter("", 1, 3)):
        rows, columns = scope.grid(2)
    shape = scope.one_of(*[(rows, columns)] * 3, (rows, ONE), (ONE, columns), (rows, columns, fixed(4)))
    by_elements = scope.happens(0.5)
    return time_loop(scope, shape, by_elements, scope.one_of(0, 1, 2, 3, 4 if by_elements else 11))


def time_loop(scope: Scope, shape: Shape, by_elements: bool, steps: int) -> list[str]:
    t = scope.fresh("t")
    (u, v, w), lines = arrays(scope, shape, 3, scope.one_of("double", "double", "single"))

    def step(target: str, *sources: str) -> list[str]:
        return sweep(scope, target, list(sources), shape, by_elements)

    def shifted() -> str:
        return f"circshift({u}, {scope.one_of(1, -1, 2)}, {scope.one_of(1, 2)})"

    body = scope.one_of(
        step(u, u),
        [f"{v} = {u};", *step(v, u, w), f"{u} = {v};"],
        [f"{v} = {u};", *step(u, v)],
        [*step(v, u), f"{u} = {v};"],
        [*step(v, u, w), *step(u, v)],
        [*step(w, u, v), f"{v} = {u};", f"{u} = {w};"],
        [*step(v, u), f"{w} = {u};", f"{u} = {v};", f"{v} = {w};"],
        [f"{u} = ({shifted()} + {shifted()} - {w}) / 2;"],
    )
    borders = [f"{u}(1, :) = {u}(end, :);", f"{u}(:, end) = {t};", f"{u}(end) = {t};", f"{v}(:, 1) = {u}(:, end);"]
    body += scope.chance.sample(borders, scope.one_of(0, 0, 1, 2))
    shown = [u, v][: scope.one_of(1, 1, 2)]
    return [*lines, f"for {t} = 1:{scope.number(steps)}", *body, "end", *map(scope.show, shown)]


def triple_loop(scope: Scope) -> list[str]:
    """The matrix product."""
    i, j, k, total = map(scope.fresh, ("i", "j", "k", "sum"))
    n = scope.one_of(*(extent for extent in (*scope.extents, fixed(4), fixed(9)) if extent.value <= 11))
    (a, b, c), lines = arrays(scope, (n + 1, n + 1), 3)
    lines += [f"{c} = zeros({n + 1});"] * scope.happens(0.6)
    left, right = mostly(scope, f"{a}({i}, {k})", f"{a}({k}, {i})", f"{a}({i}, {j})"), f"{b}({k}, {j})"
    term = f"{left} * {mostly(scope, right, f'{b}({j}, {k})', f'{a}({k}, {j})', f'sign({c}({k}, {j}))')}"
    outer = [f"{each} = {mostly(scope, f'1:{n + 1}', f'2:{n + 1}', f'1:{n}')}" for each in (i, j)]
    inner = f"{k} = {mostly(scope, f'1:{n + 1}', f'1:{i}', f'1:{n}', f'1:2:{n + 1}')}"
    target = f"{c}({i}, {j})"
    direct = f"{target} = {target} {mostly(scope, '+', '-')} {term};"
    nests = [loops(scope, outer, [f"for {inner}", direct, "end"])]
    summing = [f"{total} = {mostly(scope, '0', '1', target)};", f"for {inner}", f"{total} = {total} + {term};", "end"]
    nests.append(
        loops(scope, outer, [*summing, f"{target} = {mostly(scope, total, f'2 * {total}', f'{target} + {total}')};"])
    )
    if i not in inner:
        nests.append(loops(scope, [*outer, inner], [direct]))
    return [*lines, *scope.one_of(*nests), scope.show(c)]


def elimination(scope: Scope) -> list[str]:
    """Updates of rows, columns and blocks from others of the same array."""
    (rows, columns), (i, k) = scope.grid(1), map(scope.fresh, "ik")
    (a,), lines = arrays(scope, (rows, columns), 1)
    body = scope.one_of(
        [
            f"for {i} = {scope.one_of(1, f'{k} + 1')}:{rows}",
            f"{a}({i}, :) = mod({a}({i}, :) - {a}({i}, {k}) * {a}({k}, :), 31);",
            "end",
        ],
        [
            f"{a}({k} + 1:end, {k}:end) = mod({a}({k} + 1:end, {k}:end) - {a}({k} + 1:end, {k}) * {a}({k}, {k}:end), 31);"
        ],
        [f"{a}([1, {k}], :) = {a}([{k}, 1], :);", f"{a}(:, {k}) = {a}(:, {k}) - {a}(1, {k});"],
        [f"{a}(2:end, {k}) = {a}(1:end - 1, {k}) + {a}(end:-1:2, 1);"],
        [f"{a}(:, {k}) = mod({a} * {a}({k}, :)', 31);"],
    )
    return [*lines, f"for {k} = 1:min([{rows}, {columns}, 6])", *body, "end", scope.show(a)]


def filling(scope: Scope) -> list[str]:
    """A new array, of which loops assign all elements or nearly all."""
    (rows, columns), (b, i, j) = scope.grid(), map(scope.fresh, ("filled", "i", "j"))
    (a,), lines = arrays(scope, (columns, rows), 1)
    ranges = [
        f"{each} = {mostly(scope, f'1:{n}', f'2:{n}', f'1:{n + -1}', f'1:2:{n}', f'{n}:-1:1')}"
        for each, n in ((i, rows), (j, columns))
    ]
    source = f"{a}({j}, {i})" + mostly(scope, "", f" + {b}({i}, {j})", f" + {b}(end)", f" + {b}(max({i} - 1, 1), {j})")
    target = mostly(scope, f"{i}, {j}", f"{i} + ({j} - 1) * {rows}", f"{j} + ({i} - 1) * {columns}", f"{i}, 1")
    store = f"{b}({target}) = {source};"
    test = scope.one_of(f"{a}({j}, {i}) > 3", f"{i} > {j} + 1", f"{i} == 2")
    leaving = f"if {test}, {scope.one_of('break', 'break', 'continue', 'fail_if(true)')}; end"
    body = scope.one_of([store], [store], [f"if {test}, {store} end"], [leaving, store], [store, leaving])
    nest = loops(scope, ranges, body)
    if "fail_if" in "".join(body):
        nest = ["try", *nest, f"catch {b}e", f"caught({b}e);", "end"]
    start = scope.one_of(f"zeros({rows}, {columns})", f"ones({rows}, {columns})", f"{a}'")
    return [*lines, f"{b} = {start};", *nest, scope.show(b)]


def selection(scope: Scope) -> list[str]:
    """An assignment under a mask that is written out on both sides."""
    (a, b, c), lines = arrays(scope, scope.shape(), 3, scope.one_of("double", "double", "single", "int16"))
    named = scope.fresh("mask")
    mask = scope.one_of(named, f"~{named}", f"{a} > 2", f"{b} < {c}", f"{named} & {a} ~= 0")
    other = mostly(scope, mask, f"flip({mask})")
    source = scope.one_of(
        f"{b}({other}) .* {c}({mask}) + 1",
        f"{a}({other}) - {b}({mask})",
        f"-{a}({other})",
        f"{b}({other}) - nnz({c}({mask}))",
        f"flip({a}({mask}))",
    )
    return [*lines, f"{named} = {c} > 4;", f"{a}({mask}) = {source};", scope.show(a)]


def recurrence(scope: Scope) -> list[str]:
    """Each row or column is a chain of its own."""
    (rows, columns), (i, j, s) = scope.grid(1), map(scope.fresh, "ijs")
    (a, y), lines = arrays(scope, (rows, columns), 2)
    before = f"{y}({mostly(scope, i, f'max({i} - 1, 1)', f'min({i} + 1, {rows})', '1')}, {j} - 1)"
    pair = f"{s} = [{s}(2); {s}(1) / 2 + {a}({i}, {j})];"
    start, steps = scope.one_of(
        ("0", [f"{y}({i}, {j}) = {before} / 2 + {a}({i}, {j});"]),
        (f"{a}({i}, 1)", [f"{s} = {s} / 2 + {a}({i}, {j});", f"{y}({i}, {j}) = {s};"]),
        ("[1; 0]", [pair, f"{y}({i}, {j}) = {s}(1);"]),
        ("0", [f"{y}({i}, 1) = {y}({i}, 1) + {a}({i}, {j}) * {mostly(scope, j, f'sign({y}(1, 1))')};"]),
        ("1i", [f"{s} = {s} * 0.5i + max({a}({i}, {j}), 0);", f"{y}({i}, {j}) = imag({s});"]),
        ("0", [f"if {a}({i}, {j}) > {s}, {s} = {a}({i}, {j}); {y}({i}, 1) = {j}; end"]),
    )
    nest = [f"for {i} = 1:{rows}", f"{s} = {start};", f"for {j} = 2:{columns}", *steps, "end", "end"]
    return [*lines, *nest, *map(scope.show, [y, s][: scope.one_of(1, 1, 2)])]


def histogram(scope: Scope) -> list[str]:
    length, (h, i, at) = scope.grid()[0], map(scope.fresh, ("bins", "i", "bin"))
    (x,), lines = arrays(scope, (length, ONE), 1)
    update = scope.one_of(
        f"{h}({at}) + 1", f"{h}({at}) + {x}({i})", f"max({h}({at}), {i})", i, f"{h}({at}) + sign({h}(1) - 2)"
    )
    lines += [
        f"{h} = zeros(1, {scope.number(8)}, '{scope.one_of('double', 'double', 'uint8')}');",
        f"for {i} = 1:{length}",
    ]
    return [*lines, f"{at} = max(mod({x}({i}), 8) + 1, 1);", f"{h}({at}) = {update};", "end", scope.show(h)]


def tallies(scope: Scope) -> list[str]:
    """One histogram for each column, by the same labels, which may read what an earlier one gave."""
    rows, columns = scope.grid()
    label, y, h, i, d = map(scope.fresh, ("label", "totals", "bins", "i", "d"))
    (a,), lines = arrays(scope, (rows, columns), 1)
    lines += [f"[~, {label}] = max(mod((1:{rows})' * [3 5 7], 11), [], 2);", f"{y} = zeros(3, {columns});"]
    term = mostly(scope, f"{a}(:, {d})", f"{a}(:, {d}) + {y}(1, 1)")
    update = scope.one_of(f"{h}({label}({i})) + {a}({i}, {d})", f"2 * mod({h}({label}({i})), 64) + {d}", f"{i} + {y}(1, 1)")
    tally = scope.one_of(
        [f"{h} = accumarray({label}, {term}, [3, 1]);"],
        [f"{h} = zeros(3, 1);", f"for {i} = 1:{rows}", f"{h}({label}({i})) = {update};", "end"],
    )
    use = scope.one_of(f"{y}(:, {d}) = {h};", f"{y}(:, 1) = {h} - {y}(:, 1);")
    return [*lines, f"for {d} = 1:{columns}", *tally, use, "end", scope.show(y)]


def counting(scope: Scope) -> list[str]:
    """Whole numbers in doubles, which may step evenly, or pass 2^53 and round."""
    length, (y, i, k, seed) = scope.grid()[0], map(scope.fresh, ("kept", "i", "k", "seed"))
    (x,), lines = arrays(scope, (length, ONE), 1)
    lines += [f"{y} = zeros(3 * {length} + 1, 1);", f"{k} = 1;", f"{seed} = {scope.number(7)};"]
    step = scope.one_of(f"{k} = {k} + {scope.one_of(1, 3)};", f"if {x}({i}) > 2, {k} = {k} + 1; end", f"{k} = {i} + 1;")
    factor = scope.one_of("1103515245 + 12345, 2^31", "16807, 2147483647", "-5 + 1, 64", "69069 + 1, 2^32")
    change = scope.one_of(
        f"mod({seed} * {factor})", f"floor(({seed} - {i}) / 3)", f"{seed} * -3 + {i}", f"rem({seed} - 9 * {i}, 7)"
    )
    body = scope.chance.sample([step, f"{seed} = {change};", f"{y}({k}) = {seed} + {x}({i});"], 3)
    return [*lines, f"for {i} = 1:min({length}, 500)", *body, "end", scope.show(y), scope.show(f"[{k}, {seed}]")]


def pixels(scope: Scope) -> list[str]:
    """Bytes that are read in runs, or computed in floating point."""
    rows, columns = scope.grid(1)
    (a, b), lines = arrays(scope, (rows + 4, columns), 2, "uint8")
    lines.append(f"{a} = {a} * 7;")
    i, j, real = scope.fresh("i"), scope.fresh("j"), scope.one_of("single", "single", "double")
    near = [f"{a}({i} + {k}, {j})" for k in range(4)]
    source = scope.one_of(
        f"{real}({near[0]}) * 1.25 - {real}({near[2]}) / 2",
        " + ".join(f"{real}({each}) / 4" for each in near),
        f"max(max({near[0]}, {near[1]}), max({near[2]}, {near[3]}))",
        f"median([{listed(near[:3])}])",
        f"{near[0]} / 2 + {near[3]}",
    )
    ranges = [f"{i} = 1:{scope.one_of(1, 1, 4)}:{rows}", f"{j} = 1:{columns}"]
    whole = [f"{b} = uint8({real}({a}) * {scope.one_of(1.5, 0.25)} - {real}({b}));"]
    return [*lines, *scope.one_of(whole, *[loops(scope, ranges, [f"{b}({i}, {j}) = {source};"])] * 3), scope.show(b)]


def few(scope: Scope) -> list[str]:
    """Functions of a handful of elements."""
    length, (y, i, at) = scope.grid(1)[0], map(scope.fresh, ("y", "i", "at"))
    (x,), lines = arrays(scope, (length + 8, ONE), 1)
    run = scope.one_of(
        f"{x}({i}:{i} + {scope.chance.randint(1, 8)})", f"[{listed(f'{x}({i} + {k})' for k in (3, 0, 5, 1))}]"
    )
    use = scope.one_of(
        f"{y}({i}) = {scope.one_of('max', 'min', 'median', 'sum')}({run});",
        f"{at} = sort({run}); {y}({i}) = {at}(2) - {at}(end);",
        f"[~, {at}] = {scope.one_of('max', 'min', 'sort')}({run}); {y}({i}) = {at}(1);",
        f"{y}({i}) = max(max({x}({i}), {x}({i} + 1)), max({x}({i} + 2), {x}({i} + 7)));",
        f"{y}({i}) = numel(find({run} > 4, 2));",
    )
    return [*lines, f"{y} = zeros({length}, 1);", f"for {i} = 1:{length}", use, "end", scope.show(y)]


def fractions(scope: Scope) -> list[str]:
    """Each operation is rounded on its own, so the bits must agree."""
    shape, cls = scope.shape(), scope.one_of("double", "double", "single")
    names, lines = arrays(scope, shape, 2, cls)
    for _ in range(scope.chance.randint(1, 4)):
        a, b = scope.one_of(*names), scope.one_of(*names)
        names.append(scope.fresh("w"))
        forms = [
            f"{a} * 0.1 + {b}",
            f"{a} ./ (abs({b}) + 3)",
            f"sqrt(abs({a}) + 1) - {b}",
            f"{a} / 3 .* {b}",
            f"{a} .* {a} / 7 - {b}",
        ]
        lines.append(f"{names[-1]} = {scope.one_of(*forms)};")
    x = names[-1]
    results = [x, x, f"{scope.one_of('int8', 'uint8', 'int32')}({x} * 10.5)"]
    if cls == "double":
        results.append(f"round(1000 * (sin({x}) + exp(-abs({x})) .* cos({names[0]}) + log(abs({x}) + 2)))")
    # `show` asks whether a value is real, which makes the compiler allow for complex roots and logarithms.
    return [*lines, scope.show(scope.one_of(*results), scope.one_of("show", "show_real", "show_real"))]


def parallel(scope: Scope) -> list[str]:
    """A loop that is marked as parallel, with a sliced result and a reduction."""
    # A marked loop that is known to run at most once may be refused as dependent.
    (rows, columns), (y, total, j) = scope.grid(2), map(scope.fresh, ("y", "total", "j"))
    if scope.depth > 0:
        return filling(scope)
    length = scope.one_of(ONE, rows)
    with scope.nested(Counter(j, 1, columns.value)):
        scope.places = [place for place in scope.places if place.text.isalnum()]
        private, first = define(scope, "double", (length, ONE))
        column, term = expression(scope, "double", (length, ONE), 1), expression(scope, "double", SCALAR, 0)
    kind, update = scope.one_of(("+", f"{total} + {term}"), ("max", f"max({total}, real({term}))"))
    body = [first, f"{y}(:, {j}) = {bounded(scope, f'{private} + {column}')};", f"{total} = {update};", "end"]
    opening = scope.one_of(
        [f"parfor {j} = 1:{columns}"], [f"%acc parallel loop reduce({total}:{kind})", f"for {j} = 1:{columns}"]
    )
    # A kernel cannot use cells.
    body = [line.replace("through_cell", "first_from_last") for line in body]
    scope.places.append(Place(y, "double", (length, columns)))
    closing = ["%acc end"] * (len(opening) - 1)
    return [f"{y} = zeros({length}, {columns});", f"{total} = 0;", *opening, *body, *closing, scope.show(total)]


FORMS: list[Form] = [window, search, escape, stencil, stencil, triple_loop, elimination, filling, recurrence]
FORMS += [histogram, tallies, counting, pixels, few, fractions, parallel, selection]
