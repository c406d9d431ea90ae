"""Which embeddings share a reference, for the outputs of a result that has several."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from veridim.result import Result


def reference_names(result: "Result") -> dict[str, str]:
    """A short name for each embedding's reference; empty if they all have the same."""
    references = result.reference.get("references", {})
    return {name: key for key, each in references.items() for name in each["embeddings"]}


def by_reference(result: "Result", names: list[str]) -> dict[str, list[str]]:
    """`names`, in their order, under the name of their reference; or under "" if there is only one."""
    own = reference_names(result)
    keys = dict.fromkeys(own.values() or [""])
    return {key: found for key in keys if (found := [name for name in names if own.get(name, "") == key])}


def with_reference(result: "Result", name: str) -> str:
    """An embedding's name, for a place where scores against different references stand together."""
    key = reference_names(result).get(name)
    return f"{name}, against {key}" if key else name


def reference_sentence(result: "Result", name: str) -> str:
    """What one embedding was scored against."""
    if key := reference_names(result).get(name):
        return f"Scored against {result.reference['references'][key]['description']}."
    return str(result.reference["sentence"])
