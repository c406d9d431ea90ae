"""False alarms on untouched pictures, then hits at the stated cut-offs, then AUC."""

import time

import numpy as np
from scipy.stats import rankdata

import veridim
from benchmarks.validity import damage, pictures, scdeed

MOVES = {"among others": damage.moved_among_others, "anywhere": damage.moved_anywhere}


def roc_auc(errors, damaged):
    """The chance that a damaged point has a larger error than another."""
    ranks, count = rankdata(errors), damaged.sum()
    return (ranks[damaged].sum() - count * (count + 1) / 2) / (count * (len(ranks) - count))


def local(data, drawn, metric="euclidean"):
    """The per-point values of each of a list of pictures."""
    result = veridim.evaluate(data, dict(enumerate(drawn)), measures="neighbor_recall", metric=metric)
    return list(result.points.values())


def _streams(picture, trials):
    return (np.random.default_rng([trial, len(picture)]) for trial in range(trials))


def patch_hits(data, picture, harm, trials, metric="euclidean"):
    """The share of a damaged patch whose distortion reaches 1, and the AUC; both as means over the trials."""
    patches, drawn = [], []
    for rng in _streams(picture, trials):
        patches.append(damage.patch_of(picture, rng))
        drawn.append(harm(picture, patches[-1], rng))
    found = []
    for patch, damaged, table in zip(patches, drawn, local(data, drawn, metric), strict=True):
        touched, errors = patch | (damaged != picture).any(axis=1), table["distortion"].to_numpy()
        found.append([np.mean(errors[touched] >= 1), roc_auc(errors, touched)])
    return np.mean(found, axis=0)


def moved_points(picture, move, trials):
    return [move(picture, rng) for rng in _streams(picture, trials)]


def misplaced_hits(data, moved, metric="euclidean"):
    """The share of moved points that are flagged, and the AUC of the strength."""
    tables = local(data, [picture for _, picture in moved], metric)
    found = [
        [table["misplaced"][chosen].mean(), roc_auc(table["misplacement"], chosen)]
        for (chosen, _), table in zip(moved, tables, strict=True)
    ]
    return np.mean(found, axis=0)


def beside_scdeed(case, method, trials):
    """For scDEED's rule and ours: the false alarms, the hits, the AUC and the CPU seconds for one picture."""
    picture, moved = (
        case.pictures[method],
        moved_points(case.pictures[method], damage.moved_among_others, trials),
    )
    start = time.process_time()
    cutoff = scdeed.null_cutoff(case.data, getattr(pictures, method).func, case.metric)
    alarms = np.mean(scdeed.reliability(case.data, picture, case.metric) <= cutoff)
    seconds = time.process_time() - start
    scores = [(chosen, scdeed.reliability(case.data, damaged, case.metric)) for chosen, damaged in moved]
    found = np.mean(
        [[np.mean(own[chosen] <= cutoff), roc_auc(-own, chosen)] for chosen, own in scores], axis=0
    )
    ours = misplaced_hits(case.data, moved, case.metric)
    start = time.process_time()
    [table] = local(case.data, [picture], case.metric)
    return (alarms, *found, seconds), (table["misplaced"].mean(), *ours, time.process_time() - start)
