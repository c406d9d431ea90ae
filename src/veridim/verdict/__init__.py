"""Who wins and who ties: plain values in, a verdict out.

For each purpose, such as reading neighbours or distances, one measure decides (`purposes.py`). An embedding
must first clearly beat chance. The best of those wins, with any that cannot be told from it (`ties.py`).
"""
