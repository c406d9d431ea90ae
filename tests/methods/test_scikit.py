import inspect

import numpy as np
import optuna
import pandas as pd
import pytest
import scipy.sparse
from scipy.spatial.distance import cdist
from sklearn import manifold
from sklearn.base import clone
from sklearn.decomposition import PCA
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer

import veridim
from tests.methods.samples import cloud
from veridim.measures.catalogue import MEASURES

POINTS = cloud()
LAYOUT = POINTS[:, 1:3]


def test_trustworthiness_has_scikit_learns_signature():
    def outline(function):
        return [
            (each.name, each.kind, each.default) for each in inspect.signature(function).parameters.values()
        ]

    assert outline(veridim.trustworthiness) == outline(manifold.trustworthiness)


@pytest.mark.parametrize(
    ("data", "options"),
    [
        (POINTS, {}),
        (POINTS.tolist(), {"n_neighbors": 39}),
        (pd.DataFrame(POINTS).assign(id=range(80)).rename(columns=str), {"n_neighbors": 1}),
        (scipy.sparse.csc_matrix(POINTS), {"metric": "cosine"}),
        (cdist(POINTS, POINTS), {"metric": "precomputed"}),
        (POINTS[:, :2] / 20, {"metric": "haversine"}),
        (POINTS, {"metric": lambda a, b: abs(a[0] - b[0])}),
        *[(POINTS, {"metric": name}) for name in ("l1", "l2", "correlation", "sqeuclidean", "chebyshev")],
    ],
)
def test_trustworthiness_equals_scikit_learns(data, options):
    expected = manifold.trustworthiness(data, LAYOUT, **options)
    assert veridim.trustworthiness(data, LAYOUT, **options) == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize(
    ("layout", "k", "message"),
    [
        (LAYOUT, 40, "less than half"),
        (LAYOUT, 0, "at least 1"),
        (LAYOUT[1:], 5, "79"),
        (LAYOUT * np.nan, 5, "NaN"),
    ],
)
def test_trustworthiness_raises_value_errors(layout, k, message):
    with pytest.raises(ValueError, match=message):
        veridim.trustworthiness(POINTS, layout, n_neighbors=k)


def test_greater_is_better_in_every_direction():
    noise = np.random.default_rng(1).normal(size=(80, 2))
    for direction in {measure.info.direction for measure in MEASURES.values()}:
        name = next(name for name, measure in MEASURES.items() if measure.info.direction == direction)
        scorer = veridim.scorer(name)
        assert scorer.score(POINTS, POINTS, POINTS[:, 0] > 0) > scorer.score(POINTS, noise, POINTS[:, 0] > 0)


def test_a_grid_search_scores_held_out_rows():
    search = GridSearchCV(PCA(), {"n_components": [1, 3, 2]}, scoring=veridim.scorer(k=5), cv=2).fit(POINTS)
    assert search.best_params_ == {"n_components": 3}
    held_out = PCA(1).fit(POINTS[40:]).transform(POINTS[:40])
    expected = manifold.trustworthiness(POINTS[:40], held_out)
    assert search.cv_results_["split0_test_score"][0] == pytest.approx(expected)


def test_an_estimator_with_no_transform_is_fitted_to_the_rows_it_is_scored_on():
    fitted = manifold.SpectralEmbedding(n_neighbors=10, random_state=0).fit(POINTS[:40])
    assert veridim.scorer(k=5)(fitted, POINTS[40:]) > 0.85


def test_pacmap_is_fitted_to_the_held_out_rows_unless_it_keeps_its_index():
    from pacmap import PaCMAP

    scorer, model = veridim.scorer(k=5), PaCMAP(n_neighbors=5, random_state=0)
    expected = scorer.score(POINTS[:40], clone(model).fit_transform(POINTS[:40]))
    for estimator in model, make_pipeline(FunctionTransformer(), model):
        assert cross_val_score(estimator, POINTS, scoring=scorer, cv=2, error_score="raise")[0] == expected
    kept = model.set_params(save_tree=True).fit(POINTS[40:])
    assert scorer(kept, POINTS[:40]) == scorer.score(POINTS[:40], kept.transform(POINTS[:40]))


def test_optuna_maximises_a_measure_where_lower_is_better():
    entropy = veridim.scorer("entropy")
    study = optuna.create_study(
        direction="maximize", sampler=optuna.samplers.GridSampler({"dims": [1, 2, 3]})
    )
    study.optimize(lambda trial: entropy(PCA(trial.suggest_int("dims", 1, 3)), POINTS))
    assert study.best_params == {"dims": 3}


def test_a_collapsed_embedding_scores_nan_and_a_wrong_name_is_refused_at_once():
    with pytest.warns(UserWarning, match="collapsed"):
        assert np.isnan(veridim.scorer().score(POINTS, np.zeros((80, 2))))
    with pytest.raises(veridim.InputError, match="Did you mean"):
        veridim.scorer("trustworthyness")
