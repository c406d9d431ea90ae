"""What the name of a column says about it."""

import re
from collections.abc import Sequence
from typing import Any

ID_NAME = re.compile(
    r"(?i:(.*[\W_])?(id|uuid|barcode)|id[\W_].*|(cell|row|sample|user|patient)id)|.*[a-z]I[Dd]|#?[FI]ID"
)
# These name an id only if the values are whole and all differ.
COUNTER_NAME = re.compile(
    r"#|(row|index|idx|no|nr|n°|num|number|key|code|name|sample|subject|patient|participant|record|case|cell"
    r"|obs|observation|item|specimen|accession|gene|entrez(gene)?|pmid|seqn|taxid|fips|zip|serial)"
    r"[\W_]*(no|nr|num|number|code|names?)?\.?",
    re.IGNORECASE,
)
ROW_KIND = re.compile(r"(gene|probe|protein|feature|taxon|compound)s?[\W_]?(id|name|symbol)?|symbol", re.I)
SAVED_INDEX = re.compile(r"Unnamed: ?0(\.\d+| \(\d+\))?|__index_level_\d+__|index|level_0|\.\.\.1")
DATE_NAME = re.compile(r"(.*[\W_])?(?<!to[\W_])(date|datetime|timestamp)|date[\W_].*", re.IGNORECASE)
LABEL_NAME = re.compile(
    r"(.*[\W_])?(labels?|class|clusters?)|(leiden|louvain).*|target|category|group|digit|species|diagnosis|outcome"
    r"|cell[\W_]?type",
    re.IGNORECASE,
)
CLUSTER_NAME = re.compile(r"cluster|leiden|louvain", re.IGNORECASE)
BARCODE = re.compile(r"[ACGT]{12}")
AXIS_NAME = re.compile(r"[xyzuvt]|.*\d", re.IGNORECASE)
# Runs of columns that describe a row beside its measurements: a place in a genome, and PLINK's pedigree.
ANNOTATIONS = re.compile(
    r"(?i)(?<![^\t])(#?chr\w*|seqnames)\t(chrom)?start\t((chrom)?end|stop)(\t(width|strand|length))*(?![^\t])"
    r"|(?<=\tIID\t)PAT\tMAT\tSEX\tPHENOTYPE"
)


def annotation_names(names: Sequence[str]) -> list[str]:
    return [name for run in ANNOTATIONS.finditer("\t".join(names)) for name in run[0].split("\t")]


def are_barcodes(names: Sequence[Any]) -> bool:
    """Whether names are cell barcodes. The first are skipped, as one may head a column of genes."""
    return len(names) > 1 and all(BARCODE.search(str(name)) for name in names[len(names) // 2 :][:100])
