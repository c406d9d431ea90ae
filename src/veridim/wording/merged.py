"""Which scores of a merged result compare, in words."""

from veridim.facts.merged import EqualData, OwnReferences, RankedByDescriptor, RankedByReference
from veridim.text.wording import listing
from veridim.wording.base import sentence


@sentence.register
def _own_references(fact: OwnReferences) -> str:
    return f"Each descriptor ({', '.join(fact.descriptors)}) is its own reference."


@sentence.register
def _by_descriptor(fact: RankedByDescriptor) -> str:
    return (
        "Each embedding is scored against the features that it was made from, so the verdict names the best "
        "for each descriptor. A higher score under another descriptor means that its features are easier to "
        "draw, not that they are better. Only measures of the classes compare across descriptors."
    )


@sentence.register
def _by_reference(fact: RankedByReference) -> str:
    return "Scores against different references do not compare, so the verdict names the best for each."


@sentence.register
def _equal_data(fact: EqualData) -> str:
    return f"{listing(fact.parts)} have equal data, so their scores do compare."
