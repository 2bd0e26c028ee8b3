"""Random programs. Each is a list of lines: a function that prints values, and the functions that it calls."""

from __future__ import annotations

import random
from collections.abc import Sequence

import calls
import containers
import guesswork
import idioms
import long_idioms
import reshaping
import rows
import statements
from model import COMPLEX, FLOATS, INTEGERS, SUFFIX, Extent, Scope

FORMS = [*statements.FORMS, *calls.FORMS, *containers.FORMS, *reshaping.FORMS, *guesswork.FORMS, *idioms.FORMS]
FORMS += [*long_idioms.FORMS, *rows.FORMS]
LENGTHS = (0, 1, 2, 3, 3, 4, 5, 6, 9, 17, 35, 70, 101)


def sizes(scope: Scope) -> list[str]:
    """Three variables, of which the last is small. A long first one makes loops start their threads."""
    lengths = [scope.one_of(*LENGTHS), scope.one_of(*LENGTHS)] if scope.happens(0.93) else [4099, 2]
    lines = []
    for name, length in zip("mnp", [*lengths, scope.one_of(0, 1, 2, 2, 3)]):
        scope.extents.append(Extent(name, 0, length))
        lines.append(f"{name} = {scope.one_of(length, length, f'hidden({length})', f'measured({length})')};")
    return lines


def program(seed: int, only: Sequence[str] = ()) -> list[str]:
    """`only` names the kinds of compound statement to draw from."""
    chance = random.Random(seed)
    # What a complex NaN gives is not the same everywhere.
    has_nan = chance.random() < 0.2
    others = [*FLOATS, "logical", "char", *INTEGERS, *(() if has_nan else COMPLEX * 2)]
    forms = [form for form in FORMS if form.__name__ in only] or chance.sample(FORMS, 4)
    scope = Scope(chance, ["double"] * 3 + chance.sample(others, 2), forms, has_nan)
    lines = sizes(scope)
    for _ in range(3):
        lines += statements.definition(scope)
    for _ in range(chance.randint(2, 4)):
        lines += statements.statement(scope)
    # What is not printed need not be stored, or even computed.
    lines += [scope.show(place.text) for place in scope.places if scope.happens(0.85)]
    return [f"function p{SUFFIX}", *lines, "end", *scope.functions]
