import pickle

import numba
import numpy as np
import pytest

from veridim.runtime import deferred
from veridim.runtime.jit import deferred_compilation


def test_a_declared_signature_is_compiled_on_first_use_and_still_binds():
    with deferred_compilation():
        third = numba.njit("f4(f4)")(lambda x: x / np.float32(3))
        twice = numba.njit("f8(f8)")(lambda x: 2 * third(x))
        unused = numba.njit("i8(i8)")(lambda x: x + 1)
    assert not third.signatures
    assert twice(1.0) == 2 * np.float32(1 / 3)  # Not the float64 third that a free signature would give.
    assert not unused.signatures
    with pytest.raises(TypeError, match="No matching definition"):
        twice(np.ones(2))
    assert pickle.loads(pickle.dumps(unused))(1) == 2
    assert numba.njit("i8(i8)")(lambda x: x).signatures


def test_without_the_private_function_of_numba_a_library_compiles_at_once(monkeypatch):
    monkeypatch.setattr(deferred, "decorators", object())
    with deferred_compilation():
        assert numba.njit("i8(i8)")(lambda x: x).signatures
