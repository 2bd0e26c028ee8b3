"""Idioms that the optimiser rewrites only if their arrays are long, or might be."""

from __future__ import annotations

import functools

from idioms import arrays, filling, loops, mostly, time_loop
from model import ONE, Extent, Form, Scope, fixed


def length(scope: Scope, least: int) -> tuple[Extent, str]:
    """A new size and its assignment."""
    name, value = scope.fresh("long"), least + scope.chance.randrange(least // 16 + 9)
    return Extent(name, 0, value), f"{name} = {scope.one_of(value, f'hidden({value})', f'measured({value})')};"


def outside_loops(form: Form) -> Form:
    """Octave would take too long over many runs of it."""
    return functools.wraps(form)(lambda scope: form(scope) if scope.work == 1 else filling(scope))


@outside_loops
def best(scope: Scope) -> list[str]:
    """A search for the greatest or least element and its place."""
    (n, sizing), (i, top, at) = length(scope, 260), map(scope.fresh, ("i", "best", "at"))
    (x,), lines = arrays(scope, (n, ONE), 1, scope.one_of("double", "double", "single", "int16"))
    trend = scope.one_of("0", f"floor((1:{n})' / 50)", f"mod((1:{n})' .^ 2, 211)")
    lines.append(f"{x} = {x} + {trend};")
    item, test = scope.one_of(f"{x}({i})", f"abs({x}({i}) - 9)"), scope.one_of(">", "<", ">=", "<=")
    extra = mostly(scope, "", f" && mod({i}, 3) > 0", f" || {i} == 99", f" + mod({at}, 2)")
    start = scope.one_of(f"{x}(1)", f"{x}(end) * 0")
    taking = f"{top} = {mostly(scope, item, f'{item} - 1')}; {at} = {mostly(scope, i, f'{at} + 1')};"
    search = [f"{top} = {start};", f"{at} = 0;", f"for {i} = {mostly(scope, f'2:{n}', f'{n}:-1:1')}"]
    search += [f"if {item} {test} {top}{extra}, {taking} end", "end"]
    whole = [f"[{top}, {at}] = {scope.one_of('max', 'min')}({scope.one_of(x, f'abs({x}(2:end) - 9)')});"]
    return [sizing, *lines, *scope.one_of(search, search, whole), scope.show(top), scope.show(at)]


@outside_loops
def wide_stencil(scope: Scope) -> list[str]:
    (rows, first), (columns, second) = (length(scope, n) for n in scope.one_of((1030, 3), (530, 130), (40, 1700)))
    return [first, second, *time_loop(scope, (rows, columns), False, scope.one_of(3, 4, 9, 17))]


@outside_loops
def image(scope: Scope) -> list[str]:
    """Small whole numbers, which may or may not saturate."""
    n, sizing = length(scope, scope.one_of(4100, 4100, 65540))
    (a, b), lines = arrays(scope, (n, ONE), 2, "uint8")
    lines.append(f"{a} = {a} * {scope.one_of(7, 10)};")
    wide, factor = scope.one_of("int16", "uint16", "int32", "int8", "single"), scope.one_of(2, 5, 128, 129, 300, -3)
    x, y = f"{wide}({a})", f"{wide}({b})"
    result = scope.one_of(
        f"{x} * {factor} - {y}",
        f"uint8(({x} + {y} * {factor}) / {scope.one_of(2, 3, 4)})",
        f"uint8(abs({x} - {y}) + {factor})",
        f"{x} .* {x} - {y} * {factor}",
        f"uint8(single({a}) * {scope.one_of(0.3, 1.7)} - single({b}))",
        f"uint8(single({a}) * {scope.one_of(0.3, 1.7)} - single({b}))",
        f"{scope.one_of('sum', 'nnz')}({a} > {b} * 3)",
        f"sum(double({a}) .* double({b}) * {factor})",
        f"uint8(single({a}(1:4:end - 3)) / 2 + single({a}(2:4:end - 2)) / 4 + single({a}(3:4:end - 1)) - single({a}(4:4:end)))",
    )
    return [sizing, *lines, scope.show(result)]


@outside_loops
def pivoting(scope: Scope) -> list[str]:
    """Each step reads a row or a column that it also assigns."""
    (n, sizing), (i, j, k) = length(scope, 33), map(scope.fresh, "ijk")
    (d,), lines = arrays(scope, (n, n), 1)
    pivot = mostly(scope, k, f"{k} + 1", "1", f"max({j} - 1, 1)")
    body = scope.one_of(
        loops(
            scope,
            [f"{i} = 1:{n}", f"{j} = 1:{n}"],
            [f"{d}({i}, {j}) = min({d}({i}, {j}), {d}({i}, {pivot}) + {d}({k}, {j}));"],
        ),
        [f"for {j} = 1:{n}", f"{d}(:, {j}) = mod({d}(:, {j}) - {d}({k}, {j}) * {d}(:, {pivot}), 31);", "end"],
        [f"for {j} = 2:{n}", f"if {j} ~= {k}, {d}({j}, :) = mod({d}({j}, :) + {d}({pivot}, :), 31); end", "end"],
    )
    return [
        sizing,
        *lines,
        f"for {k} = {scope.one_of('1:2', f'7:20:{n} - 1', f'{n} - 2:{n} - 1')}",
        *body,
        "end",
        scope.show(d),
    ]


@outside_loops
def scratch(scope: Scope) -> list[str]:
    """An array that each iteration fills before it reads it, or nearly so."""
    (n, sizing), (t, y, i, j) = length(scope, 40), map(scope.fresh, "tyij")
    rows = scope.one_of(fixed(3), fixed(12), scope.extents[-1] + 9)
    (a,), lines = arrays(scope, (rows, n), 1)
    store = f"{t}({i}) = {a}({i}, {j}) + {mostly(scope, j, f'{t}(max({i} - 1, 1))', f'{t}(end)')};"
    filled = mostly(scope, f"1:{rows}", f"2:{rows}", f"1:mod({j}, {rows}) + 1", f"1:2:{rows}")
    body = [f"for {i} = {filled}", mostly(scope, store, f"if {a}({i}, {j}) > 0, {store} end"), "end"]
    body = mostly(scope, "", f"{t}(1) = {j};", f"{t}(:) = 1;").splitlines() + body
    use = scope.one_of(f"sum({t})", f"{t}(1) - {t}(end)", f"{t}(mod({j}, {rows}) + 1)", f"max({t}(2:end))")
    lines += [
        f"{t} = zeros({rows}, 1);",
        f"{y} = zeros(1, {n});",
        f"for {j} = 1:{n}",
        *body,
        f"{y}({j}) = {use};",
        "end",
    ]
    return [sizing, *lines, *map(scope.show, [y, t][: scope.one_of(1, 1, 1, 2)])]


@outside_loops
def red_and_black(scope: Scope) -> list[str]:
    """A sweep over the squares of one colour that reads those of the other, or nearly so."""
    (rows, first), (columns, second) = length(scope, scope.one_of(5, 40)), length(scope, 12)
    (u,), lines = arrays(scope, (rows, columns), 1)
    i, j, c = map(scope.fresh, "ijc")
    near = mostly(scope, f"{i}, {j} - 1", f"{i} - 1, {j} - 1", f"{i}, max({j} - 2, 1)", f"1, {j} - 1")
    update = f"{u}({i}, {j}) = mod({u}({i}, {j}) + {u}({i} - 1, {j}) + 2 * {u}({near}) + {u}({i}, {j} + 1), 41);"
    period, along = mostly(scope, "2", "3", "4"), mostly(scope, j, f"2 * {j}", f"floor({j} / 2)")
    colour = f"{scope.one_of('mod', 'rem')}({i} + {along}{scope.one_of('', ' - 9')}, {period})"
    test = scope.one_of(f"{colour} == {c}", f"{colour} ~= {c}", colour, f"{colour} ~= 1", f"{colour} == 0 || {i} == 3")
    tested = scope.one_of([f"if {test}, {update} end"], [f"if {test}, continue; end", update])
    stepped = f"for {i} = 2 + mod({along} + {c}, {period}):{mostly(scope, '2', '1', '3')}:{rows} - 1"
    sweep = scope.one_of(
        loops(scope, [f"{i} = 2:{rows} - 1", f"{j} = 2:{columns} - 1"], tested),
        [f"for {j} = 2:{columns} - 1", stepped, update, "end", "end"],
    )
    return [first, second, *lines, f"for {c} = 0:1", *sweep, "end", scope.show(u)]


FORMS: list[Form] = [best, wide_stencil, image, pivoting, scratch, red_and_black]
