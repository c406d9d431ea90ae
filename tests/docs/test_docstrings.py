"""The public calls as an editor shows them: their examples run, and their types resolve."""

import doctest
import inspect
from importlib import import_module
from pathlib import Path
from typing import Any, get_args, get_type_hints

import pytest

import veridim
from veridim.images.descriptors import DESCRIPTORS
from veridim.io.arguments import DescriptorName, Scale
from veridim.reference.scaling import SCALES

PACKAGE = Path(veridim.__file__).parent
WITH_EXAMPLES = [
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__")
    for path in sorted(PACKAGE.rglob("*.py"))
    if ">>> " in path.read_text("utf-8")
]
CALLS = [name for name in veridim.__all__ if inspect.isfunction(getattr(veridim, name))]


@pytest.mark.parametrize("module", WITH_EXAMPLES)
def test_the_examples_run(module, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    outcome = doctest.testmod(import_module(module))
    assert outcome.attempted
    assert not outcome.failed


@pytest.mark.parametrize("name", CALLS)
def test_every_argument_has_a_real_type(name):
    call = getattr(veridim, name)
    hints = get_type_hints(call)
    named = [p.name for p in inspect.signature(call).parameters.values() if p.kind != p.VAR_KEYWORD]
    assert [each for each in [*named, "return"] if hints.get(each, Any) is Any] == []


def test_the_literals_are_the_choices():
    assert set(get_args(Scale)) == {*SCALES, "none"}
    assert set(get_args(DescriptorName)) == {*DESCRIPTORS, "pixels"}


def test_embed_takes_labels_and_the_reading_keywords():
    points, _ = veridim.swiss_roll(50)
    table = dict(zip("abc", points.T, strict=True)) | {"kind": [1, 2] * 25, "year": points[:, 0] ** 2}
    read = veridim.embed(table, labels="kind", ignore=["year"], scale="standard")
    assert read == pytest.approx(veridim.embed(points, scale="standard"))
