"""The data alone: its pieces, and how any sets of rows lie among them. No picture plays a part here.

`graph.py` links each row to its nearest. `patches.py` gathers the rows into patches, and `pieces.py` joins
those until only valleys part them, which `valleys.py` tests for. `account.py` reads every answer from that.
"""
