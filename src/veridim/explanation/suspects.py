"""Whether a set of rows may be an artefact: of a batch, of poor measurement, or of two kinds in one row."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.special import chdtrc

from veridim import thresholds
from veridim.arrays import Bools, Floats, Ints
from veridim.explanation.material import Categories, Material
from veridim.facts.explanation import Suspect

_MOST_PARENTS = 30  # Blends are sought between the largest sets only, since every pair is tried.
_MOST_COMPARED_ROWS = 1_000
_MARKERS = 10
# The order in which causes are tried. Dying cells have few counts too, so mitochondria come before depth.
_ORDER = ("batch", "doublet score", "mitochondria", "depth")


@dataclass(frozen=True, eq=False)
class Lineup:
    """The sets of one division of the rows, and what is known of them."""

    material: Material
    sets: Sequence[Ints]
    joined: Sequence[Sequence[int]]
    """For each set, those that are one piece of the data with it."""
    squared_distances: Floats
    """Between their centres."""
    mean_ranks: Floats
    """For each set and feature, as a share of all rows."""
    detected: Floats
    """For each set and feature, the share of its rows where that is not 0."""

    @cached_property
    def sizes(self) -> Ints:
        return np.array([len(rows) for rows in self.sets])

    def nearest(self, own: int, among: Bools) -> int | None:
        places = np.flatnonzero(among)
        return int(places[self.squared_distances[own, places].argmin()]) if len(places) else None

    def can_be_blamed(self, own: int, other: int) -> bool:
        """Whether `own` may be called the artefact, where a technical column parts it from `other`.

        The column parts each from the other alike. But a small set does not make a far larger one an
        artefact.
        """
        sizes = self.sizes
        return bool(
            thresholds.SUSPECT_FEWEST_ROWS <= sizes[own] <= thresholds.SUSPECT_SIZE_RATIO * sizes[other]
        )


def suspects(lineup: Lineup) -> list[Suspect | None]:
    """For each set, the first of the causes that would explain it."""
    material = lineup.material
    found: dict[int, Suspect] = {}
    if len(lineup.sets) > 1:
        for column in sorted(material.technical, key=lambda name: _ORDER.index(material.technical[name])):
            if column in material.categories:
                found = dict(_by_batch(lineup, material.categories[column])) | found
            else:
                found = dict(_by_quantity(lineup, column)) | found
        found = dict(_blends(lineup)) | found
    return [found.get(own) for own in range(len(lineup.sets))]


def _by_batch(lineup: Lineup, batches: Categories) -> Iterator[tuple[int, Suspect]]:
    """The sets that have a counterpart in other batches, as in mutual-nearest-neighbour batch correction.

    A set's counterpart is the nearest one that shares next to no batch with it. That is only a counterpart
    if the set is in turn about the nearest to it from among its own batches. Otherwise any cell type that
    is missing from one batch would be suspect, beside the other types of that batch.
    """
    counts = np.array([batches.counts(rows) for rows in lineup.sets])
    shares = counts / np.maximum(counts.sum(axis=1, keepdims=True), 1)
    is_known = 2 * counts.sum(axis=1) > lineup.sizes
    for own in np.flatnonzero(is_known).tolist():
        is_parted = np.minimum(shares, shares[own]).sum(axis=1) <= thresholds.SUSPECT_BATCH_OVERLAP
        other = lineup.nearest(own, is_parted & is_known)
        if other is None:
            continue
        distances = np.sqrt(lineup.squared_distances[other])
        # Each set of the other batches can be the counterpart of only one. Without this, a lone stray set,
        # which is about as far from all others, would make every one of them suspect.
        has_room = np.count_nonzero(distances[~is_parted] < distances[own]) < np.count_nonzero(is_parted)
        if (
            has_room
            and distances[own] <= thresholds.COUNTERPART_SLACK * distances[~is_parted].min()
            and lineup.can_be_blamed(own, other)
            and _chance_of_table(counts[[own, other]]) < thresholds.SUSPECT_CHANCE_LEVEL
        ):
            mine, theirs = (_main_batches(shares[each], batches) for each in (own, other))
            yield own, Suspect("batch", batches.column, (other,), batches=(mine, theirs))


def _chance_of_table(counts: Ints) -> float:
    """Pearson's χ² test. Among a hundred batches, two small sets can share none by luck."""
    counts = counts[:, counts.any(axis=0)]
    expected = np.outer(counts.sum(axis=1), counts.sum(axis=0)) / counts.sum()
    return float(chdtrc(counts.shape[1] - 1, ((counts - expected) ** 2 / expected).sum()))


def _main_batches(shares: Floats, batches: Categories) -> tuple[str, ...]:
    order = np.argsort(-shares, kind="stable")
    needed = np.searchsorted(np.cumsum(shares[order]), 1 - thresholds.SUSPECT_BATCH_OVERLAP - 1e-9) + 1
    return tuple(batches.names[code] for code in order[:needed])


def _by_quantity(lineup: Lineup, column: str) -> Iterator[tuple[int, Suspect]]:
    """The sets in which a quantity, such as the total count, is worse than in the nearest sound set.

    It must be worse in nearly every row. Low depth is bad, as is a high doublet score or share of
    mitochondria; for a numeric batch, such as a date, either direction counts.
    """
    values, kind = lineup.material.quantities[column], lineup.material.technical[column]
    everyone, samples = _sorted_sample(values), [_sorted_sample(values[rows]) for rows in lineup.sets]
    is_known = np.array([len(each) > 0 for each in samples])
    overall = np.array([_effect(each, everyone) for each in samples])
    for sign in {"depth": [-1], "batch": [-1, 1]}.get(kind, [1]):
        # Two kinds of poor cells can be more like each other than like the sound cells that they came from.
        is_sound = is_known & (sign * overall < thresholds.SUSPECT_EFFECT)
        for own in np.flatnonzero(is_known).tolist():
            candidates = is_sound & (np.arange(len(samples)) != own)
            other = lineup.nearest(
                own, candidates & _possible_origins(lineup, own) if kind == "depth" else candidates
            )
            if (
                other is not None
                and lineup.can_be_blamed(own, other)
                and sign * _effect(samples[own], samples[other]) >= thresholds.SUSPECT_EFFECT
            ):
                mine, theirs = (float(np.nanmedian(values[lineup.sets[each]])) for each in (own, other))
                yield (
                    own,
                    Suspect(
                        "quantity" if kind == "batch" else kind, column, (other,), medians=(mine, theirs)
                    ),
                )


def _sorted_sample(values: Floats) -> Floats:
    """Some of the known values, evenly through their sorted order."""
    known = np.sort(values[~np.isnan(values)])
    return known[:: len(known) // _MOST_COMPARED_ROWS + 1]


def _effect(own: Floats, sorted_others: Floats) -> float:
    """Cliff's delta."""
    below, up_to = (np.searchsorted(sorted_others, own, side).sum() for side in ("left", "right"))
    pairs = len(own) * len(sorted_others)
    return float((below + up_to - pairs) / pairs) if pairs else 0.0


def _possible_origins(lineup: Lineup, own: int) -> Bools:
    """The sets that this one could be poorly read cells of: those that have all its genes.

    Small cells, such as platelets, have few counts by nature. They have genes that are off in every other
    set, or a label that is theirs alone, and so no source.
    """
    labels = lineup.material.labels
    if labels is not None and labels.are_words:
        counts = labels.counts(lineup.sets[own])
        if 2 * counts.max() > max(lineup.sizes[own], np.count_nonzero(labels.codes == counts.argmax())):
            return np.zeros(len(lineup.sets), bool)
    common = np.flatnonzero(lineup.detected[own] >= thresholds.OWN_GENE_SHARE)
    leads = lineup.detected[own, common] - lineup.detected[:, common]
    return np.asarray(leads.max(axis=1, initial=0) < thresholds.OWN_GENE_SHARE)


def _blends(lineup: Lineup) -> Iterator[tuple[int, Suspect]]:
    """The small sets that lie halfway between two others, apart from both, and have the features of both."""
    sizes, squared = lineup.sizes, lineup.squared_distances
    parents = np.argsort(-sizes, kind="stable")[:_MOST_PARENTS]
    first, second = (parents[each] for each in np.triu_indices(len(parents), 1))
    spans = np.maximum(squared[first, second], 1e-300)
    # Where each centre lies along the line from the first parent to the second, and how far off that line.
    along = (squared[:, first] - squared[:, second] + spans) / (2 * spans)
    off = np.sqrt(np.maximum(squared[:, first] / spans - np.minimum(abs(along), 1) ** 2, 0))
    furthest = thresholds.DOUBLET_OFF_LINE if lineup.material.are_sequenced else thresholds.BLEND_OFF_LINE
    is_between = (
        (abs(along - 0.5) <= thresholds.BLEND_OFF_CENTER)
        & (off <= furthest)
        & (sizes[:, None] <= thresholds.BLEND_SIZE_RATIO * sizes[second])
        & (sizes[:, None] >= thresholds.SUSPECT_FEWEST_ROWS)
    )
    for own in np.flatnonzero(is_between.any(axis=1)).tolist():
        pairs = np.flatnonzero(is_between[own])
        for pair in pairs[np.argsort(off[own, pairs], kind="stable")]:
            a, b = int(first[pair]), int(second[pair])
            is_stretch = b in lineup.joined[a]  # The middle of a continuum lies between its ends too.
            if not is_stretch and _has_markers(lineup, own, a, b) and _has_markers(lineup, own, b, a):
                yield own, Suspect("doublets" if lineup.material.are_cells else "blend", None, (a, b))
                break


def _has_markers(lineup: Lineup, own: int, parent: int, other: int) -> bool:
    """Whether the features that most set `parent` above `other` are raised in the set `own` as well."""
    ranks = lineup.mean_ranks
    leads = ranks[parent] - ranks[other]
    markers = np.argsort(-leads)[:_MARKERS]
    markers = markers[leads[markers] >= thresholds.BLEND_MARKER_LEAD]
    raised = (ranks[own, markers] - ranks[other, markers]) / leads[markers]
    return bool(len(markers)) and bool(np.median(raised) >= thresholds.BLEND_MARKER_SHARE)
