"""New rows in words."""

from veridim.facts.drift import NewRowsPlaced, NovelRows
from veridim.text.wording import listing, percent
from veridim.wording.base import sentence
from veridim.wording.explanation import name_text


@sentence.register
def _novel(fact: NovelRows) -> str:
    if fact.new == 1:
        return "The new row is novel: unlike the old rows." if fact.novel else "The new row is not novel."
    if not fact.novel:
        return f"None of the {fact.new:,} new rows is novel."
    share = f"{fact.novel:,} of the {fact.new:,} new rows ({percent(fact.novel / fact.new)})"
    text = f"{share} {'is' if fact.novel == 1 else 'are'} novel: unlike the old rows."
    if not fact.groups:
        return f"{text} They form no group." if fact.novel > 1 else text
    groups = listing([f'"{name_text(each.name)}" ({each.size:,} rows)' for each in fact.groups])
    rest = fact.novel - sum(each.size for each in fact.groups)
    scattered = f"; {rest:,} {'is' if rest == 1 else 'are'} in no group" if rest else ""
    return f"{text} The novel {'group is' if len(fact.groups) == 1 else 'groups are'} {groups}{scattered}."


@sentence.register
def _placed(fact: NewRowsPlaced) -> str:
    new, others = fact.new, fact.others
    opening = "Before rescoring, new" if fact.is_before_rescoring else "New"
    return (
        f"{_outcome(fact)} {opening} rows keep {percent(new.recall)} of their neighbours and old rows "
        f"{percent(others.recall)}; {percent(new.misplaced)} and {percent(others.misplaced)} are misplaced."
    )


def _outcome(fact: NewRowsPlaced) -> str:
    name = fact.embedding
    match fact.outcome:
        case "serves":
            return f"{name} still serves{', except for the novel rows' if fact.lacks_groups else ''}."
        case "outgrown":
            novel = f"{percent(fact.novel_share)} of the new rows are novel"
            return f"As a map of the old rows, {name} no longer serves: {novel}, so fit it to all rows."
        case "misplaces":
            return f"{name} does not serve the new rows: it places them much worse than the old."
        case "unrelated":
            return f"{name} serves neither old rows nor new: it cannot be told from its own rows shuffled."
