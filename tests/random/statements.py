"""Random programs. Each is a list of lines, whose last ones print its variables."""

from __future__ import annotations

import random

from expressions import bounded, expression, part, position
from model import CLASSES, ONE, SCALAR, Counter, Extent, Place, Scope, count

SUPPORT = """
function n = hidden(n)
if rand > 2
    n = n + 1;
end
end

function x = first_from_last(x)
if isempty(x)
    return;
end
x(1) = x(end);
end

function y = through_cell(x)
c = {};
for k = 1:hidden(2)
    c{k} = x;
end
y = c{end};
end

function show(x)
v = double(x(:));
v(isnan(v)) = 77;
fprintf('%s%s: %d\\n', class(x), sprintf(' %d', size(x)), sum(mod(v, 1021) .* mod((1:numel(v))', 31)));
end
"""

# Of nested loops, since Octave runs them too.
MOST_ITERATIONS = 3000


def program(seed: int) -> list[str]:
    chance = random.Random(seed)
    scope, lines = Scope(chance, []), []
    for name in "mn":
        value = chance.choice([0, 1, 2, 3, 3, 4, 5, 6, 9, 17, 35, 70, 150])
        scope.extents.append(Extent(name, 0, value))
        lines.append(f"{name} = {f'hidden({value})' if scope.happens(0.6) else value};")
    for _ in range(3):
        lines += definition(scope)
    for _ in range(chance.randint(3, 7)):
        lines += statement(scope)
    return lines + [f"show({place.text});" for place in scope.places if scope.happens(0.7)]


def value(scope: Scope, place: Place) -> str:
    return expression(scope, place.cls, place.shape, scope.chance.choice([0, 1, 1, 2, 2, 3]))


def block(scope: Scope, most: int) -> list[str]:
    known = len(scope.places)
    lines = [line for _ in range(scope.chance.randint(1, most)) for line in statement(scope)]
    del scope.places[known:]
    return lines


def statement(scope: Scope) -> list[str]:
    forms = [definition, assignment, store, store, store, accumulation, masked, exchange]
    if len(scope.counters) < 3:
        forms += [loop, loop, nest, branch, growth, repetition, window, search][: (8, 4, 2)[len(scope.counters)]]
    return scope.chance.choice(forms)(scope)


def definition(scope: Scope) -> list[str]:
    text = scope.fresh("v") + scope.chance.choice(["", "", "", "", "", ".f", "{2}", "(2).f"])
    if scope.places and scope.happens(0.15):
        original = scope.chance.choice(scope.places)
        place, source = Place(text, original.cls, original.shape), original.text
    else:
        place = Place(text, scope.chance.choice(CLASSES), scope.shape())
        source = value(scope, place)
    scope.places.append(place)
    return [f"{text} = {source};"]


def assignment(scope: Scope) -> list[str]:
    place = scope.chance.choice(scope.places)
    return [f"{place.text} = {value(scope, place)};"]


def store(scope: Scope) -> list[str]:
    place = scope.chance.choice(scope.places)
    shape = tuple(
        ONE if scope.happens(0.3 + 0.25 * len(scope.counters)) else extent + -scope.chance.choice([0, 0, 1, 2])
        for extent in place.shape[:2]
    )
    subscripts = part(scope, place.shape, shape) if count(place.shape) > 0 else None
    if subscripts is None or any(extent.value < 1 for extent in shape):
        return assignment(scope)
    source = Place("", place.cls, SCALAR if scope.happens(0.1) else shape)
    return [f"{place.text}{subscripts} = {value(scope, source)};"]


def accumulation(scope: Scope) -> list[str]:
    place = scope.chance.choice(scope.places)
    if place.cls != "double" or count(place.shape) == 0:
        return store(scope)
    target = place.text + ("" if place.shape == SCALAR else f"({', '.join(position(scope, e) for e in place.shape)})")
    term = expression(scope, "double", SCALAR, 1)
    return [f"{target} = {scope.chance.choice([bounded(scope, f'{target} + {term}'), f'max({target}, {term})'])};"]


def masked(scope: Scope) -> list[str]:
    place = scope.chance.choice(scope.places)
    mask = expression(scope, "logical", place.shape, 1)
    if scope.happens(0.5):
        return [f"{place.text}({mask}) = {value(scope, Place('', place.cls, SCALAR))};"]
    name, other = scope.fresh("mask"), scope.fresh("other")
    return [f"{name} = {mask}; {other} = {value(scope, place)}; {place.text}({name}) = {other}({name});"]


def exchange(scope: Scope) -> list[str]:
    a = scope.chance.choice(scope.places)
    b = scope.chance.choice([place for place in scope.places if (place.cls, place.shape) == (a.cls, a.shape)])
    old = scope.fresh("old")
    return [f"{old} = {a.text}; {a.text} = {value(scope, b)}; {b.text} = {old};"]


def condition(scope: Scope) -> str:
    return expression(scope, "logical", SCALAR, 1)


def branch(scope: Scope) -> list[str]:
    lines = [f"if {condition(scope)}", *block(scope, 2)]
    if scope.happens(0.5):
        lines += ["else", *block(scope, 2)]
    return [*lines, "end"]


def counter(scope: Scope, extent: Extent) -> str:
    """Opens a loop along an extent, or a short one if that would be too much work."""
    name, margin = scope.fresh("i"), scope.chance.choice([0, 0, 1])
    work = extent.value
    for outer in scope.counters:
        work *= max(outer.most, 1)
    last = extent + -margin if work <= MOST_ITERATIONS else ONE + 2
    scope.counters.append(Counter(name, 1 + margin, last.value))
    return f"for {name} = {scope.chance.choice([f'{1 + margin}:{last}'] * 4 + [f'{last}:-1:{1 + margin}'])}"


def loop(scope: Scope) -> list[str]:
    lines = [counter(scope, scope.chance.choice([*scope.extents, ONE + 3]))]
    if scope.happens(0.15):
        lines.append(f"if {condition(scope)}, {scope.chance.choice(['break', 'continue'])}; end")
    lines += block(scope, 3)
    scope.counters.pop()
    return [*lines, "end"]


def nest(scope: Scope) -> list[str]:
    """A loop over each element of a matrix, which may also sum them."""
    place = scope.chance.choice(scope.places)
    if count(place.shape) == 0:
        return loop(scope)
    total, known = scope.fresh("total"), len(scope.counters)
    axes = scope.chance.sample(place.shape[:2], 2)
    lines = [f"{total} = 0;", *(counter(scope, extent) for extent in axes if extent != ONE)]
    element = f"{place.text}({', '.join(position(scope, extent) for extent in place.shape)})"
    lines.append(f"{element} = {expression(scope, place.cls, SCALAR, 2)};")
    if scope.happens(0.5):
        lines.append(f"{total} = {total} + {expression(scope, 'double', SCALAR, 1)};")
    lines += ["end"] * (len(scope.counters) - known)
    del scope.counters[known:]
    scope.places.append(Place(total, "double", SCALAR))
    return [*lines, f"{total} = mod({total}, 43);"]


def window(scope: Scope) -> list[str]:
    """A filter down the columns, with one of the usual treatments of the border."""
    source, result, i, j, k = (scope.fresh(stem) for stem in ("source", "filtered", "i", "j", "k"))
    choose, (rows, columns) = scope.chance.choice, (scope.chance.choice(scope.extents) for _ in range(2))
    if rows.value * columns.value > MOST_ITERATIONS // 4:
        columns = ONE + 2
    at = f"{i} {choose('+-')} {k}"
    test, subscript = choose(
        [(f"{at} >= 1 && {at} <= {rows}", at), (f"~({at} < 1 || {at} > {rows})", at)]
        + [("true", f"min(max({at}, 1), {rows})"), ("true", f"mod({at} - 1, {rows}) + 1")]
    )
    offsets = choose(["-hidden(2):hidden(1)", "0:hidden(5)", "-6:6", "hidden(3):-1:-2", "1:hidden(0)"])
    lines = [f"{source} = {expression(scope, 'double', (rows, columns), 1)};", f"{result} = zeros({rows}, {columns});"]
    lines += [f"for {j} = 1:{columns}", f"for {i} = 1:{rows}", f"for {k} = {offsets}"]
    lines += [f"if {test}, {result}({i}, {j}) = {result}({i}, {j}) + {k} * {source}({subscript}, {j}); end"]
    return [*lines, "end", "end", "end", f"show({result});"]


def search(scope: Scope) -> list[str]:
    """An iteration for each element, which stops when it escapes."""
    source, result, i, k, x = (scope.fresh(stem) for stem in ("source", "found", "i", "k", "x"))
    choose, length = scope.chance.choice, scope.chance.choice(scope.extents)
    limit, step = choose(["hidden(11)", "20", "hidden(0)", "3"]), f"{x} = {choose(['1.5', '-1.25', '1'])} * {x} + 1;"
    escapes, found = choose([f"abs({x}) > 90", f"{x} > 5 * {k}", f"{x} < 0 && {k} > 2"]), choose([k, f"floor({x})"])
    stopping = [f"for {k} = 1:{limit}", step, f"if {escapes}, {result}({i}) = {found}; break; end", "end"]
    noting = [f"for {k} = 1:{limit}", f"if {escapes}, break; end", step, f"{result}({i}) = {found};", "end"]
    counting = [f"{k} = 0;", f"while {k} < {limit} && ~({escapes})", f"{step} {k} = {k} + 1;", "end", f"{result}({i}) = {found};"]
    lines = [f"{source} = {expression(scope, 'double', (length, ONE), 1)};", f"{result} = -ones({length}, 1);"]
    lines += [f"for {i} = 1:{length}", f"{x} = {source}({i});", *choose([stopping, noting, counting]), "end"]
    return [*lines, f"show({result});"]


def growth(scope: Scope) -> list[str]:
    name = scope.fresh("grown")
    lines = [f"{name} = [];", counter(scope, scope.chance.choice(scope.extents))]
    item = expression(scope, "double", SCALAR, 1)
    step = scope.chance.choice([f"{name}(end + 1) = {item};", f"{name} = [{name}; {item}];", f"{name} = [{item}, {name}];"])
    lines.append(f"if {condition(scope)}, {step} end" if scope.happens(0.5) else step)
    scope.counters.pop()
    return [*lines, "end", f"if numel({name}) > 2, {name}(2) = []; end", f"show({name});"]


def repetition(scope: Scope) -> list[str]:
    name = scope.fresh("step")
    scope.counters.append(Counter(name, 1, 3))
    lines = [f"{name} = 0;", f"while {name} < 3", f"{name} = {name} + 1;", *block(scope, 3), "end"]
    scope.counters.pop()
    return lines
