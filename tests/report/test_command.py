import json
import re

import pandas as pd
import pytest
from typer.testing import CliRunner

from tests.report.results import two_blobs
from veridim.cli.app import app


@pytest.fixture
def report(evaluated, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    evaluated.save("saved.veridim")
    return lambda arguments: CliRunner().invoke(app, ["report", "saved.veridim", *arguments.split()])


def test_a_saved_result_gives_the_same_page(report, evaluated, tmp_path):
    assert report("").exit_code == 0
    direct = evaluated.to_html(tmp_path / "direct.html")
    assert (tmp_path / "saved.veridim.html").read_bytes() == direct.read_bytes()


@pytest.mark.parametrize("command", ["evaluate data.csv flat.csv", "compare data.csv --methods pca"])
def test_two_features_can_be_the_map_wherever_a_page_is_written(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    table = pd.DataFrame(two_blobs(), columns=["east", "north", "depth"])
    table.to_csv("data.csv", index=False)
    table.iloc[:, :2].set_axis(["x", "y"], axis=1).to_csv("flat.csv", index=False)

    def run(options):
        return CliRunner().invoke(app, f"{command} --measures stress {options}".split())

    assert "is for a page" in run("--space east,north").stderr
    assert "two columns" in run("--space east -o a.html").stderr
    assert run("--space depth,east -o a.html").exit_code == 0
    page = (tmp_path / "a.html").read_text("utf-8")
    payload = json.loads(re.search('id="veridim-data">(.*?)</script>', page)[1])["payload"]
    assert [payload["colorings"][index]["label"] for index in payload["space"]] == ["depth", "east"]


def test_the_suffix_chooses_the_format(report, tmp_path):
    assert report("-o a.PNG -o a.svg -o a.pdf --figure density --name narrow").exit_code == 0
    for name, start in [("a.PNG", b"\x89PNG"), ("a.svg", b"<?xml"), ("a.pdf", b"%PDF")]:
        assert (tmp_path / name).read_bytes().startswith(start)
    assert "narrow" in (tmp_path / "a.svg").read_text()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("-o a.docx", "-o takes .html"),
        ("-o saved.veridim", "one of the inputs"),
        ("--figure quality", "is for a figure"),
        ("-o a.png --figure pie", "no figure 'pie'"),
        ("-o a.png --figure curves --color distortion", "no choice of color"),
        ("--space x,y", "numeric columns"),
    ],
)
def test_bad_input_is_named_and_writes_nothing(report, tmp_path, arguments, cause):
    outcome = report(arguments)
    assert outcome.exit_code == 2
    assert cause in " ".join(outcome.stderr.split())
    assert [path.name for path in tmp_path.iterdir()] == ["saved.veridim"]
