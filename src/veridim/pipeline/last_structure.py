"""The pieces of the data that was last asked about, so that a second question on it is quick."""

from veridim.dataset import Inputs
from veridim.pairs.metrics import make_space
from veridim.runtime.digest import input_hash
from veridim.structure.account import Structure
from veridim.structure.graph import DataGraph

_last: dict[tuple[str, str], Structure] = {}


def structure_of(inputs: Inputs) -> Structure:
    space = make_space(inputs.dataset.values, inputs.metric, may_approximate=True)
    key = input_hash(inputs.dataset.values), inputs.metric
    if (known := _last.get(key)) is not None:
        return known.with_data(space)
    _last.clear()
    structure = Structure(DataGraph(space))
    _last[key] = structure.with_data(None)
    return structure
