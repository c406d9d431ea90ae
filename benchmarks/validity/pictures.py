"""Pictures as people make them, by the libraries' own calls. VALIDITY_CACHE names a folder to keep them."""

import os
import warnings

import numpy as np
from joblib import Memory

kept = Memory(os.environ.get("VALIDITY_CACHE"), verbose=0).cache


@kept
def umap(data, **settings):
    from umap import UMAP

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return UMAP(random_state=0, **settings).fit_transform(data).astype(np.float64)


@kept
def tsne(data, **settings):
    from openTSNE import TSNE

    method = "bh" if len(data) < 10_000 else "fft"
    return np.asarray(TSNE(random_state=0, negative_gradient_method=method, **settings).fit(data))
