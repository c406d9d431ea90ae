"""The changes between two sets of vectors, in words."""

from veridim.facts.changes import NeighborsKept
from veridim.text.wording import listing, percent
from veridim.wording.base import sentence


@sentence.register
def _kept(fact: NeighborsKept) -> str:
    kept = f"{'about ' if fact.estimated else ''}{percent(fact.kept)}"
    neighbors = "nearest neighbours" if fact.k == 1 else f"{fact.k:,} nearest neighbours"
    neighbors += " before rescoring" if fact.is_before_rescoring else ""
    lost = f", and {percent(fact.mostly_lost)} of the rows keep under half" if fact.mostly_lost else ""
    sentences = [f"{fact.embedding} keeps {kept} of the rows' {neighbors}{lost}."]
    if fact.changed_most:
        first, *others = fact.changed_most
        classes = [
            f'"{first.name}" (keeps {percent(first.kept)})',
            *(f'"{each.name}" ({percent(each.kept)})' for each in others),
        ]
        sentences.append(f"It changes {listing(classes)} most.")
    if agreement := fact.agreement:
        sentences.append(
            f"A row's own class is {percent(agreement.in_embedding)} of its neighbours, against "
            f"{percent(agreement.in_reference)} in the reference."
        )
    return " ".join(sentences)
