"""Use each optional dependency once, as `check-install` has installed it."""

import anndata
import distributed
import numpy as np
import tifffile

import veridim
from veridim.immersive import read_room, tls
from veridim.report import widget  # noqa: F401

points = veridim.swiss_roll(120).points
pictures = {f"X_{method}": veridim.embed(points, method) for method in ("tsne", "umap", "pacmap")}
cells = anndata.AnnData(points, obsm=pictures)
cells.write_h5ad("cells.h5ad")
cells.write_zarr("cells.zarr")
result = veridim.evaluate("cells.h5ad", measures="default,loops")
assert len(result.scores) == 3
assert not result.failures, result.failures
result.plot_embeddings().savefig("figure.png")
result.save("result.veridim")
assert veridim.load("result.veridim").scores.equals(result.scores)

with distributed.Client(processes=False, n_workers=1, dashboard_address=None) as client:
    spread = veridim.evaluate("cells.zarr", measures="default,loops", executor=client)
assert spread.scores.sort_index().equals(result.scores.sort_index())

for number, pixels in enumerate(np.random.default_rng(0).integers(4096, size=(2, 32, 32, 3), dtype="u2")):
    tifffile.imwrite(f"{number}.tif", pixels, compression="lzw")
features = veridim.image_features(".", "sift", words=4)
assert {"0.tif", "1.tif"} <= set(features.ids)

assert read_room("one-wall").walls
assert tls.self_signed(["localhost"])
