"""The README's case, a UMAP with false islands, and the same one mended: python examples/demo.py FOLDER"""

import sys
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

import veridim

folder = Path(sys.argv[1])
folder.mkdir(parents=True, exist_ok=True)

sheet, unrolled = veridim.swiss_roll(800)
ball = np.random.default_rng(0).normal([35, 10, 0], 2, size=(200, 3))
points = np.vstack([sheet, ball])
data = pd.DataFrame(points, columns=["width", "depth", "height"])
data["part"] = [*pd.qcut(unrolled[:, 0], 3, ["inner", "middle", "outer"]), *["ball"] * 200]
print("Making a UMAP of a rolled-up sheet and a ball. The first run compiles.", flush=True)
umap = veridim.embed(data, "umap", k=10, labels="part")
data.to_csv(folder / "data.csv", index=False)
np.savetxt(folder / "umap.csv", umap, delimiter=",")

figure = plt.figure(figsize=(13, 3.8), layout="constrained")
left = figure.add_subplot(1, 3, 1, projection="3d")
left.scatter(*points.T, s=6, color="0.35", linewidths=0)
left.view_init(elev=6, azim=-85)
left.set_box_aspect(np.ptp(points, axis=0), zoom=1.25)
left.set_axis_off()
left.set_title("The data: one rolled-up sheet and one ball.", fontsize="medium")
mended = veridim.mend(data, umap, labels="part", verbose=False)
result = veridim.evaluate(data, {"UMAP": umap, "the mended UMAP": mended}, labels="part")
for place, name in enumerate(result.embeddings, 2):
    result.plot_islands(name, ax=figure.add_subplot(1, 3, place))
figure.savefig(folder / "islands.png", dpi=130)
