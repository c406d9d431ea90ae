"""Whether clusters are real: each label against the pieces of the data."""

from dataclasses import dataclass, field
from typing import Any, Unpack

import numpy as np
import pandas as pd

from veridim.arrays import Ints
from veridim.dataset import Inputs
from veridim.facts.explanation import Portrait
from veridim.io.arguments import AnnDataLike, Data, Labels, Metric
from veridim.io.table import input_rows
from veridim.pipeline.clustering import JudgedLabels, judge_labels
from veridim.pipeline.naming import name_labels
from veridim.reference.prepare import Reading, prepare
from veridim.report.annotation import add_columns
from veridim.runtime.jit import announcing_compilation
from veridim.text.values import plain_values
from veridim.text.wording import without_controls
from veridim.wording import clusters as wording
from veridim.wording.explanation import name_text, suspect_column
from veridim.wording.reference import describe

MOST_PRINTED, LONGEST_CELL = 20, 32


@dataclass(frozen=True, eq=False, repr=False)
class Clusters:
    """How each label lies in the data. Printing it gives the gist.

    Attributes:
        table: A row per label, by label. `standing` is "apart" (a gap all round), "attached" (by a neck),
            "part" (of one piece, with other labels), "mixed" (it spans several pieces) or "undecided", and
            `evidence` says why. `inside` is the share of its `points`' 20 nearest that have the same label.
            `nearest` is the label that it is most linked to; for a part, among the other parts of its piece.
            `links` counts the neighbour links between the two. `piece` is the piece that holds most of it,
            from 1, and `merged` its label in `merged`.
            `name` says what it is, and `suspect` what may have made it, as for islands.
        merged: A label per row, with the parts of one piece joined, as in "0+3+5". Other labels stay.
        pieces: Each row's piece of the data, from 1 for the largest, whatever the labels.
        headline: The answer in a sentence, such as "13 clusters are 4 pieces of the data: ...".
        findings: Sentences on the labels that are one piece, and on those that are mixed or undecided.
        reference: What the labels were judged in, as in `Result.reference`.
        notes: Sentences on the reading of the data.
        sources: The input files, which no output may overwrite.
    """

    table: pd.DataFrame
    merged: "pd.Series[Any]"
    pieces: "pd.Series[Any]"
    headline: str
    findings: list[str]
    reference: dict[str, Any]
    notes: list[str] = field(default_factory=list)
    sources: list[str] = field(default_factory=list)

    def to_obs(self, adata: AnnDataLike) -> list[str]:
        """Write `merged` and `pieces` to `obs`, and return the names of the new columns.

        Args:
            adata: The cells that were judged. It is changed in place.
        """
        return add_columns(pd.concat([self.merged, self.pieces.astype("category")], axis=1), adata)

    def to_dict(self) -> dict[str, Any]:
        """The headline, the findings and the table as plain values: the object that `--json` prints."""
        labels = self.table.reset_index().astype(object).to_dict("records")
        fields = {"headline": self.headline, "findings": self.findings, "labels": labels, "notes": self.notes}
        return dict(plain_values(fields | {"reference": self.reference}))

    def __repr__(self) -> str:
        blocks = [[self.headline, *self.findings], self._table_lines(), self._remarks()]
        return "\n\n".join("\n".join(map(without_controls, block)) for block in blocks)

    def _largest(self) -> pd.DataFrame:
        return self.table.sort_values("points", ascending=False, kind="stable").head(MOST_PRINTED)

    def _table_lines(self) -> list[str]:
        shown = self._largest().drop(columns=["evidence", "merged", "links"]).reset_index()
        repeats_label = (shown["name"] == shown["label"].astype(str)).all()
        shown = shown.drop(columns=["name"] * bool(repeats_label) + ["suspect"] * (not any(shown["suspect"])))
        shown["inside"] = shown["inside"].map("{:.0%}".format)
        cells = shown.astype(object).where(shown.notna(), "").map(without_controls)
        lines: list[str] = cells.to_string(index=False, max_colwidth=LONGEST_CELL).split("\n")
        return lines + [f"and {len(self.table) - len(shown):,} smaller"] * (len(self.table) > len(shown))

    def _remarks(self) -> list[str]:
        return [*wording.table_key(set(self._largest()["standing"])), self.reference["sentence"], *self.notes]


@announcing_compilation(job="clusters")
def clusters(
    data: Data, labels: Labels | None = None, *, metric: Metric | None = None, **reading: Unpack[Reading]
) -> Clusters:
    """Say which clusters are real: parted from the others by a gap or a neck in the data.

    It needs no picture, and works in any number of dimensions. The pieces of the data are found without the
    labels, and are the ones by which `evaluate` and `gap` answer.

    Args:
        data: A row for each point: an array, table, sparse matrix, AnnData, `Dataset` or file.
        labels: A column of the data, a file, or a value for each row. By default, the data's own pieces.
        metric: The distance in the data, Euclidean by default. With "precomputed", `data` holds the
            distances.
        **reading: How to read the data, such as `scale="standard"`. `read` describes every keyword.

    Example:
        >>> import numpy as np, veridim
        >>> points, unrolled = veridim.swiss_roll(600)
        >>> ball = np.random.default_rng(0).normal(size=(200, 3)) + 40
        >>> labels = [*np.where(unrolled[:, 0] < 40, "inner", "outer"), *["ball"] * 200]
        >>> found = veridim.clusters(np.vstack([points, ball]), labels)
        >>> found.table["standing"].to_dict()
        {'ball': 'apart', 'inner': 'part', 'outer': 'part'}
        >>> sorted(found.merged.unique())
        ['ball', 'inner+outer']
    """
    inputs = prepare(data, {}, labels=labels, metric=metric, **reading)
    judged = judge_labels(inputs)
    merged = wording.merged_labels(judged.facts)
    names = pd.Categorical(merged, pd.unique(np.array(merged, object))).take(judged.of_row, allow_fill=True)
    prefix = "merged" if inputs.labels is None else f"{inputs.labels}_merged"
    return Clusters(
        _table(judged, merged, name_labels(inputs, judged.of_row, judged.facts)),
        _by_input_row(names, inputs, labels).rename(prefix),
        _by_input_row(pd.array(judged.piece_of_row + 1, "Int64"), inputs, labels).rename("piece"),
        wording.headline(judged.facts),
        wording.findings(judged.facts),
        describe(inputs),
        list(inputs.notes),
        [str(source) for source in inputs.sources],
    )


def _table(judged: JudgedLabels, merged: list[str], portraits: list[Portrait]) -> pd.DataFrame:
    situations, index = judged.facts.situations, judged.index
    columns = {
        "points": [each.points for each in situations],
        "standing": [each.standing for each in situations],
        "nearest": np.array(
            [None if each.nearest is None else index[each.nearest] for each in situations], object
        ),
        "links": [each.links for each in situations],
        "inside": [each.inside for each in situations],
        "piece": pd.array([None if piece is None else piece + 1 for piece in judged.main_pieces], "Int64"),
        "name": [name_text(each.name) for each in portraits],
        "suspect": [suspect_column(each.suspect) for each in portraits],
        "merged": merged,
        "evidence": [wording.evidence(judged.facts, own) for own in range(len(situations))],
    }
    return pd.DataFrame(columns, index)


def _by_input_row(values: Any, inputs: Inputs, labels: object) -> "pd.Series[Any]":
    """Dropped rows have no value. The index lets the column be put beside the data or the labels."""
    given = input_rows(inputs.dataset)
    places: Ints = np.where(given.kept, np.cumsum(given.kept) - 1, -1)
    index = given.ids
    if inputs.dataset.ids is None and isinstance(labels, pd.Series) and len(labels) == len(places):
        index = labels.index
    return pd.Series(values.take(places, allow_fill=True), index)
