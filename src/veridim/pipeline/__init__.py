"""From inputs to a `Result`: scores, chance, diagnosis and verdict. Start at `stages.py`."""
