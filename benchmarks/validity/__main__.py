"""Print the validity tables: python -m benchmarks.validity DATA_FOLDER [SECTION ...]

The sections are the keys of SECTIONS. Those on real pictures need onnxruntime, tokenizers<1 and
huggingface_hub for the sentence vectors; `islands` and `clusters` need isosplit6, and `clusters` igraph.
"""

import sys
from functools import cache
from typing import get_args

import numpy as np

import veridim
from benchmarks.harness import print_table
from benchmarks.validity import cases, damage, groups, islands, maps, noisy, nulls, pieces, scores
from veridim.facts.structure import Standing
from veridim.measures.catalogue import MEASURES

TRIALS = 10
STANDINGS = get_args(Standing)
LINEAGES = {"B": ["B"], "monocytes": ["CD14 Mono", "CD16 Mono", "DC"]}


def _made(tuned_on, held_out):
    return {name: make() for name, make in tuned_on.items()} | {
        f"{name} (held out)": make() for name, make in held_out.items()
    }


@cache
def all_cases():
    return _made(cases.TUNED_ON, cases.HELD_OUT)


@cache
def noisy_cases():
    return _made(noisy.tuned_on(sys.argv[1]), noisy.held_out(sys.argv[1]))


def noisy_pictures():
    return [
        (f"{name}, {method}", case, method)
        for name, case in noisy_cases().items()
        for method in case.pictures
    ]


def percents(shares, digits=0):
    return [f"{share:.{digits}%}" for share in shares]


def point_tables():
    def row(name, case, method):
        picture = case.pictures[method]
        [table] = maps.local(case.data, [picture], case.metric)
        found = [
            maps.misplaced_hits(case.data, maps.moved_points(picture, move, TRIALS), case.metric)
            for move in maps.MOVES.values()
        ]
        alarms = percents([table["misplaced"].mean(), np.mean(table["distortion"] >= 1)], 1)
        return (
            name,
            *alarms,
            *percents(hits for hits, _ in found),
            f"{np.mean([auc for _, auc in found]):.3f}",
        )

    header = ["picture", "misplaced", "distortion ≥ 1", *(f"found, moved {way}" for way in maps.MOVES), "AUC"]
    yield header, (row(*each) for each in noisy_pictures())


def patch_tables():
    harms = damage.PATCHES | {f"{name} (held out)": harm for name, harm in damage.HELD_OUT_PATCHES.items()}

    def row(name, data, picture, metric="euclidean"):
        found = (maps.patch_hits(data, picture, harm, TRIALS, metric) for harm in harms.values())
        return name, *(f"{hits:.0%}, {auc:.3f}" for hits, auc in found)

    yield (
        ["picture", *harms],
        (row(name, case.data, case.pictures[method], case.metric) for name, case, method in noisy_pictures()),
    )
    yield ["picture", *harms], (row(name, case.data, case.picture) for name, case in all_cases().items())


def scdeed_tables():
    def row(name, case, method):
        theirs, ours = maps.beside_scdeed(case, method, 3)
        cells = (
            f"{alarms:.1%}, {hits:.0%}, {auc:.2f}, {seconds:.2f} s"
            for alarms, hits, auc, seconds in (theirs, ours)
        )
        return name, *cells, f"{theirs[-1] / ours[-1]:.0f}×"

    maps.beside_scdeed(noisy_cases()["round clusters"], "umap", 1)  # Both sides compile first.
    rows = (row(*each) for each in noisy_pictures() if each[2] == "umap" and "noise" not in each[0])
    yield ["picture", "scDEED's rule: alarms, hits, AUC, time", "misplaced", "speed"], rows


def island_tables():
    *tuned_on, held_out = (islands.shattered(which) | islands.separate(which) for which in range(5))
    found = {
        False: {name: [each for own in tuned_on for each in own[name]] for name in held_out},
        True: held_out,
    }
    rows = (
        [f"{name}{' (held out)' if is_held_out else ''}", len(trials), *percents(islands.shares(trials), 1)]
        for is_held_out, kinds in found.items()
        for name, trials in kinds.items()
    )
    yield ["case", "pictures", *islands.ANSWERS], rows
    distances = range(3, 9)
    rows = (
        [
            columns,
            *(
                "{} / {}".format(*percents(islands.shares(islands.at_distance(apart, columns))[:2]))
                for apart in distances
            ),
        ]
        for columns in (4, 30, 200, 1000)
    )
    yield ["real / false, by dimensions and distance", *map(str, distances)], rows

    def rare(size, apart):
        answers = [each for width in (8, 30, 100, 400) for each in islands.beside_a_large(size, apart, width)]
        return "{} / {}".format(*percents(answers.count(each) / len(answers) for each in ("real", "false")))

    distances = (5, 6, 8)
    rows = ([size, *(rare(size, apart) for apart in distances)] for size in (15, 30, 60, 150))
    yield ["real / false, by the rows beside 1,000 and distance", *map(str, distances)], rows

    # PAGA gives no threshold, so it gets the one that is best on these very cases.
    kinds, cuts = held_out, np.geomspace(1e-3, 1, 31)
    strengths = {
        name: [islands.paga_connectivity(trial) for trial in trials] for name, trials in kinds.items()
    }
    paga = [
        [
            np.mean(
                [
                    islands.wrong(trial, own >= cut)
                    for trial, own in zip(kinds[name], strengths[name], strict=True)
                ]
            )
            for name in kinds
        ]
        for cut in cuts
    ]
    errors = {
        "veridim": [np.mean([islands.our_errors(trial) for trial in trials]) for trials in kinds.values()],
        "PAGA": min(paga, key=np.mean),
        "ISO-SPLIT": [
            np.mean([islands.wrong(trial, islands.iso_split_joins(trial)) for trial in trials])
            for trials in kinds.values()
        ],
    }
    yield (
        ["errors, held out", *kinds, "mean"],
        ([name, *percents([*own, np.mean(own)], 1)] for name, own in errors.items()),
    )


def real_tables():
    def row(name, case, method):
        result = veridim.evaluate(
            case.data, case.pictures[method], measures="neighbor_recall", metric=case.metric
        )
        points = result.islands.groupby("answer")["points"].sum().reindex(islands.ANSWERS, fill_value=0)
        planted = islands.planted_shares(case, method, 2 * TRIALS)[1]
        return (
            name,
            *result.resolution.values(),
            len(result.islands),
            *percents([*points / points.sum(), planted]),
        )

    header = ["picture", "resolution", "islands", *islands.ANSWERS, "planted islands called false"]
    yield header, (row(*each) for each in noisy_pictures())

    kang = noisy_cases()["Kang cells"]
    first, second = (np.isin(kang.labels, names) for names in LINEAGES.values())

    def named(drawn):
        result = veridim.evaluate(kang.data, dict(enumerate(drawn)), measures="neighbor_recall")
        merged = result.islands.query("answer == 'merged'")
        return f"{merged['embedding'].nunique()} of {len(drawn)}"

    picture = kang.pictures["umap"]
    bridges = [
        damage.bridged(picture, first, second, np.random.default_rng(seed)) for seed in range(2 * TRIALS)
    ]
    yield (
        ["B cells and monocytes in the Kang UMAP", "called merged"],
        [["docked", named([damage.docked(picture, first, second)])], ["bridged", named(bridges)]],
    )


def cluster_tables():
    def shares(trials):
        standings = np.concatenate([each.standings for each in trials])
        return len(standings), *percents([np.mean(standings == each) for each in STANDINGS], 1)

    kinds = pieces.cuts(pieces.HELD_OUT_POPULATIONS) | {"distinct types": pieces.types()}
    peers = pieces.peers_errors(kinds, should_join=[True, True, False])
    rows = (
        [name, *shares(trials), *percents([errors[place] for errors in peers.values()], 1)]
        for place, (name, trials) in enumerate(kinds.items())
    )
    yield ["held out", "labels", *STANDINGS, *(f"{peer}'s errors" for peer in peers)], rows
    indices = [pieces.blobs_merged_back(seed) for seed in range(100, 110)]
    yield (
        ["five blobs cut into 20", "lowest", "mean"],
        [["adjusted Rand index", *(f"{f(indices):.3f}" for f in (min, np.mean))]],
    )

    def real_rows():
        for name, (data, labels, metric) in pieces.real_sets(sys.argv[1]):
            for way, own in (("its labels", labels), ("Leiden at 2", pieces.leiden(data, 2))):
                yield f"{name}, {way}", *shares([pieces.labelled(data, own, metric=metric)])

    yield ["real data", "labels", *STANDINGS], real_rows()


def tuning_tables():
    kinds = pieces.cuts(pieces.TUNING_POPULATIONS)
    split = ([each.table["piece"].nunique() > 1 for each in trials] for trials in kinds.values())
    yield ["tuning shapes", "split"], zip(kinds, percents(map(np.mean, split), 1), strict=True)


def group_tables():
    def row(name, case):
        outcomes = [groups.named(case, kind, TRIALS) for kind in groups.KINDS]
        found = (f"{sum(hit for hit, _ in own)}/{len(own)}" if own else "–" for own in outcomes)
        strays = sum(stray for own in outcomes for _, stray in own)
        return name, *found, strays, *map(len, groups.undamaged(case))

    header = ["data", *groups.KINDS, "stray claims", "undamaged, with labels", "undamaged, without"]
    yield header, (row(*item) for item in all_cases().items())


def null_tables():
    trials = {1: 40, 30: 8}

    def cell(kind, n):
        return sum(
            len(nulls.null_winners(kind, n, count, seed)) for count in trials for seed in range(trials[count])
        )

    sizes = (5, 10, 20, 50, 100, 500)
    rows = ([kind, *(cell(kind, n) for n in sizes)] for kind in nulls.DATA)
    yield ["data", *(f"{n} rows" for n in sizes)], rows


def tie_tables():
    from sklearn.datasets import load_digits

    data = load_digits().data[:300]
    pools = {
        name: [veridim.embed(data, name, seed=seed) for seed in range(30)] for name in ("tsne", "random")
    }
    designs = [(2, 3, None), (2, 5, None), (5, 3, None), (2, 3, 100), (2, 1, None)]

    def row(name, settings, repeats, sample):
        shares = nulls.called_different(
            data, pools[name], settings=settings, repeats=repeats, trials=200, sample=sample
        )
        return name, settings, repeats, sample or "all", *(f"{share:.1%}" for share in shares.values())

    rows = (row(name, *design) for name in pools for design in designs)
    yield ["method", "sets", "seeds in each", "rows", "neighbors", "distances", "density"], rows


def score_tables():
    # Smaller than the other cases, since every measure meets 25 pictures of each.
    chosen = [cases.swiss_roll(600), cases.flat_clusters(600), cases.s_curve(600), cases.round_clusters(600)]
    found = [
        scores.reactions(case, list(MEASURES)) for case in [*chosen, all_cases()["breast cancer (held out)"]]
    ]
    rows = (
        [f"`{name}`", *(f"{noticed} / {steady}" for noticed, steady in sum(own[name] * 1 for own in found))]
        for name in MEASURES
    )
    yield ["measure", *scores.KINDS], rows


SECTIONS = {
    "points": point_tables,
    "patches": patch_tables,
    "scdeed": scdeed_tables,
    "islands": island_tables,
    "real": real_tables,
    "clusters": cluster_tables,
    "tuning": tuning_tables,
    "groups": group_tables,
    "nulls": null_tables,
    "ties": tie_tables,
    "scores": score_tables,
}

if __name__ == "__main__":
    for section in sys.argv[2:] or SECTIONS:
        for header, rows in SECTIONS[section]():
            print()
            print_table(header, rows)
