"""The code that makes a picture again from the reference `X`: in veridim, its library and Scanpy."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from veridim.methods.catalogue import tsne_options
from veridim.methods.custom import Custom
from veridim.methods.settings import Setting

PACMAP_METRICS = ("euclidean", "cosine", "manhattan", "hamming")
INTO_SCANPY = 'adata.obsm["X_reference"] = X'


@dataclass(frozen=True)
class _Request:
    parameters: dict[str, Any]
    metric: str
    dims: int
    seed: int
    n: int

    def named(self, **names: str) -> dict[str, Any]:
        """The parameters that are set, each under its name in a library."""
        return {theirs: self.parameters[ours] for theirs, ours in names.items() if ours in self.parameters}


def calls(
    setting: Setting, chosen: dict[str, Any], *, metric: str, dims: int, seed: int, n: int
) -> dict[str, str]:
    """By library. `chosen` holds the values that the run used where the setting leaves them open."""
    method = setting.method
    if isinstance(method, Custom):
        return {}
    parameters = {name: value for name, value in chosen.items() if name in method.parameters}
    own = _call(
        "veridim.embed",
        "X",
        repr(method.name),
        **setting.parameters,
        metric=metric,
        dims=dims,
        seed=seed,
        scale="none",
    )
    request = _Request(parameters, metric.replace("cityblock", "manhattan"), dims, seed % 2**31, n)
    found = _LIBRARIES[method.name](request) if method.name in _LIBRARIES else {}
    if found and "Scanpy" not in found:
        found["Scanpy"] = f'adata.obsm["X_{method.name}"] = {next(iter(found.values()))}'
    return found | {"veridim": own}


def _call(function: str, *first: str, **keywords: Any) -> str:
    arguments = [*first, *(f"{name}={value!r}" for name, value in keywords.items())]
    return f"{function}({', '.join(arguments)})".replace("'", '"')


def _umap(request: _Request) -> dict[str, str]:
    graph = request.named(n_neighbors="k") | {"metric": request.metric}
    min_dist = request.parameters.get("min_dist", 0.1)  # Scanpy's default differs.
    spread = request.parameters.get("spread", max(1, min_dist))
    layout = {
        "min_dist": min_dist,
        "spread": spread,
        "n_components": request.dims,
        "random_state": request.seed,
    }
    start = "spectral" if request.metric == "precomputed" else "pca"
    model = _call("umap.UMAP", **graph, **layout, **request.named(n_epochs="iterations"), init=start)
    found = {"umap-learn": f"{model}.fit_transform(X)"}
    if request.metric != "precomputed":
        neighbors = _call("sc.pp.neighbors", "adata", use_rep="X_reference", **graph)
        # Scanpy 1.13 takes no start by the name "pca", and every version takes the coordinates.
        components = f"start = sklearn.decomposition.PCA({request.dims}).fit_transform(X)"
        fit = _call("sc.tl.umap", "adata", "init_pos=start", **layout, **request.named(maxiter="iterations"))
        found["Scanpy"] = "\n".join([INTO_SCANPY, neighbors, components, fit])
    return found


def _tsne(request: _Request) -> dict[str, str]:
    common = {"n_components": request.dims, "metric": request.metric, "random_state": request.seed}
    own = request.named(perplexity="perplexity", exaggeration="exaggeration", n_iter="iterations")
    if request.dims > 3:
        own = request.named(perplexity="perplexity") | {"method": "exact", "init": "random"}
        return {"scikit-learn": _call("sklearn.manifold.TSNE", **own, **common) + ".fit_transform(X)"}
    # Scanpy's own t-SNE is another, which starts at random and has no exaggeration.
    model = _call("openTSNE.TSNE", **own, **common, **tsne_options(request.n, request.dims))
    return {"openTSNE": f"np.array({model}.fit(X))"}


def _pacmap(request: _Request) -> dict[str, str]:
    if request.metric not in PACMAP_METRICS:
        return {}
    own = request.named(n_neighbors="k", MN_ratio="mid_near", FP_ratio="far")
    # PaCMAP centres the data before it measures angles, so cosine is given as the distance between unit rows.
    is_cosine = request.metric == "cosine"
    rows = "X / np.linalg.norm(X, axis=1, keepdims=True)" if is_cosine else "X"
    common = {"n_components": request.dims, "distance": "euclidean" if is_cosine else request.metric}
    model = _call("pacmap.PaCMAP", **own, **common, apply_pca=False, random_state=request.seed)
    return {"pacmap": f"{model}.fit_transform({rows})"}


def _scikit(name: str, request: _Request, **own: Any) -> dict[str, str]:
    model = _call(
        f"sklearn.manifold.{name}", **(request.named(n_neighbors="k") | own), n_components=request.dims
    )
    return {"scikit-learn": f"{model}.fit_transform(X)"}


def _laplacian(request: _Request) -> dict[str, str]:
    if request.metric != "euclidean":
        return {}
    return _scikit(
        "SpectralEmbedding", request, n_neighbors=request.parameters["k"] + 1
    )  # It counts the point.


_LIBRARIES: dict[str, Callable[[_Request], dict[str, str]]] = {
    "umap": _umap,
    "tsne": _tsne,
    "pacmap": _pacmap,
    "isomap": lambda request: _scikit("Isomap", request, metric=request.metric),
    "laplacian": _laplacian,
    "lle": lambda request: _scikit("LocallyLinearEmbedding", request, **request.named(reg="regularization")),
    "hlle": lambda request: _scikit("LocallyLinearEmbedding", request, method="hessian"),
}
