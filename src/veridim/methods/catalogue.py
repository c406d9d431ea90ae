"""The built-in methods. Each is an entry here and a function in `fits/`. No library is imported here."""

from typing import Any

from veridim.methods.method import Library, Method, Parameter


def tsne_options(n: int, dims: int) -> dict[str, Any]:
    """How to make openTSNE approximate the repulsion, in the code that `tune` prints. Its grid is 2D only."""
    if dims == 2 and n >= 4_000:
        # Cells half as wide again as its own take a third of the time, and cost up to 0.003 of recall.
        return {"negative_gradient_method": "fft", "ints_in_interval": 1.5, "min_num_intervals": 20}
    return {"negative_gradient_method": "bh"} if dims > 2 else {}


def _k(default: int | str, least: int = 1) -> dict[str, Parameter]:
    return {"k": Parameter("neighbours of each point", default, whole=True, least=least)}


def _iterations(default: int | str, least: int = 1) -> dict[str, Parameter]:
    return {"iterations": Parameter("steps of the optimiser", default, whole=True, least=least)}


_PERPLEXITY = {"perplexity": Parameter("effective number of neighbours", 30, least=1)}

_METHODS = (
    Method("pca", "Principal components", "linear.pca", takes_metric=False),
    Method(
        "mds",
        "Classical multidimensional scaling; equal to PCA under the Euclidean metric",
        "scaling.mds",
        euclidean_twin="pca",
        default_rows=10_000,
        pair_bytes=lambda case: 0 if case.metric == "euclidean" else 18,
        source="Borg and Groenen, 2005",
    ),
    Method(
        "smacof",
        "Metric scaling by stress majorisation, started from classical scaling",
        "scaling.smacof",
        _iterations(300),
        default_rows=800,
        pair_bytes=64,
        source="Borg and Groenen, 2005",
    ),
    Method(
        "kernel_pca",
        "Principal components under a Gaussian kernel",
        "scaling.kernel_pca",
        {"gamma": Parameter("the kernel is exp(−gamma·d²)", "1 / mean d²")},
        aliases=("kpca", "kernelpca"),
        default_rows=5_000,
        pair_bytes=18,
        source="Schölkopf, Smola and Müller, 1997",
    ),
    Method(
        "isomap",
        "Classical scaling of shortest paths in the neighbour graph",
        "manifold.isomap",
        _k(12),
        default_rows=5_000,
        pair_bytes=18,
        source="Tenenbaum, de Silva and Langford, 2000",
        neighbors=lambda given: given.get("k", 12),
    ),
    Method(
        "lle",
        "Locally linear embedding",
        "locally_linear.lle",
        _k(12) | {"regularization": Parameter("added to each local Gram matrix, by its trace", 1e-3)},
        takes_metric=False,
        default_rows=2_500,
        pair_bytes=8,
        source="Roweis and Saul, 2000",
    ),
    Method(
        "hlle",
        "Hessian locally linear embedding",
        "locally_linear.hlle",
        _k("12, or 20 in 3D"),
        takes_metric=False,
        default_rows=2_500,
        pair_bytes=8,
        source="Donoho and Grimes, 2003",
    ),
    Method(
        "laplacian",
        "Laplacian eigenmaps",
        "manifold.laplacian",
        _k(12),
        aliases=("spectral",),
        default_rows=20_000,
        row_bytes=4_000,
        source="Belkin and Niyogi, 2003",
        neighbors=lambda given: given.get("k", 12),
    ),
    Method(
        "sne",
        "Stochastic neighbour embedding, the original with Gaussians on both sides",
        "sne.sne",
        _PERPLEXITY | _iterations(300),
        stochastic=True,
        default_rows=2_500,
        pair_bytes=4,
        source="Hinton and Roweis, 2002",
    ),
    Method(
        "tsne",
        "t-SNE",
        "neighbor_embedding.tsne",
        _PERPLEXITY
        | _iterations(500)
        | {"exaggeration": Parameter("attraction after the early phase; more gives tighter clusters", 1)},
        stochastic=True,
        # It works on a tree in up to three dimensions, and on all pairs beyond.
        default_rows=lambda case: 100_000 if case.dims <= 3 else 800,
        pair_bytes=lambda case: 48 if case.dims > 3 else 0,
        row_bytes=9_000,
        library=Library("openTSNE", "openTSNE"),
        source="van der Maaten and Hinton, 2008",
        neighbors=lambda given: 3 * given.get("perplexity", 30),
    ),
    Method(
        "spe",
        "Stochastic proximity embedding, in its global or neighbourhood form",
        "spe.spe",
        {
            "k": Parameter(
                "neighbours whose distances are kept", "all: the global form", whole=True, least=1
            ),
            "steps": Parameter(
                "pivots drawn", "1,000 to 20,000; n / k times that with k", whole=True, least=1
            ),
        },
        stochastic=True,
        pair_bytes=lambda case: (
            4 if "k" in case.parameters or case.parameters.get("steps", 0) > case.n else 0
        ),
        source="Agrafiotis, 2003",
    ),
    Method(
        "umap",
        "Uniform manifold approximation and projection",
        "neighbor_embedding.umap",
        _k(15, least=2)
        | {"min_dist": Parameter("how closely points may pack", 0.1, least=0)}
        | {"spread": Parameter("the scale of the layout; at least min_dist", "1, or min_dist above that")}
        | _iterations("500, or 200 above 10,000 rows", least=11),
        stochastic=True,
        default_rows=1_000_000,
        row_bytes=3_000,
        source="McInnes, Healy and Melville, 2018",
        library=Library("umap", "umap-learn", extra="umap", compiles=True),
        neighbors=lambda given: given.get("k", 15) - 1,
    ),
    Method(
        "pacmap",
        "Pairwise controlled manifold approximation",
        "neighbor_embedding.pacmap",
        _k(10)
        | {
            "mid_near": Parameter("mid-near pairs for each pair of neighbours", 0.5, least=0),
            "far": Parameter("far pairs for each pair of neighbours", 2),
        },
        stochastic=True,
        default_rows=200_000,
        row_bytes=4_000,
        library=Library("pacmap", "pacmap", extra="pacmap", compiles=True),
        source="Wang, Huang, Rudin and Shaposhnik, 2021",
        neighbors=lambda given: given.get("k", 10) + 50,
    ),
    Method(
        "faithful",
        "veridim's own: t-SNE's neighbours, with far distances and density kept as well",
        "faithful.faithful",
        stochastic=True,
        most_dims=3,
        default_rows=1_000_000,
        row_bytes=2_500,
        neighbors=lambda given: 32,
    ),
    Method(
        "random",
        "Gaussian random projection",
        "linear.random_projection",
        aliases=("randomprojection", "rp"),
        stochastic=True,
        takes_metric=False,
    ),
)

METHODS = {method.name: method for method in _METHODS}
