"""The outcome of `evaluate` and `compare`."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pandas as pd

from veridim.arrays import Array, Floats
from veridim.errors import InputError, import_extra, require_flag, require_type
from veridim.facts.base import Fact, Note, of_kind
from veridim.io.arguments import AnnDataLike
from veridim.report import figures
from veridim.wording import say, sections

if TYPE_CHECKING:
    from veridim.report.widget import ResultWidget


@dataclass(eq=False, repr=False)
class Result:
    """Scores, per-point values and the verdict. Every field is plain data, so all of it can be saved.

    Attributes:
        scores: A row per embedding, a column per measure; the mean over repeats. NaN where `failures` says
            why.
        chance: Like `scores`: what a picture that knows nothing of the data would score.
        low: Like `scores`: the lower end of the 95% interval over seeds and sampled rows. It equals the score
            where nothing varies.
        high: The upper end of that interval.
        estimated: Like `scores`: true where a score comes from a sample or an approximation.
        measures: A row per measure: `name`, `summary`, `direction` ("higher", "lower" or "zero"), `minimum`,
            `maximum`, `cost`, `source`, `k` and `rescore` (0 where it has none).
        parameters: A row per embedding, a column per parameter of its method.
        runs: A row per run: `embedding`, `seed`, `seconds`, then the parameters, then the scores.
        verdict: For each purpose, the best embedding and those tied with it; empty if none beats chance.
            With several references, those of each in turn, which are not tied with each other.
        embeddings: The coordinates shown for each embedding. With repeats, this is the first run.
        points: Per-point values by embedding; see `local`.
        details: Arrays behind the scores, as `details[embedding][topic][array]`. A topic is missing where no
            measure that needs it was asked for.
            - `neighbors`: `true` and `shown` (n × k row numbers), `true_radius` and `shown_radius` (n).
            - `shepard`: a sample of `pairs` of rows, and their distances in `data` and `embedding`.
            - `coranking`: `table`, the binned co-ranking matrix.
            - `curves`: `K`, `q_nx`, `r_nx` and `lcmc`.
            - `persistence`: `data_function` and `function` (n), `data_diagram` and `diagram` (m × 2),
                `matching` (rows of the two diagrams; -1 is the diagonal) and `costs`; pair p of `diagram`
                covers the rows `members[spans[p, 0]:spans[p, 1]]`.
            - `loops`: the `landmarks`, and their `data_diagram`, `diagram` and `matching`.
        columns: A row per point: the labels, and other columns to colour by.
        reference: What the embeddings were scored against: `name`, `rows`, `columns`, `set_aside`, `scale`,
            `metric`, `labels`, `classes` (their names; empty for continuous labels), `hash`, a short
            `description`, `why` it was chosen, and all that as a `sentence`. If the embeddings have
            different references, `references` gives the `embeddings` and `description` of each.
        settings: The options as they were used, such as `k` (a list if several were given), `seed`, `sample`
            (None for all rows) and `measures`; from `compare`, also `methods`, `dims` and `repeats`.
        versions: The versions of veridim, Python and the libraries that the result depends on.
        failures: What could not be made or scored, and why.
        facts: All that was found, as frozen records. `sentences`, `findings`, `overview` and `notes` are
            these in words. Their classes are in `veridim.facts`, and may still change between releases.
        judged_by: For each purpose, the column of `scores` that decides it.
        unrelated: The embeddings that cannot be told from their own rows shuffled. They win nothing.
        groups: A row per embedding and class or cluster: `embedding`, `group`, `points`, `judged` (false if
            it is too small), `standing` (as in `clusters`), `distortion`, `pieces`, `size`, `merged_with` and
            `separated_from`; for clusters, also a `name`. Above three dimensions, classes have
            `kept_neighbors`, `own_class` and `own_class_in_reference` in place of the last four. None
            where groups were not diagnosed.
        stability: The trials of `stability=True`, a row per trial and measure: `varied` ("jitter", "k" or
            "epsilon"), `level`, `repeat`, `embedding`, `measure` and `score`.
        thumbnails: For images, a small RGB picture of each row: n × side × side × 3 bytes.
        sources: The input files, which no output may overwrite.
        resolution: For each picture, the size of the smallest groups of points that it can be read for.
        islands: A row per picture and visible island: `embedding`, `island`, `points`, `answer` ("real",
            "false", "merged", "undecided", or "whole" for one that is all of the data), `label` (the class of
            most of its points), `belongs_with`, `evidence`, `name` (from labels, else words, else features)
            and `suspect` (the technical column that may have made it, "doublets", "blend", or ""). None in a
            result that version 0.1 saved.
        gaps: A row per picture and pair of neighbouring islands, or of classes: `embedding`, `between`,
            `first`, `second`, `shown` ("apart", "touching" or "overlapping"), and the attributes of `Gap`.
            None in a result that version 0.1 saved.
        tuning: From `tune`: the `best` setting and its `parameters`, the `default`, the `purpose`, the `gain`
            in its measure over the default on a fresh seed, and the `calls` that remake it, by library.

    Example:
        >>> import veridim
        >>> points, unrolled = veridim.swiss_roll(500)
        >>> result = veridim.evaluate(points, {"unrolled": unrolled, "side": points[:, :2]})
        >>> result.scores["trustworthiness"].idxmax()
        'unrolled'
        >>> worst = result.local("side").nlargest(3, "distortion")
    """

    scores: pd.DataFrame
    chance: pd.DataFrame
    low: pd.DataFrame
    high: pd.DataFrame
    estimated: pd.DataFrame
    measures: pd.DataFrame
    parameters: pd.DataFrame
    runs: pd.DataFrame
    verdict: dict[str, list[str]]
    embeddings: dict[str, Floats]
    points: dict[str, pd.DataFrame]
    details: dict[str, dict[str, dict[str, Array]]]
    columns: pd.DataFrame
    reference: dict[str, Any]
    settings: dict[str, Any]
    versions: dict[str, str]
    failures: dict[str, str] = field(default_factory=dict)
    facts: tuple[Fact, ...] = ()
    judged_by: dict[str, str] = field(default_factory=dict)
    unrelated: list[str] = field(default_factory=list)
    groups: pd.DataFrame | None = None
    stability: pd.DataFrame | None = None
    thumbnails: Array | None = None
    sources: list[str] = field(default_factory=list)
    resolution: dict[str, int] = field(default_factory=dict)
    islands: pd.DataFrame | None = None
    gaps: pd.DataFrame | None = None
    tuning: dict[str, Any] | None = None

    @property
    def sentences(self) -> dict[str, str]:
        """The verdict in words, by purpose. With several references or sizes, each has a line."""
        return {purpose: "\n".join(lines) for purpose, lines in sections.verdict_lines(self.facts).items()}

    @property
    def findings(self) -> list[str]:
        """Sentences on stability, groups, islands and misplaced points; those on the winners first."""
        return [say(finding) for finding in sections.findings(self.facts)]

    @property
    def overview(self) -> dict[str, str]:
        """For each picture, one sentence on its islands. It is among the `findings` too."""
        return {name: say(overview) for name, overview in sections.overviews(self.facts).items()}

    @property
    def notes(self) -> list[str]:
        """Sentences on anything else worth knowing, such as rows dropped and scores estimated."""
        return [say(note) for note in of_kind(self.facts, Note)]

    def local(self, name: str | None = None) -> pd.DataFrame:
        """A row per point, by id: `distortion` and its causes, `misplaced`, `island`, and measures.

        Above three dimensions it has `kept_neighbors`. With `new`, it has `new`, `novel` (unlike the old
        rows) and `novel_group` (from 0 for the largest; -1 for none).

        Args:
            name: The embedding. It may be left out if there is only one.
        """
        return self.points[self._embedding(name)]

    def curves(self, name: str | None = None) -> pd.DataFrame:
        """`q_nx`, `r_nx` and `lcmc` for each neighbourhood size K. It needs the measure `rnx_auc`.

        Args:
            name: The embedding. It may be left out if there is only one.
        """
        return pd.DataFrame(self._topic(name, "curves", "rnx_auc")).set_index("K")

    def coranking(self, name: str | None = None) -> pd.DataFrame:
        """Counts of pairs by rank in the data (rows) and in the embedding (columns), in bins of ranks.

        A bin is named by its first rank. With sampled rows, only their pairs are counted. It needs the
        measure `rank_information`.

        Args:
            name: The embedding. It may be left out if there is only one.
        """
        table = self._topic(name, "coranking", "rank_information")["table"]
        ranks, bins = self.reference["rows"] - 1, len(table)
        first = pd.Index([1 - (-index * ranks // bins) for index in range(bins)])
        return pd.DataFrame(table, first.rename("data rank"), first.rename("embedding rank"))

    def smallest(self, recall: float) -> str | None:
        """The embedding of the fewest bytes a row whose `neighbor_recall` reaches `recall`, or None.

        Args:
            recall: The share of neighbours to keep, such as 0.9.
        """
        from veridim.report.sizes import smallest

        return smallest(self, recall)

    def to_dict(self, *, flat: bool = False) -> dict[str, Any]:
        """The verdict, scores and findings as plain values: the object that `--json` prints.

        Args:
            flat: Give only the finite scores, under keys such as "umap_k_5.neighbor_recall", which
                `mlflow.log_metrics` accepts.
        """
        from veridim.report.plain import as_object, flat_scores

        require_flag("flat", flat)
        return flat_scores(self) if flat else as_object(self)

    def __repr__(self) -> str:
        from veridim.report.text import as_text

        return as_text(self)

    def save(self, path: str | PathLike[str]) -> Path:
        """Write all of the result to one file, which `veridim.load` opens.

        Args:
            path: The file to write, by convention NAME.veridim.
        """
        from veridim.report.archive import write_archive

        return write_archive({field.name: getattr(self, field.name) for field in fields(self)}, path)

    def export_scores(self, path: str | PathLike[str]) -> Path:
        """Write the scores, a row per embedding.

        Args:
            path: A .csv, .tsv or .parquet file.
        """
        from veridim.report.export import score_table
        from veridim.runtime.tables import write_table

        return write_table(score_table(self), path, inputs=self.sources)

    def export_points(self, path: str | PathLike[str]) -> Path:
        """Write the coordinates and per-point values, a row per embedding and point.

        Args:
            path: A .csv, .tsv or .parquet file.
        """
        from veridim.report.export import point_table
        from veridim.runtime.tables import write_table

        return write_table(point_table(self), path, inputs=self.sources)

    def export_gaps(self, path: str | PathLike[str]) -> Path:
        """Write the table `gaps`: how neighbouring islands, and classes, lie in the data.

        Args:
            path: A .csv, .tsv or .parquet file.
        """
        from veridim.runtime.tables import write_table

        if self.gaps is None:
            raise InputError("This result is from version 0.1, and has no gaps. Evaluate again.")
        return write_table(self.gaps, path, inputs=self.sources)

    def to_obs(self, adata: AnnDataLike) -> list[str]:
        """Write the result into an AnnData, and return the names of the new columns of `obs`.

        Those are such as `veridim_umap_distortion` and `veridim_umap_island_name`. Coordinates that `obsm`
        lacks go there, as in `X_veridim_tsne`, and the scores and settings go to `uns["veridim"]`.

        Args:
            adata: The cells that were scored. It is changed in place.
        """
        from veridim.report.annotation import annotate

        return annotate(self, adata)

    def methods_paragraph(self) -> str:
        """What was done and found, for a paper's methods section: with versions, and the authors to cite."""
        from veridim.report.outline import featured
        from veridim.report.provenance import without_folders
        from veridim.wording.paragraph import methods_paragraph

        return without_folders(methods_paragraph(self, featured(self)), self)

    def to_html(self, path: str | PathLike[str], *, space: Sequence[str] | None = None) -> Path:
        """Write the report: one page that works offline.

        Args:
            path: The file to write.
            space: Two of `columns`, such as longitude and latitude, to show as a map.
        """
        from veridim.report.document import report_page
        from veridim.runtime.output import atomic_output

        with atomic_output(path, inputs=self.sources) as temporary:
            temporary.write_text(report_page(self, space), encoding="utf-8", errors="replace", newline="")
        return Path(path)

    def widget(self, *, full: bool = False, space: Sequence[str] | None = None) -> "ResultWidget":
        """The linked pictures in a notebook. Its `selection` and `selected_ids` hold the chosen rows.

        Args:
            full: Show the whole report.
            space: Two of `columns`, such as longitude and latitude, to show as a map.
        """
        import_extra("anywidget", extra="notebook")
        from veridim.report.widget import ResultWidget

        require_flag("full", full)
        return ResultWidget(self, full=bool(full), space=space)

    def _repr_html_(self) -> str:
        from veridim.report.summary import summary_html

        return summary_html(self)

    plot_embedding = figures.plot_embedding
    plot_embeddings = figures.plot_embeddings
    plot_islands = figures.plot_islands
    plot_quality = figures.plot_quality
    plot_information = figures.plot_information
    plot_coranking = figures.plot_coranking
    plot_curves = figures.plot_curves
    plot_shepard = figures.plot_shepard
    plot_diagram = figures.plot_diagram
    plot_density = figures.plot_density
    plot_sweep = figures.plot_sweep
    plot_sizes = figures.plot_sizes
    plot_stability = figures.plot_stability

    def _topic(self, name: str | None, topic: str, measure: str) -> dict[str, Array]:
        topics = self.details[self._embedding(name)]
        if topic not in topics:
            raise InputError(f"This result has no {topic}. Include {measure} in the measures.")
        return topics[topic]

    def _embedding(self, name: str | None) -> str:
        require_type("name", name, str | None, "the name of one embedding")
        if name is None and len(self.embeddings) == 1:
            return next(iter(self.embeddings))
        if name in self.embeddings:
            return name
        if name in self.failures:
            raise InputError(f"{name!r} was not scored: {self.failures[name]}")
        if not self.embeddings:
            raise InputError("This result has no embedding; its `failures` say why.")
        raise InputError(f"Name one of the embeddings: {', '.join(self.embeddings)}.")


def load(path: str | PathLike[str]) -> Result:
    """Open a saved result. No code in the file can run.

    Args:
        path: A file that `Result.save` or the command line wrote.

    Example:
        >>> import tempfile, veridim
        >>> result = veridim.evaluate(*veridim.swiss_roll(300))
        >>> with tempfile.TemporaryDirectory() as folder:
        ...     again = veridim.load(result.save(f"{folder}/roll.veridim"))
        >>> again.scores.equals(result.scores)
        True
    """
    from veridim.report.archive import read_archive

    content = read_archive(path)
    return Result(**{field.name: content[field.name] for field in fields(Result) if field.name in content})
