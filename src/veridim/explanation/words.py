"""Texts as a table of which words each one has."""

import re
from collections.abc import Iterable

import numpy as np
from scipy.sparse import csr_array

from veridim.explanation.contrast import Variables

# A word has a letter, as "3d" does and "2021" does not. The endings keep "c++" and "c#" apart from "c".
_WORD = re.compile(r"(?<!\d)\d*[^\W\d_][^\W_]*(?:\+\+|#)?")
# These can mark a topic, as "for" does in "module for Perl", but say nothing of it.
_FUNCTION_WORDS = frozenset(
    re.findall(
        r"\w+",
        """a about after all also an and any are as at be been but by can do does for from had has have he her
        his how i if in into is it its may me my no not of on or our s she so such t than that the their them
        then there these they this those to via was we were what when which who will with would you your""",
    )
)


def word_table(texts: Iterable[str]) -> Variables:
    numbers: dict[str, int] = {}
    found, starts = [], [0]
    for text in texts:
        words = dict.fromkeys(_WORD.findall(text.lower()))
        found += [numbers.setdefault(word, len(numbers)) for word in words if word not in _FUNCTION_WORDS]
        starts.append(len(found))
    table = csr_array(
        (np.ones(len(found), np.float32), np.array(found, int), starts), (len(starts) - 1, len(numbers))
    )
    return Variables("word", list(numbers), table)
