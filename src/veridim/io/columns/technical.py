"""The usual names of columns that record how a row was measured, and not what it is."""

import re
from typing import Literal

Technical = Literal["batch", "doublet score", "mitochondria", "depth"]

# Matched against a name's words in lower case, so that "orig.ident", "sample_id" and "SampleID" all count.
_PATTERNS: dict[Technical, str] = {
    "batch": r"(.* )?(batch|plate|lane|flowcell)( .*)?"
    r"|(.* )?(sample|data ?set|donor|library|replicate|run|chemistry|tech|technology|protocol|orig ident)"
    r"( ?(id|name|no|number|index|key))?",
    "doublet score": r".*(doublet|scrublet|dbl finder).*|p ann.*",
    "mitochondria": r"(pct|percent|perc|frac|fraction|prop) (.* )?(mt|mito\w*)( .*)?"
    r"|(.* )?(mt|mito\w*) (pct|percent|percentage|frac|fraction|ratio|share|prop|proportion)|mito",
    "depth": r"(log\w* )?(total (counts?|umis?|reads)|(n|num) ?(counts?|genes?|features?|umis?|reads)"
    r"( (by counts|detected|rna|sct|spatial|atac))?"
    r"|genes detected|detected genes|umi counts?|lib(rary)? ?size)",
}


def technical_kind(column: str) -> Technical | None:
    """What a column records, by the names that Scanpy, Seurat and scater give: "depth" for `nCount_RNA`."""
    words = " ".join(re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z][a-z\d]*", column)).lower()
    return next((kind for kind, pattern in _PATTERNS.items() if re.fullmatch(pattern, words)), None)
