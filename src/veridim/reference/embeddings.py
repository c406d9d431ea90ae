"""The embeddings that a user brings, in whatever container."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from veridim.dataset import Dataset
from veridim.errors import InputError
from veridim.io.checks import dense
from veridim.io.columns.names import AXIS_NAME
from veridim.io.columns.raw import FEW_CLASSES, RawTable, is_whole
from veridim.io.formats import obsm, records
from veridim.io.options import Reading
from veridim.io.paths import is_file, split_part, stem
from veridim.io.reading import is_path, open_raw, with_roles
from veridim.io.table import Table, title
from veridim.text.wording import listed

# As in UMAP_1, PC1 (45%) or tsne-one; x_umap; and umap_x.
AXIS_FORMS = (
    r"(?!Unnamed: )(?P<stem>.*?)(?P<axis>\d+|(?<=[\W_])(one|two|three))( *[(\[].*)?",
    r"(?P<axis>[xyz])(?P<stem>[\W_].+)",
    r"(?P<stem>.*)(?P<axis>[xyz])",
)


def _is_whole_embedding(item: Any) -> bool:
    if isinstance(item, list | tuple):
        return len(item) > 0 and isinstance(item[0], list | tuple | np.ndarray)
    return is_path(item) or isinstance(item, Dataset) or len(getattr(item, "shape", ())) == 2


def _is_several(source: Any) -> bool:
    if isinstance(source, list | tuple):
        return all(map(_is_whole_embedding, source))
    return len(getattr(source, "shape", ())) == 3


def path_names(paths: list[Any]) -> list[str]:
    """Each file's stem; where stems clash, with as much of the path as tells them apart."""
    ways = []
    for source in paths:
        path, part = split_part(source)
        folders = [folder.name for folder in path.absolute().parents]
        name = part or stem(path)
        longer = ["/".join([*reversed(folders[:depth]), name]) for depth in range(1, len(folders))]
        ways.append([name, f"{stem(path)}:{part}" if part else path.name, *longer])
    names = []
    for source, own in zip(paths, ways, strict=True):
        unique = [name for name in own if sum(name in other for other in ways) == 1]
        if not unique:
            raise InputError(f"The embedding {Path(source)} is given twice.")
        names.append(unique[0])
    return names


def _named(embeddings: Any, data: Table) -> dict[str, Any]:
    if embeddings is None:
        if not data.embeddings:
            fault = f"There is no embedding to score: none was given, and {title(data)} holds none."
            raise InputError(" ".join([fault, *notes_on_unscored(data)]))
        return dict(data.embeddings)
    if isinstance(embeddings, Mapping):
        twice = [name for name, count in Counter(map(str, embeddings)).items() if count > 1]
        if twice:
            raise InputError(f"Two embeddings are both named {twice[0]!r}.")
        return {str(name): source for name, source in embeddings.items()}
    if is_path(embeddings):
        embeddings = [embeddings]
    if not isinstance(embeddings, list | tuple) or not _is_several(embeddings):
        return {"embedding": embeddings}
    if all(map(is_path, embeddings)):
        return dict(zip(path_names(list(embeddings)), embeddings, strict=True))
    return {f"embedding {number}": source for number, source in enumerate(embeddings, 1)}


def _stored(source: Any, data: Table) -> Any:
    """A name that is no file may be that of an embedding stored with the data."""
    if not is_path(source) or not (data.embeddings or data.parts) or is_file(source):
        return source
    unscored = obsm.passed_over(data.parts) if data.parts else []
    for name in (str(source), str(source).removeprefix("X_"), f"X_{source}"):
        if name in data.embeddings:
            return data.embeddings[name]
        if data.parts and name in unscored:
            return data.parts.read(name)
    names = listed([*data.embeddings, *unscored]) or "there are none"
    raise InputError(f"{source} is neither a file nor one of the embeddings in {title(data)}: {names}.")


def notes_on_unscored(data: Table) -> list[str]:
    keys = [key for key in obsm.passed_over(data.parts) if key != data.part] if data.parts else []
    notes = [f"Not taken for pictures, and not scored unless you name them: {listed(keys)}."] if keys else []
    drawn = [key for key in records.DIFFUSION_MAPS if data.parts and key in data.embeddings]
    return notes + [f"{key} is scored as Scanpy draws it: by its second and third columns." for key in drawn]


def axis_sets(names: list[str]) -> dict[str, list[str]]:
    """The runs of names such as UMAP_1, UMAP_2, or x, y, z, by their stem."""
    by_stem: dict[str, dict[str, str]] = defaultdict(dict)
    for name in names:
        if parts := next(filter(None, (re.fullmatch(form, name, re.I) for form in AXIS_FORMS)), None):
            by_stem[parts["stem"]][name] = parts["axis"].lower().lstrip("0")
    starts = ({"", "1"}, {"1", "2"}, {"x", "y"}, {"one", "two"})
    return {
        stem: list(axes)
        for stem, axes in by_stem.items()
        if any(each <= set(axes.values()) for each in starts)
    }


def _coordinates(table: Table, data: Table) -> list[str]:
    """The columns of an embedding's table that are its coordinates.

    Where some are named as axes, the others are counts, clusters and the like.
    """
    features, sets = set(data.columns), list(axis_sets(table.columns).values())
    own = [axes for axes in sets if not features.issuperset(axes)]
    if len(own) > 1:
        raise InputError(
            f"It is ambiguous which columns of {title(table)} are the coordinates: "
            f"{' or '.join(f'({listed(axes, 3)})' for axes in own[:4])}. Give each a table of its own."
        )
    names = own[0] if own else [name for name in table.columns if name in features or not sets]
    if features.issuperset(names) and not names[0].isdecimal():  # The user's choice of the features.
        return names
    # Beside two columns of fractions, a column of whole numbers is a class or a count. But one that is named
    # as an axis is dropped only if it has few different values.
    most = FEW_CLASSES if own and not names[0].isdecimal() else len(table)
    columns = {name: table.values[:, table.columns.index(name)] for name in names}
    fractional = [name for name in names if not is_whole(columns[name])]
    codes = [name for name in names if name not in fractional and len(np.unique(columns[name])) <= most]
    return names if len(fractional) < 2 else [name for name in names if name not in codes]


def _from_table(raw: RawTable, data: Table, options: Reading) -> Table:
    not_features = {*data.other.columns, *data.set_aside}.difference(data.columns)
    beside = {name for name in not_features if not AXIS_NAME.fullmatch(name)}
    named = options.get("id_column") or (None if data.ids is None else data.ids.name)
    has_it = any(column.named and column.name == named for column in raw.columns)
    own: Reading = {
        "id_column": named if has_it and (options.get("id_column") or not str(named).isdecimal()) else None
    }
    table = with_roles(raw, None, own, beside=beside)
    extra = set(table.columns) - set(_coordinates(table, data))
    return with_roles(raw, None, own, beside=beside | extra) if extra else table


@contextmanager
def _without_data_options() -> Iterator[None]:
    """A message may advise an option, which would apply to the data and not to this table."""
    try:
        yield
    except InputError as error:
        if not re.search("--(header|decimal|ignore)", str(error)):
            raise
        advice = "That option is for the data alone, so correct this table, or read it with veridim.read."
        raise InputError(f"{error} {advice}") from None


def _open(source: Any, name: str, data: Table, options: Reading) -> Table:
    with _without_data_options():
        raw = open_raw(_stored(source, data), {"encoding": options.get("encoding")}, name)
        opened = _from_table(raw, data, options) if isinstance(raw, RawTable) else raw
    # A copy, so that the result does not change with the user's array or file.
    points = dense(opened.values).astype(np.float32 if opened.values.dtype == np.float32 else float)
    return replace(opened, values=points, name=name)


def open_embeddings(embeddings: Any, data: Table, options: Reading) -> Iterator[Table]:
    """Each embedding, named; repeats share a name."""
    for name, source in _named(embeddings, data).items():
        repeats = list(source) if _is_several(source) else [source]
        if not repeats:
            raise InputError(f"The list of repeats of {name!r} is empty.")
        for repeat in repeats:
            yield _open(repeat, name, data, options)
