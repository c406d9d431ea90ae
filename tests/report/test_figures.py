import io
from dataclasses import replace

import matplotlib as mpl
import numpy as np
import pandas as pd
import pytest
from matplotlib.colors import to_hex
from matplotlib.figure import Figure

from tests.report.results import assemble, blurred, trial_fields, two_blobs
from veridim import InputError, compare, swiss_roll
from veridim.report import scales
from veridim.report.figures.canvas import pyplot
from veridim.report.placings import placings

DATA = two_blobs()


@pytest.fixture
def ax():
    return Figure(layout="constrained").subplots()


def as_svg(figure):
    file = io.StringIO()
    with mpl.rc_context({"svg.fonttype": "none"}):
        figure.savefig(file, format="svg")
    return file.getvalue()


def test_embeddings_share_a_scale_at_equal_aspect():
    result = assemble()
    result.points["rough"]["distortion"], result.points["fine"]["distortion"] = (
        1.0,
        np.r_[np.nan, np.zeros(119)],
    )
    panels = Figure(layout="constrained").subplots(1, 2)
    result.plot_embeddings(ax=panels)
    colors = [set(map(to_hex, panel.collections[0].get_facecolors())) for panel in panels]
    assert colors == [{scales.ERRORS[-1]}, {scales.ERRORS[0], scales.MISSING}]
    assert [panel.get_aspect() for panel in panels] == [1, 1]


def test_some_of_the_pictures_can_be_drawn_without_the_rest(evaluated):
    for color in ("distortion", "island_answer"):
        panel = Figure(layout="constrained").subplots()
        evaluated.plot_embeddings(["narrow"], color=color, ax=[panel])
        assert len(panel.collections[0].get_offsets()) == 150


def test_an_array_colours_as_a_column_with_its_values_would(evaluated, ax):
    values = evaluated.embeddings["narrow"][:, 0]
    as_column = replace(evaluated, columns=evaluated.columns.assign(mine=values))
    as_column.plot_embedding("narrow", color="mine", ax=ax)
    evaluated.plot_embedding("narrow", color=values, ax=ax)
    assert np.array_equal(ax.collections[1].get_facecolors(), ax.collections[0].get_facecolors())
    ids = [f"row {row}" for row in range(len(values))]
    named = replace(evaluated, points={name: table.set_axis(ids) for name, table in evaluated.points.items()})
    named.plot_embedding("narrow", color=pd.Series(values, ids).sort_values(), ax=ax)
    assert np.array_equal(ax.collections[2].get_facecolors(), ax.collections[0].get_facecolors())
    with pytest.raises(InputError, match="either order"):
        evaluated.plot_embedding("narrow", color=pd.Series(values).sort_values(), ax=ax)
    with pytest.raises(InputError, match="one for each point"):
        evaluated.plot_embedding("narrow", color=values[1:], ax=ax)


def test_the_quality_chart_puts_the_best_on_the_left(ax):
    result = assemble()
    for measure in result.scores:
        ax.clear()
        assert result.plot_quality(measure, ax=ax) is ax
        assert [inset.get_title().split("\n")[0] for inset in ax.child_axes] == ["fine", "rough"]
        ax.autoscale_view()
        places = [*result.scores[measure][["fine", "rough"]], result.chance[measure].max()]
        assert (np.diff([ax.transData.transform((x, 0))[0] for x in places]) > 0).all()


def test_the_bars_are_the_information_and_the_entropy(evaluated, ax):
    evaluated.plot_information(ax=ax)
    heights = [[bar.get_height() for bar in bars] for bars in ax.containers]
    np.testing.assert_array_equal(heights, evaluated.scores[["mutual_information", "entropy"]].T)


@pytest.mark.parametrize("figure", ["coranking", "shepard", "diagram", "density"])
def test_a_diagnostic_draws_into_the_given_axes(evaluated, ax, figure):
    assert getattr(evaluated, f"plot_{figure}")("narrow", ax=ax) is ax
    assert ax.has_data()
    assert ">narrow</text>" in as_svg(ax.figure)


def test_the_curves_are_those_of_the_result(evaluated, ax):
    sizes, values = evaluated.plot_curves(ax=ax).lines[1].get_data()
    curves = evaluated.details["narrow"]["curves"]
    np.testing.assert_array_equal(values, curves["r_nx"][np.isin(curves["K"], sizes)])
    assert (sizes[0], sizes[-1]) == (curves["K"][0], curves["K"][-1])


@pytest.mark.parametrize(
    ("figure", "options"),
    [("embedding", {"name": "b", "color": "$"}), ("quality", {}), ("stability", {}), ("sweep", {})],
)
def test_dollars_and_underscores_stay_text(ax, figure, options):
    text = r"_$\broken{$ 5"
    embeddings = {text: blurred(DATA, 0), "b": DATA[:, :1]}
    result = assemble(embeddings=embeddings, columns={"$": [text, "b"] * 60}, **trial_fields(embeddings))
    result.parameters["method"] = text
    getattr(result, f"plot_{figure}")(ax=ax, **options)
    assert f">{text}</text>" in as_svg(ax.figure)


@pytest.mark.parametrize(
    ("figure", "options", "cause"),
    [
        ("embedding", {}, "Name one of the embeddings"),
        ("embeddings", {}, "need 2 axes"),
        ("quality", {"color": "hue"}, "Choose from: distortion"),
        ("quality", {"measure": "charm"}, "Choose from: neighbor_recall, stress"),
        ("diagram", {"name": "fine"}, "needs the measure persistence"),
        ("curves", {}, "needs the measure rnx_auc"),
        ("information", {}, "mutual_information and entropy"),
        ("sweep", {}, "No parameter was swept"),
        ("stability", {}, "stability=True"),
    ],
)
def test_what_cannot_be_drawn_is_named(ax, figure, options, cause):
    with pytest.raises(InputError, match=cause):
        getattr(assemble(), f"plot_{figure}")(ax=ax, **options)


def test_long_names_do_not_run_into_each_other():
    names = [f"umap:n_neighbors={k}:min_dist=0.25" for k in (5, 50, 500)] + ["long" * 40]
    ax = Figure((6.5, 3.1), layout="constrained").subplots()
    assemble(embeddings=dict.fromkeys(names, DATA[:, :2])).plot_quality(ax=ax)
    ax.figure.draw_without_rendering()
    boxes = [inset.title.get_window_extent() for inset in ax.child_axes]
    assert [box.count_overlaps(boxes) for box in boxes] == [1] * 4
    assert ax.child_axes[0].get_title().startswith("umap:n_neighbors=5:\nmin_dist=0.25")


@pytest.mark.parametrize("kind", [int, float, str])
def test_many_clusters_are_named_where_they_lie_and_noise_is_grey(kind):
    clusters = np.repeat(np.arange(-1, 42), 8)
    places = np.column_stack(divmod(clusters + 1, 11)[::-1]) + blurred(np.zeros((len(clusters), 2)), 0.03)
    ax = assemble(places, {"only": places}).plot_embedding(color=clusters.astype(kind))
    dots, colors = (
        ax.collections[0].get_offsets(),
        np.array([*map(to_hex, ax.collections[0].get_facecolors())]),
    )
    assert ax.get_legend() is None
    assert (colors == scales.MISSING).sum() == 8
    assert sorted(int(label.get_text()) for label in ax.texts) == list(range(42))
    for label in ax.texts:
        nearest = np.abs(dots - label.xy).sum(axis=1).argmin()
        assert colors[nearest] == scales.CLASSES[int(label.get_text()) % 24]

    # The picture is over three times as wide as it is high, and the figure follows it part of the way.
    drawn = np.ptp(ax.transData.transform(dots), axis=0) / ax.figure.bbox.size
    assert drawn[0] > 0.9
    assert drawn[1] > 0.5
    pyplot().close(ax.figure)


def test_a_column_of_signs_has_no_noise(ax):
    assemble().plot_embedding("fine", color=np.arange(120) % 3 - 1, ax=ax)
    assert scales.MISSING not in set(map(to_hex, ax.collections[0].get_facecolors()))


@pytest.mark.parametrize("repeats", [2, 3])
def test_a_figure_draws_the_intervals_that_the_table_prints(repeats, ax):
    result = compare(swiss_roll(100).points, "random", repeats=repeats, measures="mutual_information,entropy")
    assert (result.low < result.high).all(axis=None)
    ((_, low), (_, high)), *_ = result.plot_information(ax=ax).collections[0].get_segments()
    interval = placings(result, "mutual_information")["random"].interval
    assert ((low, high) if low < high else None) == interval
    assert (interval is None) == (repeats == 2)
