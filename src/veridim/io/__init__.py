"""From bytes to a table. Nothing here judges a picture.

`reading.py` has the steps. `open_raw` has `formats/` open the source; text and sheets go through `text/`,
which finds the separator, the header and the rows that are data, and gives a `RawTable`. `with_roles` has
`columns/` decide which columns are features, and gives a `Table`. `screened` has `rows/` question odd values.

A line is dropped only for its words, such as "Total", and always with a note. A row whose values merely look
odd is never dropped: the table is refused, and the user decides.
"""
