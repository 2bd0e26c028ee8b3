"""What the generator knows about the program that it is writing."""

from __future__ import annotations

import random
from dataclasses import dataclass, field

INTEGERS = ("int8", "uint8", "int16", "uint16", "int32")
CLASSES = ("double",) * 7 + ("single", "logical") + INTEGERS

# Variables hold whole numbers up to this size, so that sums are exact in any order, even in single.
LIMIT = 50


@dataclass(frozen=True)
class Extent:
    """`base + offset`, where the base is a variable or a loop's counter, or nothing."""

    base: str
    offset: int
    value: int

    def __str__(self) -> str:
        if not self.base:
            return str(self.offset)
        return f"({self.base}{self.offset:+d})" if self.offset else self.base

    def __add__(self, change: int) -> Extent:
        return Extent(self.base, self.offset + change, self.value + change)


ONE = Extent("", 1, 1)
Shape = tuple[Extent, ...]
SCALAR: Shape = (ONE, ONE)


def count(shape: Shape) -> int:
    total = 1
    for extent in shape:
        total *= extent.value
    return total


def listed(items: tuple[object, ...]) -> str:
    return ", ".join(map(str, items))


@dataclass(frozen=True)
class Place:
    """A variable, a field or the contents of a cell."""

    text: str
    cls: str
    shape: Shape


@dataclass(frozen=True)
class Counter:
    """A loop variable that stays between these values."""

    name: str
    least: int
    most: int


@dataclass
class Scope:
    chance: random.Random
    extents: list[Extent]
    places: list[Place] = field(default_factory=list)
    counters: list[Counter] = field(default_factory=list)
    names: int = 0

    def happens(self, probability: float) -> bool:
        return self.chance.random() < probability

    def fresh(self, prefix: str) -> str:
        self.names += 1
        return f"{prefix}{self.names}"

    def shape(self) -> Shape:
        a, b = self.chance.choice(self.extents), self.chance.choice(self.extents)
        return self.chance.choice([SCALAR, SCALAR, (a, ONE), (ONE, a), (a, b), (a, b), (a, a), (a, b, ONE + 1)])
