"""Distances, neighbours and ranks: exact, in blocks of rows.

A `Space` is points with a metric, and `metrics.make_space` picks its kind. A `Block` is some of its rows
against all points. `scan.py` walks over the blocks for the measures, and `search.py` finds neighbours alone.

Most routes work in two steps. Cheap *keys* with a bounded error (`keys.py`) order nearly all points. The few
pairs that they leave in doubt are then *settled*: their exact distances are computed.
"""
