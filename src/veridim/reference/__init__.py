"""What each picture was made from, and so what it is scored against.

A t-SNE of standardised columns looks poor against the raw ones, through no fault of its own. A *recipe* is
the steps from the data as it was read to a *reference*, such as "leave out Time, then standardise".

`prepare.py` is the way in. `defaults.py` has what the user names or the file records. Failing that,
`search.py` tries recipes, `steps.py` proposes them, and `patches.py` measures how well the picture fits each.
`choice.py` decides, and `making.py` follows the chosen recipe.
"""
