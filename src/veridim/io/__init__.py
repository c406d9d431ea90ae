"""From bytes to a table. Nothing here judges a picture.

`reading.py` has the steps. `open_raw` has `formats/` open the source; text and sheets go through `text/`,
which finds the separator, the header and the rows that are data, and gives a `RawTable`. `with_roles` has
`columns/` decide which columns are features, and gives a `Table`. `screened` has `rows/` question odd values.

A line is dropped only for what it says, and always with a note. Values can only lead to a refusal.
"""
