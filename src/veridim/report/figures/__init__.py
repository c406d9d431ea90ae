"""Matplotlib figures. Each function is also a method of `Result`; Matplotlib loads when one is called."""

from veridim.report.figures.charts import (
    plot_coranking,
    plot_curves,
    plot_density,
    plot_diagram,
    plot_shepard,
)
from veridim.report.figures.embeddings import plot_embedding, plot_embeddings
from veridim.report.figures.islands import plot_islands
from veridim.report.figures.scores import plot_information, plot_quality, plot_stability, plot_sweep
from veridim.report.figures.sizes import plot_sizes

__all__ = [
    "plot_coranking",
    "plot_curves",
    "plot_density",
    "plot_diagram",
    "plot_embedding",
    "plot_embeddings",
    "plot_information",
    "plot_islands",
    "plot_quality",
    "plot_shepard",
    "plot_sizes",
    "plot_stability",
    "plot_sweep",
]
