"""The sentences that an older release saved."""

from veridim.facts.saved import SavedFinding, SavedOverview, SavedRuling
from veridim.wording.base import sentence


@sentence.register
def _as_saved(fact: SavedFinding | SavedOverview | SavedRuling) -> str:
    return fact.text
