"""The README's case, a UMAP with false islands, and the same one mended: python examples/demo.py FOLDER"""

import sys
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np

import veridim

folder = Path(sys.argv[1])
folder.mkdir(parents=True, exist_ok=True)

ball = np.random.default_rng(0).normal([35, 10, 0], 2, size=(200, 3))
data = np.vstack([veridim.swiss_roll(800).points, ball])
print("Making a UMAP of a rolled-up sheet and a ball. The first run compiles.", flush=True)
umap = veridim.embed(data, "umap", k=10)
np.savetxt(folder / "data.csv", data, delimiter=",")
np.savetxt(folder / "umap.csv", umap, delimiter=",")

figure = plt.figure(figsize=(13, 3.8), layout="constrained")
left = figure.add_subplot(1, 3, 1, projection="3d")
left.scatter(*data.T, s=6, color="0.35", linewidths=0)
left.view_init(elev=6, azim=-85)
left.set_box_aspect(np.ptp(data, axis=0), zoom=1.25)
left.set_axis_off()
left.set_title("The data: one rolled-up sheet and one ball.", fontsize="medium")
result = veridim.evaluate(data, {"UMAP": umap, "the mended UMAP": veridim.mend(data, umap)})
for place, name in enumerate(result.embeddings, 2):
    result.plot_islands(name, ax=figure.add_subplot(1, 3, place))
figure.savefig(folder / "islands.png", dpi=130)
