"""The sentence for any fact."""

from functools import singledispatch

from veridim.facts.base import Fact, Remark, Scope
from veridim.text.wording import counted


def say(fact: Fact) -> str:
    """A fact in words, after the part of the result that it is about, as in "For sift: tsne shows ..."."""
    return opening(fact) + sentence(fact)


@singledispatch
def sentence(fact: Fact) -> str:
    """A fact in words, whatever its scope."""
    raise NotImplementedError(f"No sentence is registered for {type(fact).__name__}.")


@sentence.register
def _remark(fact: Remark) -> str:
    return fact.text


def opening(fact: Fact) -> str:
    return "".join(f"{_scope(scope)}: " for scope in fact.scopes)


def _scope(scope: Scope) -> str:
    if scope.kind == "dimensions":
        return f"For {counted(int(scope.names[0]), 'dimension')}"
    return f"{'Against' if scope.kind == 'reference' else 'For'} {', '.join(scope.names)}"
