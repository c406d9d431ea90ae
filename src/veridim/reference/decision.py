"""Which reference each picture is scored against."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import NamedTuple

from veridim.arrays import Bools, Floats
from veridim.errors import InputError
from veridim.io.table import Table, title
from veridim.reference.candidates import Candidates, Choice
from veridim.reference.check import Check
from veridim.reference.fit import CLEARLY, SOMEWHAT
from veridim.reference.recipe import Recipe
from veridim.reference.tables import are_its_columns, is_unrelated
from veridim.text.wording import listing

ALIKE = 0.5  # References that share this much of their neighbours give much the same verdict.
FITS_BEST = "{} matched no other candidate clearly better"


class Group(NamedTuple):
    recipe: Recipe
    why: str
    pictures: list[str]


class _Wish(NamedTuple):
    """The references that would do for a picture, and why."""

    recipes: list[Recipe]
    why: str
    must_agree: bool = False
    """Whether to stop if they differ much, since nothing but the fit speaks for them."""
    gains: Mapping[Recipe, float] = {}


def _of_tsne(check: Check, picture: Bools, record: Choice) -> _Wish:
    """Scanpy does not record a t-SNE's `n_pcs`, which is often that of a neighbour graph."""
    own = record.recipe
    cuts = [
        each for each in check.recipes if each.n_pcs and replace(each, n_pcs=None, metric=own.metric) == own
    ]
    # On a thin sample, fewer components would nearly always fit better.
    for cut in cuts if 4 * len(check.sample.rows) >= len(check.table) else []:
        cut = replace(cut, metric=own.metric)
        if check.fit(picture, cut).gain >= check.fit(picture, own).gain:
            why = (
                f"{record.why}, though not its n_pcs, and {cut.n_pcs} components fit at least as well as all"
            )
            return _Wish([cut], why)
    return _Wish([own], record.why)


def _wish(check: Check, picture: Bools, default: Choice, record: Choice | None) -> _Wish:
    start = (record or default).recipe
    fits = {recipe: check.fair_fit(picture, recipe) for recipe in check.recipes}
    best = max(fits.values(), key=lambda fit: fit.gain)
    tied = [each for each, fit in fits.items() if not best.beats(fit, SOMEWHAT if each.part else 1)]
    # Leaving out dimensions flatters any picture, and standardising does not.
    margins = {each: 1 if replace(each, scale=None) == start else CLEARLY for each in tied}
    if any(fits[each].beats(fits[start], margins[each]) for each in tied):
        better = [each for each in tied if fits[each].gain > margins[each] * fits[start].gain]
        whose = ", which the file records" if record else ""
        why = f"{{}} matched it clearly better than {start.label()}{whose}"
        return _Wish(better, why, must_agree=True, gains={each: fits[each].gain for each in better})
    return _Wish([start], record.why) if record else _Wish([start, *tied], FITS_BEST)


def _refuse_if_ambiguous(check: Check, picture: str, chosen: Recipe, rivals: list[Recipe]) -> None:
    unlike = [each for each in rivals if check.fit(check.neighbors(chosen), each).kept.mean() < ALIKE]
    # More components of the same part are its rival only through `fair_fit`.
    if unlike := [each for each in unlike if replace(each, n_pcs=chosen.n_pcs) != chosen]:
        choices = "; or ".join(f"{each.label()}, with {each.options()}" for each in [chosen, *unlike])
        raise InputError(
            f"It is ambiguous what {picture} was made from: it fits several references in "
            f"{title(check.table)} about equally well. Name one: {choices}."
        )


def _merit(recipe: Recipe, wishes: list[_Wish], codes: set[str]) -> tuple[float, ...]:
    """Of those that serve as many pictures, the one with the fewest edits; and then the best fit.

    To leave out one of `codes` is as likely as to keep it, and so is no edit.
    """
    gain = sum(wish.gains.get(recipe, 0) for wish in wishes if recipe.without or recipe.scale)
    return len(wishes), -len(set(recipe.without) - codes) - bool(recipe.scale), gain


def _fewest_groups(wishes: dict[str, _Wish], check: Check, default: Choice) -> list[Group]:
    """Pictures compete only within a group, so each goes where most others can."""
    groups, order = [], list(dict.fromkeys([*check.recipes, *(wish.recipes[0] for wish in wishes.values())]))
    doubted = {name for each in order for name in each.without}
    codes = {name for name in doubted if is_unrelated(check.table, name)}
    while wishes:
        served = {each: [name for name, wish in wishes.items() if each in wish.recipes] for each in order}
        chosen = max(order, key=lambda each: _merit(each, [wishes[name] for name in served[each]], codes))
        reasons: dict[str, list[str]] = {}
        for name in served[chosen]:
            reasons.setdefault(wishes[name].why, []).append(name)
            if wishes[name].must_agree:
                rivals = [each for each in order if served[each] == served[chosen] and each != chosen]
                _refuse_if_ambiguous(check, name, chosen, rivals)
        clauses = [why.replace("{}", listing(names), 1) for why, names in reasons.items()]
        if chosen == default.recipe and default.why and list(reasons) == [FITS_BEST]:
            clauses.insert(0, default.why)
        groups.append(Group(chosen, "; ".join(clauses), served[chosen]))
        wishes = {name: wish for name, wish in wishes.items() if name not in served[chosen]}
    return groups


def choose(
    candidates: Candidates,
    pictures: Mapping[str, Floats],
    stored: Mapping[str, str],
    whole: Callable[[Recipe], Table],
) -> list[Group]:
    """The references, each with its pictures. `stored` gives the key in `obsm` of those that have one."""
    if not pictures:
        return [Group(*candidates.without_pictures(), [])]
    default = candidates.default
    records = {name: record for name, key in stored.items() if (record := candidates.recorded(key))}
    recipes = [default.recipe, *candidates.others(), *(record.recipe for record in records.values())]
    recipes = list(dict.fromkeys(recipes))
    if len(recipes) == 1:
        return [
            Group(
                default.recipe,
                default.why or "nothing in the data suggests another reference",
                list(pictures),
            )
        ]
    check = Check(candidates.table, recipes, len(pictures), whole)
    wishes = {}
    for name, points in pictures.items():
        picture, record = check.picture(points), records.get(name)
        if record and candidates.is_certain(stored[name]):
            wishes[name] = _Wish([record.recipe], record.why)
        elif record and candidates.is_tsne(stored[name]):
            wishes[name] = _of_tsne(check, check.sample.neighbors(picture), record)
        elif check.table.parts is None and are_its_columns(points, check.table.values):
            wishes[name] = _Wish([candidates.named], "{} took columns from it as they are")
        elif not record and (exact := check.with_components(picture)):
            wishes[name] = _Wish(
                exact, "{} matched its principal components", must_agree=default.recipe not in exact
            )
        else:
            wishes[name] = _wish(check, check.sample.neighbors(picture), default, record)
    return _fewest_groups(wishes, check, default)
