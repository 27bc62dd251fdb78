"""How a reading is named, and how a set of readings is summed up in a few choices."""

from collections.abc import Collection, Iterator
from functools import reduce
from itertools import combinations, product
from typing import Any

from .. import Rules
from .._support import HOUSE_RULES, OPEN_POINTS, Catalogue, Phrase, one_line
from .reading import Reading, as_reading, function_names, overridden

_words = Catalogue("jantrick._reading")
_DEFAULT_RULES = Rules()


def point_name(point: str) -> Phrase:
    """An open point or a house rule, given by its field in `Rules`."""
    return _words.phrase(f"point.{point}")


def value_name(value: str | int) -> Phrase:
    """The value of such a field."""
    if isinstance(value, str | bool):
        return _words.phrase(f"value.{str(value).lower()}")
    return _words.phrase("value.points", points=value)


def choices_name(choices: dict[str, Any]) -> Phrase:
    """Values for some fields, such as "break_on=void, tie=last"."""
    return _listed([_choice(point, value_name(value)) for point, value in choices.items()])


def reading_name(reading: Rules | Reading) -> Phrase:
    """What sets a reading apart from the default: its choices, house rules and own functions.

    A field that one of its functions overrides isn't in force, and so is left out.
    """
    reading = as_reading(reading)
    values = {point: getattr(reading.rules, point) for point in (*OPEN_POINTS, *HOUSE_RULES)}
    choices = [
        _choice(point, value_name(value))
        for point, value in values.items()
        if value != getattr(_DEFAULT_RULES, point) and point not in overridden(reading)
    ]
    choices += [_choice(role, one_line(name)) for role, name in function_names(reading).items()]
    return _listed(choices) if choices else _words.phrase("reading.default")


def _choice(point: str, value: Phrase | str) -> Phrase:
    return _words.phrase("reading.choice", point=point_name(point), value=value)


def _listed(choices: list[Phrase]) -> Phrase:
    def joined(first: Phrase, second: Phrase) -> Phrase:
        return _words.phrase("reading.and", first=first, second=second)

    return _words.phrase("reading.chosen", choices=reduce(joined, choices))


def smallest_choices(some: Collection[Rules]) -> list[dict[str, Any]]:
    """Each smallest choice of values for open points that leaves only readings among these.

    A reading is among them exactly if it has one of the choices. For all 36, that is `{}`.
    """
    inside = [choices_of(rules) for rules in some]
    outside = [each for each in map(choices_of, _DEFAULT_RULES.readings()) if each not in inside]
    found: list[dict[str, Any]] = []
    for chosen in _every_choice():
        leaves_another = any(chosen.items() <= each.items() for each in outside)
        if not leaves_another and not any(each.items() <= chosen.items() for each in found):
            found.append(chosen)
    return found


def choices_of(rules: Rules) -> dict[str, str]:
    """The reading of each open point."""
    return {point: getattr(rules, point) for point in OPEN_POINTS}


def _every_choice() -> Iterator[dict[str, Any]]:
    """Every way to give values to some of the open points, the fewest first."""
    for count in range(len(OPEN_POINTS) + 1):
        for points in combinations(OPEN_POINTS, count):
            for values in product(*[OPEN_POINTS[point] for point in points]):
                yield dict(zip(points, values, strict=True))
