import numpy as np
import pytest

from veridim.pairs import product
from veridim.pairs.product import Factor


@pytest.mark.parametrize("is_packed", [True, False])
@pytest.mark.parametrize("terms", [1, 3, 160, 161, 500])
@pytest.mark.parametrize(("rows", "count"), [(1, 1), (7, 31), (8, 32), (9, 33), (20, 300)])
def test_a_factor_multiplies_any_shape_and_writes_only_its_own_columns(
    rows, count, terms, is_packed, monkeypatch
):
    monkeypatch.setattr(product, "has_feature", lambda _: is_packed)
    rng = np.random.default_rng(0)
    query, points = (rng.integers(-9, 10, (size, terms)).astype(np.float32) for size in (rows, count))
    factor, start = Factor.of(points), count // 64 * 32
    np.testing.assert_array_equal(factor.times(query), query @ points.T)
    products = np.full((rows, count + 5), 7, np.float32)
    expected = products.copy()
    expected[:, 2 : 2 + count - start] = query @ points[start:].T
    factor.multiply(query, slice(start, count), products, 2)
    np.testing.assert_array_equal(products, expected)
