"""The text that names methods or measures with their parameters: `isomap:k=6..20,tsne:perplexity=10/30`."""

import math
from dataclasses import dataclass
from decimal import Decimal, InvalidOperation
from itertools import islice

from veridim.errors import InputError

MOST_SETTINGS = 10_000

Values = dict[str, list[float | str]]


@dataclass(frozen=True)
class Grammar:
    """Commas separate names, colons parameters, and slashes values. `a..b` and `a..b..step` are ranges."""

    kind: str
    example: str
    words: bool = False
    """Whether a value may be a word, or `inf`."""

    def parse(self, text: str) -> list[tuple[str, Values]]:
        entries, total = [], 0
        for part in filter(None, map(str.strip, text.split(","))):
            entries.append(self._entry(part))
            total += math.prod(map(len, entries[-1][1].values()))
            if total > MOST_SETTINGS:
                raise InputError(f"The {self.kind}s come to more than {MOST_SETTINGS:,} settings in all.")
        return entries

    def _entry(self, text: str) -> tuple[str, Values]:
        head, *assignments = (part.strip() for part in text.split(":"))
        if not head[:1].isalpha() or "=" in head:
            raise InputError(
                f"{text!r} is not a {self.kind}. Commas separate {self.kind}s, colons parameters and slashes "
                f"values, as in {self.example}"
            )
        parameters: Values = {}
        for assignment in assignments:
            name, equals, values = (part.strip() for part in assignment.partition("="))
            if not (name and equals and values):
                raise InputError(f"Write {assignment!r} in {text!r} as name=value, as in {self.example}")
            if name in parameters:
                raise InputError(f"{text!r} sets {name} twice. Separate its values with slashes.")
            listed = (value for part in values.split("/") for value in self._values(name, part.strip()))
            parameters[name] = list(islice(listed, MOST_SETTINGS + 1))
            if math.prod(map(len, parameters.values())) > MOST_SETTINGS:
                raise InputError(f"{text!r} has more than {MOST_SETTINGS:,} settings.")
        return head, parameters

    def _values(self, name: str, text: str) -> list[float | str]:
        if self.words and text.isidentifier():
            return [math.inf if text == "inf" else text]
        try:
            numbers = [Decimal(part) for part in text.split("..")]  # Decimal steps of 0.1 land on the end.
        except InvalidOperation:
            numbers = []
        finite = all(number.is_finite() and math.isfinite(number) for number in numbers)
        if not 1 <= len(numbers) <= 3 or "..." in text or not finite:
            raise InputError(f"{name}={text} is not a number, or a range such as 6..20 or 10..50..5.")
        if len(numbers) > 1:
            first, last, step = [*numbers, Decimal(1)][:3]
            if step <= 0 or last < first or last - first > step * MOST_SETTINGS:
                raise InputError(f"The range {name}={text} must rise, in at most {MOST_SETTINGS:,} steps.")
            numbers = [first + index * step for index in range(int((last - first) / step) + 1)]
        return [int(number) if number == int(number) else float(number) for number in numbers]
