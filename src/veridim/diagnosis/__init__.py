"""Where a picture misleads: at single points, between islands, and between groups.

`Surroundings` measures the data once, and a `View` measures one picture. `diagnose.py` compares the two.
"""
