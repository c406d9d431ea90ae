"""The data alone: its pieces, and how any sets of rows lie among them. No picture plays a part here.

A piece is a region of the data with no valley of density inside it. Between two pieces lies a neck, where the
data thins out but goes on, or a gap, where it is all but empty.

`graph.py` links each row to its nearest. `patches.py` gathers the rows into small communities, and
`pieces.py` joins those until only valleys part them, which `valleys.py` tests for. `account.py` holds the
outcome, and `division.py` reads islands or labels against it.
"""
