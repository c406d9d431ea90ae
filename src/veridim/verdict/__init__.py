"""Who wins and who ties: plain values in, a verdict out."""
