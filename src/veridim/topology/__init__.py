"""Graphs, persistence diagrams and their matching: arrays in, arrays out.

`graphs.py` says which points are connected, and `functions.py` gives each point a value, such as its density.
`forest.py` and `diagram.py` turn the two into a diagram, whose *pairs* are the birth and death of each
component of the sublevel sets. `matching.py` finds the distance between two diagrams.
"""
