"""Random expressions of a given class and shape, on which Octave and MATLAB agree."""

from __future__ import annotations

from model import CLASSES, INTEGERS, LIMIT, ONE, SCALAR, Extent, Scope, Shape, count, listed


def expression(scope: Scope, cls: str, shape: Shape, depth: int) -> str:
    """Its values are within LIMIT, unless its class saturates."""
    if depth <= 0:
        return leaf(scope, cls, shape)
    form = scope.chance.choice([elementwise] * 5 + [rearranged] * 2 + [reduced, converted, product, called])
    return form(scope, cls, shape, depth - 1) or leaf(scope, cls, shape)


def bounded(scope: Scope, text: str) -> str:
    return scope.chance.choice(
        [f"mod({text}, 47)", f"rem({text}, 32)", f"(mod({text}, 64) - 20)", f"min(max({text}, -{LIMIT}), {LIMIT})"]
    )


def cast(text: str, source: str, cls: str) -> str:
    if source == cls:
        return text
    if cls == "logical":
        return f"({text} > 7)"
    return f"{cls}(mod(double({text}), 41))" if source in INTEGERS and cls not in INTEGERS else f"{cls}({text})"


def position(scope: Scope, extent: Extent) -> str:
    """A scalar subscript along an extent that is not zero."""
    options = [
        f"{counter.name}{shift:+d}" if shift else counter.name
        for counter in scope.counters
        for shift in (0, 0, 0, 0, 1, -1, 2)
        if counter.least + shift >= 1 and counter.most + shift <= extent.value
    ]
    if options and scope.happens(0.8):
        return scope.chance.choice(options)
    options = ["1", "end", str(scope.chance.randint(1, extent.value))]
    for counter in scope.counters:
        options += [f"mod({counter.name} * 3, {extent}) + 1", f"max(min({counter.name} + 1, {extent}), 1)"]
        if 1 <= counter.least and counter.most <= extent.value:
            options.append(f"{extent} + 1 - {counter.name}")
    return scope.chance.choice(options)


def span(scope: Scope, wanted: Extent, extent: Extent) -> str | None:
    """A subscript that selects `wanted` positions of `extent`."""
    spare = extent.value - wanted.value
    if spare < 0:
        return None
    if wanted == ONE:
        return position(scope, extent)
    if wanted == extent and scope.happens(0.7):
        return ":"
    shift = scope.chance.randint(0, min(spare, 2))
    options = [f"{1 + shift}:{wanted + shift}"] * 3 + [f"{wanted + shift}:-1:{1 + shift}", f"end - {wanted} + 1:end"]
    if wanted.value > 1:
        options += [f"[2:{wanted}, 1]", f"mod(2 * (1:{wanted}), {wanted}) + 1"]
    return scope.chance.choice(options)


def part(scope: Scope, whole: Shape, shape: Shape) -> str | None:
    """Subscripts, with their parentheses, that select this shape."""
    if len(shape) > len(whole):
        return None
    spans = [span(scope, wanted, extent) for wanted, extent in zip(shape + (ONE,), whole)]
    return None if None in spans else f"({listed(tuple(spans))})"


def leaf(scope: Scope, cls: str, shape: Shape) -> str:
    for place in scope.chance.sample(scope.places, len(scope.places)):
        if place.cls == cls or scope.happens(0.4):
            subscripts = "" if place.shape == shape and scope.happens(0.8) else part(scope, place.shape, shape)
            if subscripts is not None:
                return cast(place.text + subscripts, place.cls, cls)
    if shape == SCALAR:
        numbers = [str(scope.chance.randint(0, 9))] + [f"mod({counter.name}, 13)" for counter in scope.counters]
        return cast(scope.chance.choice(numbers), "double", cls)
    row = f"mod((1:{' * '.join(map(str, shape))}) * {scope.chance.randint(2, 30)}, 37) - 9"
    return cast(f"reshape({row}, {listed(shape)})", "double", cls)


def elementwise(scope: Scope, cls: str, shape: Shape, depth: int) -> str:
    choose = scope.chance.choice
    narrow = tuple(choose([extent, ONE]) for extent in shape)
    shapes = [shape, choose([shape, shape, SCALAR, narrow[:2] if narrow[2:] == (ONE,) else narrow])]
    scope.chance.shuffle(shapes)
    operands = choose(CLASSES) if cls == "logical" else cls
    a, b = (expression(scope, operands, each, depth) for each in shapes)
    whole = a if shapes[0] == shape else b
    if cls == "logical":
        operators = ["&", "|", "~="] if operands == "logical" else ["<", "<=", "==", "~=", ">"]
        return f"{choose(['', '', '~'])}({a} {choose(operators)} {b})"
    if cls in INTEGERS:
        scaled = f"({whole} * {choose(['3', '0.5', '-2', '1.5', '100'])})"
        exact = [f"({a} {operator} {b})" for operator in ("+", "-", ".*", "./")]
        return choose([*exact, scaled, f"({whole} / 4)", f"({whole} + 7)", f"max({a}, {b})", f"mod({whole}, 5)"])
    sums = [bounded(scope, f"{a} {operator} {b}") for operator in ("+", "+", "-", ".*")]
    rounded = f"{choose(['floor', 'round', 'fix', 'ceil'])}(({a} + {b}) / {choose([2, 4])})"
    return choose([*sums, rounded, rounded, f"{choose(['max', 'min'])}({a}, {b})", f"abs({whole})", f"(-{whole})"])


def rearranged(scope: Scope, cls: str, shape: Shape, depth: int) -> str | None:
    def inner(*extents: Extent) -> str:
        return expression(scope, cls, extents, depth)

    if len(shape) == 3:
        return f"cat(3, {inner(*shape[:2])}, {inner(*shape[:2])})" if shape[2].value == 2 else None
    rows, columns = shape
    kind = scope.chance.randrange(8)
    if kind == 0:
        return f"({inner(columns, rows)})'"
    if kind == 1:
        return f"reshape({inner(columns, rows)}, {rows}, {columns})"
    if kind == 2:
        return f"circshift({inner(*shape)}, {scope.chance.choice([1, -1, 3])}, {scope.chance.randint(1, 2)})"
    if kind == 3:
        return f"repmat({inner(rows, ONE)}, 1, {columns})"
    if kind == 4 and rows.value > 1:
        return f"[{inner(ONE, columns)}; {inner(rows + -1, columns)}]"
    if kind == 5 and columns.value > 1:
        return f"[{inner(rows, columns + -1)}, {inner(rows, ONE)}]"
    if kind == 6 and cls not in (*INTEGERS, "logical"):
        return bounded(scope, f"cumsum({inner(*shape)}, {scope.chance.randint(1, 2)})")
    return f"{scope.chance.choice(['fliplr', 'flipud', 'sort'])}({inner(*shape)})"


def reduced(scope: Scope, cls: str, shape: Shape, depth: int) -> str | None:
    axes = [axis for axis, extent in enumerate(shape) if extent == ONE]
    if not axes:
        return None
    axis, length = scope.chance.choice(axes), scope.chance.choice(scope.extents)
    source = shape[:axis] + (length,) + shape[axis + 1 :]
    if source[0].value == source[1].value == 0:
        return None  # Octave reduces [] as if no dimension were given.
    inner = expression(scope, cls, source, depth)
    if cls == "logical":
        return f"{scope.chance.choice(['any', 'all'])}({inner}, {axis + 1})"
    if count(source) > 0 and (cls in INTEGERS or scope.happens(0.4)):
        return f"{scope.chance.choice(['max', 'min'])}({inner}, [], {axis + 1})"
    return None if cls in INTEGERS else bounded(scope, f"sum({inner}, {axis + 1})")


def product(scope: Scope, cls: str, shape: Shape, depth: int) -> str | None:
    if cls not in ("double", "single") or len(shape) > 2:
        return None
    inner = scope.chance.choice(scope.extents)
    a, b = expression(scope, cls, (shape[0], inner), depth), expression(scope, cls, (inner, shape[1]), depth)
    return bounded(scope, f"{a} * {b}")


def converted(scope: Scope, cls: str, shape: Shape, depth: int) -> str:
    source = scope.chance.choice(CLASSES)
    return cast(expression(scope, source, shape, depth), source, cls)


def called(scope: Scope, cls: str, shape: Shape, depth: int) -> str:
    inner = expression(scope, cls, shape, depth)
    return scope.chance.choice([f"first_from_last({inner})", f"feval(@(x) x, {inner})", f"through_cell({inner})"])
