"""Repairing a picture's islands and misplaced points, for `mend` and as the last step of `faithful`.

The moves in `repair`, `docking` and `parting` judge nothing themselves. Their lengths are
shares of the picture's width.
"""
