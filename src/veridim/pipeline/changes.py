"""The stage that says which rows and classes changed neighbours, in embeddings that are no pictures.

`distortion` counts only neighbours that have nothing to do with a row, since no picture can keep all the true
ones. So it is blind to a second model that swaps half of a row's neighbours for others nearly as near. The
plain share of kept neighbours shows that.
"""

from dataclasses import replace

import numpy as np
import pandas as pd

from veridim.arrays import Floats
from veridim.dataset import Inputs
from veridim.diagnosis.diagnose import Diagnosis, PictureDiagnosis
from veridim.diagnosis.islands import is_picture
from veridim.errors import NotApplicable
from veridim.facts.changes import ChangedClass, ClassAgreement, NeighborsKept
from veridim.measures.class_neighbors import NeighborhoodHit
from veridim.measures.neighborhood import recall_from_lists
from veridim.measures.pair import Pair, Scene
from veridim.pairs.space import Space
from veridim.pipeline.scoring import MeasuredRuns
from veridim.thresholds import CHANGED_CLASS_DIFFERENCE, FEWEST_POINTS

MOST_CLASSES_TOLD = 3  # The table of groups has the rest.


def describe_changes(inputs: Inputs, measured: MeasuredRuns, diagnosis: Diagnosis) -> Diagnosis:
    """The same diagnosis, with `kept_neighbors` for each row and class, and a finding on them."""
    if measured.is_new is not None:  # The finding on new rows has their shares.
        return diagnosis
    described = {
        name: _described(name, run.space, diagnosis.pictures[name], inputs, measured)
        for name, run in measured.shown().items()
        if not is_picture(run.space)
    }
    return replace(diagnosis, pictures=diagnosis.pictures | described)


def _described(
    name: str, space: Space, own: PictureDiagnosis, inputs: Inputs, measured: MeasuredRuns
) -> PictureDiagnosis:
    data, k = measured.scene.original, measured.k
    kept = recall_from_lists(data, space, k)
    estimated = not (data.neighbors(k).exact and space.neighbors(k).exact)
    mostly_lost = float(np.mean(kept < 0.5))
    fact = NeighborsKept(name, k, float(kept.mean()), estimated, mostly_lost, (), None, measured.is_rescored)
    own = replace(own, maps=own.maps | {"kept_neighbors": kept})
    if inputs.classes is None:
        return replace(own, findings=[fact])

    rows = pd.DataFrame(
        {
            "distortion": own.maps["distortion"],
            "kept_neighbors": kept,
            "own_class": _own_class(measured.scene, space, k),
            "own_class_in_reference": _own_class(measured.scene, data, k),
        }
    )
    by_class = rows.groupby(pd.Categorical.from_codes(inputs.classes, inputs.class_names), observed=True)
    points = by_class.size()
    table = pd.DataFrame({"points": points, "judged": points >= FEWEST_POINTS}).join(by_class.mean())
    shares = table.loc[table["judged"], "kept_neighbors"].nsmallest(MOST_CLASSES_TOLD)
    changed = shares[shares <= fact.kept - CHANGED_CLASS_DIFFERENCE]
    agreement = rows[["own_class", "own_class_in_reference"]].mean()
    fact = replace(
        fact,
        changed_most=tuple(ChangedClass(str(group), float(share)) for group, share in changed.items()),
        agreement=ClassAgreement(*agreement.tolist()) if agreement.notna().all() else None,
    )
    groups = [{"embedding": name, "group": group, **row} for group, row in table.to_dict("index").items()]
    return replace(own, findings=[fact], groups=groups)


def _own_class(scene: Scene, space: Space, k: int) -> Floats:
    """Each row's `neighborhood_hit` in this space."""
    try:
        return np.asarray(NeighborhoodHit(k=k).score(Pair(scene, space, {})).local)
    except NotApplicable:
        return np.full(space.n, np.nan)
