"""Measures by name, and the default set."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import fields, replace
from itertools import product

from veridim import measures as exported
from veridim.errors import InputError
from veridim.measures.base import Measure, NeighborMeasure
from veridim.text.grammar import Grammar, Values
from veridim.text.wording import suggest

UNBINNED_UP_TO_ROWS = 5_000

MEASURES: dict[str, type[Measure]] = {
    item.info.name: item
    for item in (getattr(exported, name) for name in exported.__all__)
    if isinstance(item, type) and issubclass(item, Measure) and hasattr(item, "info")
}

ZADU_IDS = {
    "tnc": "trustworthiness continuity",
    "mrre": "mrre_false mrre_missing",
    "nh": "neighborhood_hit",
    "ca_tnc": "ca_trustworthiness ca_continuity",
    "l_tnc": "label_trustworthiness label_continuity",
    "nd": "neighbor_dissimilarity",
    "dtm": "density_l1",
    "distance_to_measure": "density_l1",
    "kl_div": "kl_divergence",
    "dsc": "distance_consistency",
    "pr": "pearson_r",
    "srho": "spearman_rho",
    "ivm": "silhouette",
    "c_evm": "kmeans_arand",
    "snc": "steadiness cohesiveness",
    "topo": "topographic_product",
    "proc": "procrustes",
    "sn_stress": "scale_normalized_stress",
    "nm_stress": "non_metric_stress",
    "cadi": "class_angular_distortion_index",
    "gi": "gap_index",
}
GRAMMAR = Grammar("measure", "stress,trustworthiness:k=5/10,persistence:function=eccentricity", words=True)

MeasureChoice = str | Measure | Collection[str | Measure] | None


def default_names(n: int, *, has_classes: bool) -> list[str]:
    return [
        "neighbor_recall",
        "trustworthiness",
        "continuity",
        "rnx_auc",
        "rank_correlation",
        "scale_normalized_stress",
        "rank_information",
        *(["mutual_information", "entropy"] if n <= UNBINNED_UP_TO_ROWS else []),
        "persistence",
        "density_correlation",
        *(["neighborhood_hit"] if has_classes else []),
    ]


def _kinds(name: str) -> list[type[Measure]]:
    key = name.lower().replace("-", "_").replace(" ", "_").replace("neighbour", "neighbor")
    if key in MEASURES or key in ZADU_IDS:
        return [MEASURES[known] for known in ZADU_IDS.get(key, key).split()]
    hint = suggest(key, MEASURES, otherwise="`veridim list` shows them all.")
    raise InputError(f"There is no measure {name!r}. {hint}")


def _configured(kind: type[Measure], parameters: Values) -> Iterator[Measure]:
    names = [parameter.name for parameter in fields(kind)]
    if unknown := [name for name in parameters if name not in names]:
        takes = ", ".join(names) or "none"
        raise InputError(f"{kind.info.name} has no parameter {unknown[0]!r}. It takes {takes}.")
    for values in product(*parameters.values()):
        yield kind(**dict(zip(parameters, values, strict=True)))


def _expand(choice: object, defaults: list[str]) -> Iterator[Measure]:
    if isinstance(choice, Measure):
        if not hasattr(choice, "info"):
            raise InputError(f"{type(choice).__name__} needs a class attribute `info = Info(name, ...)`.")
        yield choice
    elif isinstance(choice, type) and issubclass(choice, Measure):
        yield from _expand(choice(), defaults)
    elif isinstance(choice, str):
        for name, parameters in GRAMMAR.parse(choice):
            if name == "default" and not parameters:
                yield from _expand(defaults, [])
            else:
                yield from (measure for kind in _kinds(name) for measure in _configured(kind, parameters))
    elif isinstance(choice, Collection) and not isinstance(choice, Mapping):
        for each in sorted(choice, key=str) if isinstance(choice, set | frozenset) else choice:
            yield from _expand(each, defaults)
    else:
        raise InputError(
            f"measures takes names, such as {GRAMMAR.example!r}, instances of veridim.measures.Measure, "
            f"or a list of them; not {type(choice).__name__}."
        )


def with_more(choice: MeasureChoice, more: Sequence[str]) -> list[str | Measure]:
    """`choice` and `more`. A measure that both have is still scored once."""
    if choice is None:
        return ["default", *more]
    return [*([choice] if isinstance(choice, str) or not isinstance(choice, Collection) else choice), *more]


def find_measure(choice: str | Measure) -> Measure:
    """The one measure that `choice` names."""
    found = list(_expand(choice, []))
    if len(found) != 1:
        raise InputError(f"Name exactly one measure here, such as 'trustworthiness:k=5', not {choice!r}.")
    return found[0]


def choose_measures(
    choice: MeasureChoice,
    *,
    n: int,
    ks: Sequence[int],
    has_classes: bool,
    exact: bool = False,
    defaults: list[str] | None = None,
) -> dict[str, Measure]:
    """Resolved measures by column name. With several `ks`, a measure that takes k comes once for each."""
    chosen: dict[str, Measure] = {}
    defaults = defaults or default_names(n, has_classes=has_classes)
    for measure in _expand(defaults if choice is None else choice, defaults):
        variants = [measure]
        if len(ks) > 1 and isinstance(measure, NeighborMeasure) and not measure.k:
            variants = [replace(measure, k=k) for k in ks]
        for variant in variants:
            resolved = (variant.exact(n) if exact else variant).resolve(n=n, k=ks[0])
            label, copy = variant.label, 1
            while chosen.setdefault(label, resolved) != resolved:  # Two lambdas, say, have the same name.
                copy += 1
                label = f"{variant.label} #{copy}"
    if not chosen:
        raise InputError("Name at least one measure, or leave `measures` out for the default set.")
    return chosen
