"""The reproduction scripts run, on stand-ins far too small to reproduce anything."""

from importlib import import_module
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    folder, rng = tmp_path_factory.mktemp("data"), np.random.default_rng(0)

    def table(*columns):
        return pd.DataFrame(rng.normal(size=(40, len(columns) + 3)), columns=[*columns, "a", "b", "c"])

    table("strength").to_csv(folder / "concrete.csv", index=False)
    table("lat", "lon").to_csv(folder / "climate_ncep_june.csv", index=False)
    table("lat", "lon").assign(month=10).to_parquet(folder / "climate_mpiesm_t63_2005.parquet")
    np.savez(folder / "isomap_faces.npz", images=rng.random((40, 3, 3)))
    return folder


@pytest.mark.parametrize(
    ("script", "arguments", "figure", "line"),
    [
        ("swiss", "--rows 40", "swiss-stability-angle", "| exact |"),
        ("concrete", "{data}", "concrete", "tsne is better than mds for"),
        ("faces", "{data}", "faces", "| isomap:k=8 |"),
        ("climate", "{data}", "climate", "September to November, 40 rows"),
        ("climate", "{data} --whole", "climate-whole", "MPI-ESM, all 40 rows"),
        ("image_classes", "{photos}", "grid-clustering", "| weber / lle |"),
    ],
)
def test_script(script, arguments, figure, line, data, photos, tmp_path, monkeypatch, capsys):
    monkeypatch.syspath_prepend(EXAMPLES)
    given = [word.format(data=data, photos=photos) for word in arguments.split()]
    monkeypatch.setattr("swiss.SAMPLINGS", ["by angle"])
    monkeypatch.setattr("veridim.pipeline.stability.JITTERS", (0.1,))
    import_module(script).main([*given, "--seeds", "1", "--out", str(tmp_path)])
    assert line in capsys.readouterr().out
    assert (tmp_path / f"{figure}.png").is_file()
