"""What there is to describe rows by: features or genes, other columns, and shown text.

This is the one place that decides what an explanation may draw on, and so what can reach a report.
"""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from veridim.arrays import Floats, Ints, Matrix, sizes_of
from veridim.dataset import Inputs
from veridim.errors import InputError
from veridim.explanation.contrast import Variables
from veridim.explanation.words import word_table
from veridim.io.checks import dense, is_sparse
from veridim.io.columns.labels import classes_of
from veridim.io.columns.raw import is_whole
from veridim.io.columns.technical import Technical, technical_kind
from veridim.io.formats.objects import as_array
from veridim.io.table import Table, as_table
from veridim.reference.counts import are_counts

MOST_CATEGORIES = 1000  # As many as a report colours by. A column with more is free text.
# Cells with fewer columns than this are taken to be from a cytometer, and not sequenced.
_FEWEST_COMPONENTS = 10
# Technical columns are sought among the features only in a table up to this wide. In a wider one the columns
# are genes or words, and the word "sample" names no batch.
_WIDEST_TABLE = 300
_MOST_SCANNED = 20_000_000  # About a second of reading, from a compressed file.
_ANNOTATION = re.compile(
    r"(?i)(.*[\W_])?(labels?|class|annotations?|cell[\W_]?types?|species|topic|category)"
)
_NUMBERED = re.compile(r"(\D*)(\d{1,9})")
_CLUSTER_NUMBER = re.compile(r"(?i)(c|cl|cluster|topic)?[\W_]*\d[\d\W_]*")
_FOLDERS = re.compile(r"(?<!\S)(?:[A-Za-z]:|~)?[\\/](?:.*[\\/])?(?=.)")


@dataclass(frozen=True, eq=False)
class Categories:
    column: str
    codes: Ints
    """Each row's place in `names`, or -1."""
    names: list[str]

    def counts(self, rows: Ints) -> Ints:
        return sizes_of(self.codes[rows], len(self.names))

    @property
    def are_words(self) -> bool:
        """Whether they say something, unlike the numbers of a clustering."""
        return not all(_CLUSTER_NUMBER.fullmatch(name) for name in self.names)


def without_folders(text: str) -> str:
    """An absolute path is cut to its last part, since a report names no folders."""
    return _FOLDERS.sub("", text)


def are_numbered(names: Sequence[str]) -> bool:
    """Whether features are called by number alone, as components and the elements of a vector are."""
    found = [_NUMBERED.fullmatch(name) for name in names[:50]]
    stems, numbers = {each and each[1] for each in found}, [int(each[2]) for each in found if each]
    # CD4, CD8 and CD19 share a stem too, but do not count upwards.
    return bool(numbers) and len(stems) == 1 and bool(2 * (np.diff(numbers) == 1).sum() >= len(numbers) - 1)


def _gene_matrix(table: Table) -> str | None:
    """The part of an AnnData to read genes from, unless the table holds it already.

    It is `raw` first, as in Scanpy: that has all genes, where `X` may hold a few, and scaled.
    """
    genes = {} if table.parts is None else table.parts.genes
    key = next((key for key in ("raw", "X", *genes) if key in genes and genes[key].width), None)
    return None if key == table.part else key


class Material:
    def __init__(self, inputs: Inputs, *, without: Collection[str] = (), in_passing: bool = False) -> None:
        """`without` names columns that are not to be used.

        `in_passing` says that the names are a by-product of other work, such as `evaluate`. Then the genes
        are skipped if they would be slow to read, or can no longer be read.
        """
        self.inputs, self._in_passing = inputs, in_passing
        self._table = table = as_table(inputs.as_read or inputs.dataset)
        self.rows = len(table)
        self.categories: dict[str, Categories] = {}
        self.quantities: dict[str, Floats] = {}
        self.technical: dict[str, Technical] = {}
        """The kind of each technical column. The batch that the user named comes first."""
        self._texts: list[pd.Series] = []
        self._genes = _gene_matrix(table)
        self.unread: str | None = None
        """The name of the matrix of genes, if it was skipped."""
        if (
            in_passing
            and table.parts
            and self._genes
            and table.parts[self._genes].values_to_scan > _MOST_SCANNED
        ):
            self._genes, self.unread = None, self._genes
        other = inputs.dataset.other
        for name in sorted(other, key=lambda name: name != inputs.dataset.batch):
            if table.set_aside.get(name) != "ignored" and name not in without:
                self._add(str(name), other[name])
        if table.parts is None and len(table.columns) <= _WIDEST_TABLE:
            # In a plain table, a column such as total_counts may have been left among the features.
            for place, name in enumerate(table.columns):
                if not name[-1:].isdecimal() and name not in other and technical_kind(name):
                    self._add(name, pd.Series(dense(table.values[:, [place]]).ravel()))

    def _add(self, name: str, column: pd.Series) -> None:
        """File a column as categories, a quantity or shown text, and note whether it is technical."""
        kind = technical_kind(name) or ("batch" if name == self.inputs.dataset.batch else None)
        is_number = column.dtype.kind in "fiumM"
        categories = None if kind not in (None, "batch") else self._categories(name, column)
        if categories is not None:
            self.categories[name] = categories
        elif column.dtype.kind in "mM":
            self.quantities[name] = ((column - column.min()) / pd.Timedelta(days=1)).to_numpy(float)
        elif column.dtype.kind in "fiub" and self._table.set_aside.get(name) not in ("id", "saved index"):
            self.quantities[name] = column.to_numpy(float, na_value=np.nan)
        # A column called "sample" that holds a measurement is no batch, unless the user says so.
        is_usable = categories is not None or (
            name in self.quantities and (kind != "batch" or name == self.inputs.dataset.batch)
        )
        if kind and is_usable:
            self.technical[name] = kind
        elif name in self.inputs.dataset.shown and not is_number and name != self.inputs.labels:
            self._texts.append(column)

    def _categories(self, name: str, column: pd.Series) -> Categories | None:
        is_labels = name == self.inputs.labels
        if is_labels and self.inputs.classes is not None:
            codes, names = self.inputs.classes, self.inputs.class_names
        else:
            glance = column.iloc[: 2 * MOST_CATEGORIES + 1]
            if column.dtype.kind == "f" and not is_whole(glance.to_numpy(float, na_value=np.nan)):
                return None
            if column.dtype == object and len(set(map(str, glance.tolist()))) > MOST_CATEGORIES:
                return None
            found, names = classes_of(column)
            if found is None or len(names) > min(MOST_CATEGORIES, self.rows / 2):
                return None
            codes = found
        return Categories(name, codes, [without_folders(each) for each in names])

    @cached_property
    def labels(self) -> Categories | None:
        """The labels; or, if none were given, a column whose name says that it holds some, as `cell_type`."""
        if self.inputs.classes is not None:
            return self.categories.get(str(self.inputs.labels))
        annotations = (
            each
            for name, each in self.categories.items()
            if _ANNOTATION.fullmatch(name) and each.are_words and name not in self.technical
        )
        return next(annotations, None)

    @property
    def are_cells(self) -> bool:
        return self._table.parts is not None or bool(set(self.technical.values()) - {"batch"})

    @property
    def are_sequenced(self) -> bool:
        """Whether they are cells that were described by genes, unlike the few markers of a cytometer."""
        return self.are_cells and len(self.inputs.dataset.columns) >= _FEWEST_COMPONENTS

    def features(self, rows: Ints) -> Variables:
        """The features of `rows`, which must be in rising order. Only their genes are read, and only now."""
        table = self._genes_of(rows)
        if table is None and self.inputs.metric == "precomputed":
            return Variables("feature", [], np.empty((len(rows), 0)))
        if table is None:
            values = self._table.values
            table = replace(self._table, values=values if len(rows) == self.rows else values[rows])
        return Variables(
            "feature", table.columns, _per_total(table.values) if are_counts(table) else table.values
        )

    def _genes_of(self, rows: Ints) -> Table | None:
        table, key = self._table, self._genes
        if table.parts is None or key is None:
            return None
        parts = table.parts if len(rows) == self.rows else table.parts.take(rows)
        try:
            values, names = as_array(parts.read(key), key), parts[key].columns()
        except InputError:
            if not self._in_passing:
                raise
            # The file may be gone, which is no reason to lose the scores.
            self._genes, self.unread = None, key
            return None
        if table.set_aside.keys() & names:
            kept = [place for place, name in enumerate(names) if name not in table.set_aside]
            values, names = values[:, kept], [names[place] for place in kept]
        return replace(table, values=values, columns=names, part=key)

    def columns(self, rows: Ints) -> list[Variables]:
        """The quantities, and the categories."""
        found = []
        if self.quantities:
            values = np.column_stack([each[rows] for each in self.quantities.values()])
            found.append(Variables("column", list(self.quantities), values))
        if categories := list(self.categories.values()):
            codes = np.column_stack([each.codes[rows] for each in categories])
            firsts = np.cumsum([0, *(len(each.names) for each in categories)])
            starts = np.r_[0, np.cumsum((codes >= 0).sum(axis=1))]
            places = (codes + firsts[:-1])[codes >= 0]
            values = csr_array((np.ones(len(places), np.float32), places, starts), (len(rows), firsts[-1]))
            names = [each.column for each in categories for _ in each.names]
            found.append(
                Variables("column", names, values, [name for each in categories for name in each.names])
            )
        return found

    def words(self, rows: Ints, longest: int | None = None) -> Variables | None:
        """The words in the first `longest` characters of each shown text. None if no text is shown."""
        if not self._texts:
            return None
        texts = (
            [
                _opening(without_folders(str(text)), longest)
                for text in column.iloc[rows].to_numpy(object, na_value="")
            ]
            for column in self._texts
        )
        return word_table(map(" ".join, zip(*texts, strict=True)))


def _opening(text: str, longest: int | None) -> str:
    """Cut between words, so that no half of one counts as a word."""
    return text if longest is None or len(text) <= longest else text[: longest + 1].rpartition(" ")[0]


def _per_total(counts: Matrix) -> Matrix:
    """Raw counts as shares of each cell's total. Otherwise every gene would mark the deeply read cells."""
    totals = np.maximum(np.asarray(counts.sum(axis=1), np.float32).ravel(), 1)
    if not is_sparse(counts):
        return counts / totals[:, None]
    counts = csr_array(counts)
    shares = counts.data.astype(np.float32) / np.repeat(totals, np.diff(counts.indptr))
    return csr_array((shares, counts.indices, counts.indptr), counts.shape)
