"""What sets of rows are: their traits, their names, and whether they may be artefacts.

A *trait* is a feature, column or word in which a set differs from the other rows (`contrast.py`). A
*portrait* is a set's strongest traits, with its name (`names.py`) and any *suspect*: a technical cause, such
as a batch, that would explain the set (`suspects.py`). `portraits.py` makes them for all islands of all
pictures at once, and `selection.py` compares one selection with another in full.
"""
