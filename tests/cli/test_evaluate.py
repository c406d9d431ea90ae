import json
import os
import signal
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from typer.testing import CliRunner

import veridim
from veridim.cli.app import app

X = np.random.default_rng(0).normal(size=(80, 4))
QUICK = ["--measures", "neighbor_recall,trustworthiness"]


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")
    pd.DataFrame(X, columns=list("abcd")).assign(kind=["u", "v"] * 40).to_csv("data.csv", index=False)
    np.save("good.npy", X[:, :3])
    np.savetxt("poor.txt", X[:, :1])
    np.save("dot.npy", X[:, :2] * 0)


def run(*arguments):
    return CliRunner().invoke(app, arguments, catch_exceptions=False)


def strict_json(text):
    return json.loads(text, parse_constant=pytest.fail)


def test_json_holds_the_library_s_result_and_nothing_else():
    options = ["--labels", "kind", "--scale", "standard", "--k", "5,10", "--ignore", "d", "-o", "s.csv"]
    done = run("evaluate", "data.csv", "poor.txt", "good.npy", "dot.npy", *QUICK, *options, "--json")
    printed = strict_json(done.stdout)
    expected = veridim.evaluate(
        X[:, :3],
        {"poor": X[:, :1], "good": X[:, :3]},
        measures=QUICK[1].split(","),
        k=[5, 10],
        scale="standard",
    )
    assert next(iter(printed)) == "verdict"
    assert printed["scores"] == expected.scores.to_dict("index")
    assert (printed["ranking"], list(printed["failures"])) == (["good", "poor"], ["dot"])
    assert printed["reference"]["columns"] == ["a", "b", "c"]
    assert done.stderr == "Wrote s.csv\n"


def test_people_get_the_verdict_then_the_table_then_the_reference():
    text = run("evaluate", "data.csv", "poor.txt", "good.npy", "dot.npy", *QUICK).stdout
    parts = [
        "good is best",
        "\ngood  ",
        "\npoor  ",
        "\n(chance)  ",
        "Scored against data",
        "Set aside: kind",
        "collapsed",
    ]
    places = [text.index(part) for part in parts]
    assert places == sorted(places)


def test_every_embedding_may_fail():
    done = run("evaluate", "data.csv", "dot.npy", *QUICK)
    assert (done.exit_code, "collapsed" in done.stdout) == (1, True)
    assert strict_json(run("evaluate", "data.csv", "dot.npy", *QUICK, "--json").stdout)["scores"] == {}


def test_outputs_are_chosen_by_ending(tmp_path):
    outputs = ["-o", "r.html", "-o", "r.veridim", "-o", "r.parquet", "-o", "r.svg", "--points", "p.csv"]
    assert run("evaluate", "data.csv", "good.npy", *QUICK, *outputs).exit_code == 0
    assert (tmp_path / "r.html").read_text().lower().startswith("<!doctype html")
    assert "<svg" in (tmp_path / "r.svg").read_text()
    assert pd.read_parquet("r.parquet")["trustworthiness"][0] == veridim.load("r.veridim").scores.iloc[0, 1]
    assert len(pd.read_csv("p.csv")) == 80


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["-o", "data.csv"], "one of the inputs"),
        (["-o", "absent/r.html"], "no folder"),
        (["-o", "r.doc"], "-o takes .html"),
        (["-o", "x.csv", "--points", "x.csv"], "its own file"),
        (["--points", "x.h5ad"], "must be h5ad"),
        (["--k", "many"], "whole numbers"),
        (["--sample", "some"], "a number or all"),
    ],
)
def test_options_are_checked_before_the_work(monkeypatch, options, cause):
    monkeypatch.setattr("veridim.api.evaluation.prepare_each", pytest.fail)
    done = run("evaluate", "data.csv", "good.npy", *options)
    assert (done.exit_code, done.stdout) == (2, "")
    assert cause in done.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["absent.csv", "good.npy"], "no file absent.csv"),
        (["data.csv"], "no embedding"),
        (["data.csv", "good.npy", "--labels", "kinds"], "Did you mean 'kind'"),
        (["data.csv", "good.npy", "--k", "500"], "k = 500"),
        (["data.csv", "good.npy", "--measures", "trust"], "no measure"),
    ],
)
def test_bad_input_exits_2_with_one_message(arguments, cause):
    done = run("evaluate", *arguments, "--json")
    assert (done.exit_code, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr


def test_compare_passes_its_options_on():
    options = [
        "--methods",
        "pca,random",
        "--dims",
        "3",
        "--repeats",
        "2",
        "--seed",
        "4",
        "--time-limit",
        "300",
    ]
    printed = strict_json(run("compare", "data.csv", *options, *QUICK, "--json", "-o", "r.veridim").stdout)
    assert set(printed["scores"]) == {"pca", "random"}
    result = veridim.load("r.veridim")
    assert result.embeddings["pca"].shape == (80, 3)
    assert list(result.runs.query("embedding == 'random'")["seed"]) == [4, 5]


def test_the_scheduler_becomes_the_executor():
    from distributed import LocalCluster

    with LocalCluster(
        n_workers=0, host="127.0.0.1", protocol="tcp", processes=False, dashboard_address=None
    ) as cluster:
        arguments = ["evaluate", "data.csv", "good.npy", *QUICK, "--json"]
        cluster.adapt(minimum=0, maximum=1, interval="100ms")  # It has no worker until there is work.
        spread = strict_json(run(*arguments, "--scheduler", cluster.scheduler_address).stdout)
        assert cluster.scheduler.n_tasks > 0
    assert spread["scores"] == strict_json(run(*arguments).stdout)["scores"]


@pytest.mark.parametrize("command", ["compare", "evaluate", "tune", "serve", "list"])
def test_help_shows_no_value_after_a_flag(command):
    lines = [line for line in run(command, "--help").stdout.splitlines() if "--" in line]
    assert len(lines) > 1
    assert not [line for line in lines if "<bool>" in line and "--help" not in line]


def test_help_does_not_load_numpy():
    command = [sys.executable, "-X", "importtime", "-m", "veridim", "compare", "--help"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "--methods" in done.stdout
    assert "numpy" not in done.stderr


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs a named pipe")
def test_ctrl_c_is_clean(tmp_path):
    os.mkfifo("slow.csv")
    start = (
        "import signal, veridim.cli as c; signal.signal(signal.SIGINT, signal.default_int_handler); c.main()"
    )
    command = [sys.executable, "-c", start, "evaluate", "slow.csv", "good.npy"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        with (tmp_path / "slow.csv").open("w"):  # Returns once the command is reading.
            process.send_signal(signal.SIGINT)
        assert (process.communicate()[1], process.returncode) == ("", 130)
