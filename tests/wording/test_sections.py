from dataclasses import replace

from tests.wording.test_sentences import FAULTS, ONE, WIN
from veridim.facts.base import Scope
from veridim.facts.points import MuchDistorted
from veridim.facts.stability import StabilityUntested
from veridim.wording import say, sections
from veridim.wording.stability import under_heading

SIFT, COLOR = Scope("descriptor", ("sift",)), Scope("descriptor", ("color",))


def test_a_winner_owns_up_to_its_islands_once_whatever_its_name():
    # A name that reads like a verdict must not confuse anything.
    name = "a is best: it shows. But it\nFor b"
    win = replace(WIN, best=replace(WIN.best, embedding=name), faults=(replace(FAULTS, embedding=name),))
    facts = [replace(win, purpose=each).within(part) for each in ("near", "far") for part in (SIFT, COLOR)]
    told = sections.verdict_lines(facts, faults_once=True)
    assert told["near"] == sections.verdict_lines(facts)["near"] == [say(fact) for fact in facts[:2]]
    assert told["far"] == [say(replace(fact, faults=())) for fact in facts[2:]]


def test_the_parts_of_a_result_take_turns_with_their_findings():
    sift, color = ([ONE.within(part), MuchDistorted("umap", 0.3).within(part)] for part in (SIFT, COLOR))
    assert sections.findings([*sift, WIN, *color]) == [sift[0], color[0], sift[1], color[1]]
    assert sections.overviews([*sift, *color]) == {"sift / umap": sift[0], "color / umap": color[0]}


def test_stability_does_not_repeat_its_heading():
    fact = StabilityUntested(has_winner=True)
    assert under_heading(fact) == "No deciding measure could be tried."
    assert under_heading(fact.within(SIFT)) == "For sift: no deciding measure could be tried."
