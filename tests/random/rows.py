"""Statements that each keep to the rows of some narrow arrays, alone or in a time loop, and some that do not."""

from __future__ import annotations

from dataclasses import dataclass

from idioms import arrays, mostly
from long_idioms import length, outside_loops
from model import ONE, Extent, Form, Scope, Shape, fixed, listed


@dataclass
class Ensemble:
    """Arrays with `width` elements at each place of the long axes, and arrays with one."""

    scope: Scope
    long: Shape
    width: int
    # Where the short axis is among the others.
    axis: int
    wide: list[str]
    narrow: list[str]
    scalars: list[str]

    def shape(self, width: Extent) -> Shape:
        return (*self.long[: self.axis], width, *self.long[self.axis :])

    def subscripts(self, short: object, *long: str) -> str:
        others = long or (":",) * len(self.long)
        return listed([*others[: self.axis], short, *others[self.axis :]])

    def line(self) -> str:
        scope = self.scope
        part = f"{scope.one_of(*self.wide)}({self.subscripts(scope.chance.randint(1, self.width))})"
        reduced = scope.one_of("sum({}, {})", "max({}, [], {})").format(scope.one_of(*self.wide), self.axis + 1)
        return scope.one_of(part, part, reduced, scope.one_of(*self.narrow))

    def formula(self, first: str, second: str) -> str:
        scope = self.scope
        spoilt = (f"flip({second}, {1 + (self.axis == 0)})", f"{second}(1)")
        second = second if scope.happens(0.93) or not second.isalnum() else scope.one_of(*spoilt)
        return f"mod({first} {scope.one_of('+', '-', '.*')} {second} + {scope.one_of(*self.scalars)}, 23)"

    def statement(self) -> str:
        scope, k = self.scope, self.scope.chance.randint(1, self.width)
        target, other, line = scope.one_of(*self.wide), scope.one_of(*self.wide), self.line()
        pieces = [scope.one_of(self.formula(self.line(), self.line()), *self.narrow) for _ in range(self.width)]
        part, each = f"{target}({self.subscripts(k)})", f"{target}({self.subscripts('c')})"
        moving = f"{target}({self.subscripts(f'mod({self.scalars[-1]}, {self.width}) + 1')})"
        return scope.one_of(
            f"{target} = {self.formula(other, scope.one_of(line, *self.wide))};",
            f"{target} = cat({self.axis + 1}, {listed(pieces)});",
            f"{target} = cat({self.axis + 1}, {other}({self.subscripts('2:end')}), {line});",
            f"{target} = zeros(size({other})); {part} = {self.formula(line, self.line())};",
            f"{scope.one_of(part, moving, *self.narrow)} = {self.formula(line, self.line())};",
            f"for c = {scope.one_of(1, 2)}:{self.width}, {each} = {self.formula(each, line)} + c; end",
            f"if mod({self.scalars[-1]}, 2), {target} = {self.formula(target, other)}; else, {part} = 4; end",
            self.masked(target, other, k),
            self.looped(target, other, k),
        )

    def masked(self, target: str, other: str, k: int) -> str:
        scope = self.scope
        test = f"{self.line()} > {scope.one_of(-99, 3, 11, 99)}"
        if len(self.long) > 1:
            return f"{scope.one_of(*self.narrow)} = double({test});"
        mask = scope.one_of("hit", test)
        line, whole = self.subscripts(k, mask), self.subscripts(":", mask)
        single = scope.one_of(f"{other}({self.subscripts(1, mask)})", f"{scope.one_of(*self.narrow)}({mask})")
        return f"hit = {test}; " + scope.one_of(
            f"{target}({line}) = 2 - {single};",
            f"{target}({whole}) = {other}({whole}) - {scope.one_of(single, '1')};",
            f"{target}({scope.one_of(line, whole)}) = 7;",
        )

    def looped(self, target: str, other: str, k: int) -> str:
        scope, counters = self.scope, ["r", "q"][: len(self.long)]
        before = mostly(scope, "r", "max(r - 1, 1)", "1")
        own, read = self.subscripts(k, *counters), self.subscripts(1, before, *counters[1:])
        update = f"{target}({own}) = {self.formula(f'{target}({own})', f'{other}({read})')};"
        body = scope.one_of(update, f"if {other}({own}) > 5, {update} end")
        opening = [f"for {name} = {mostly(scope, '1', '2')}:{n}," for name, n in zip(counters, self.long)]
        return " ".join([*reversed(opening), body, *["end;"] * len(counters)])


@outside_loops
def ensemble(scope: Scope) -> list[str]:
    sized = [length(scope, least) for least in scope.one_of([17], [17], [17], [130], [17, 2], [0])]
    long, width = tuple(extent for extent, _ in sized), scope.one_of(2, 3, 3, 4)
    step, time = scope.fresh("step"), scope.fresh("time")
    group = Ensemble(scope, long, width, scope.one_of(0, len(long), len(long)), [], [], ["1", time])
    group.wide, first = arrays(scope, group.shape(fixed(width)), scope.one_of(1, 2, 3))
    group.narrow, second = arrays(scope, group.shape(ONE)[: max(2, len(long) + (group.axis == 0))], 2)
    count = scope.number(scope.one_of(0, 1, 3, 18))
    opening = scope.one_of([], [f"for {step} = 1:steps"], [f"for {step} = 1:steps"], [f"while {time} < steps"])
    group.scalars[1:1] = [f"floor(sqrt({time} + 2))", *([step] if opening and step in opening[0] else [])]
    body = [group.statement() for _ in range(scope.chance.randint(1, 4))]
    lines = [*(sizing for _, sizing in sized), *first, *second, f"steps = {count}; {time} = 0;"]
    lines += [*opening, *body, f"{time} = {time} + 1;", *["end"] * len(opening)]
    return [*lines, *(scope.show(name) for name in [*group.wide, *group.narrow, time] if scope.happens(0.7))]


FORMS: list[Form] = [ensemble]
