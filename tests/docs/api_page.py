"""Makes docs/api.md from the public signatures and docstrings. `make api` runs it."""

import ast
import inspect
import re
from importlib import import_module
from pathlib import Path

from tests.docs.public import LISTS, Property, entries, modules, source
from veridim.measures.catalogue import MEASURES

PAGE = Path(__file__).parents[2] / "docs" / "api.md"
OPENING = """# The Python interface

<!-- generated from the docstrings by: make api -->

What does each call take and return? This page has the words that `help()` and an editor show."""


class Worked:
    """Shown in place of a default that is not a plain value."""

    def __repr__(self):
        return "..."


def signature(entry):
    def bare(parameter):
        plain = type(parameter.default) in (type(None), bool, int, float, str, tuple)
        default = parameter.default if plain or parameter.default is parameter.empty else Worked()
        return parameter.replace(annotation=parameter.empty, default=default)

    return f"{entry.name}{inspect.Signature([bare(parameter) for parameter in entry.parameters])}"


def flowed(text):
    """A paragraph on each line; the items of an inner list keep theirs."""
    return re.sub(r"\n +- ", "\n  - ", re.sub(r"(?<!\n)\n(?!\n| +- ) *", " ", text))


def item(entry, name, text):
    annotation, _ = entry.types.get(name.lstrip("*"), (None, None))
    return f"- `{name}`{f' (`{annotation}`)' if annotation else ''}: {flowed(text)}"


def described(entry):
    yield f"{'####' if entry.is_member else '###'} `{entry.name}`"
    is_function = "return" in entry.types and not isinstance(entry, Property)
    if is_function or "Args" in entry.sections:
        returned = f" -> {entry.types['return'][0]}" if is_function else ""
        yield f"`{signature(entry)}{returned}`"
    if entry.value in MEASURES.values():
        info = entry.value.info
        yield f"`{info.name}`: {info.scale}. Cost: {info.cost}. Source: {info.source}."
    for heading, body in entry.sections.items():
        if heading in LISTS:
            if heading != "Args":
                yield f"{heading}:"
            yield "\n".join(item(entry, name, text) for name, text in entry.items(heading).items())
        elif body.startswith(">>>"):
            yield f"```pycon\n{body}\n```"
        else:
            yield f"{heading}: {flowed(body)}" if heading else flowed(body)


def definition(name, module):
    """What a name in one of veridim's annotations stands for, the words on it, and where it is defined."""
    body = ast.parse(inspect.getsource(import_module(module))).body
    for node, after in zip(body, [*body[1:], None], strict=True):
        match node:
            case ast.ImportFrom(module=home, names=names) if home.startswith("veridim."):
                if name in [each.name for each in names]:
                    return definition(name, home)
            case ast.ClassDef() if node.name == name:
                words = ast.get_docstring(source(getattr(import_module(module), name))) or ""
                return "", words.partition("\n\n")[0], module
            case ast.Assign(targets=[target]) | ast.AnnAssign(target=target) if ast.unparse(target) == name:
                words = after.value.value if isinstance(after, ast.Expr) else ""
                return ast.unparse(node.value), words, module
    return None


def glossary(public):
    """The names in the annotations that have no entry of their own."""
    found = {entry.name: None for entry in public}
    waiting = [annotation for entry in public for annotation in entry.types.values()]
    while waiting:
        text, module = waiting.pop()
        for name in re.findall(r"\b[A-Z]\w+", text):
            if name not in found and (defined := definition(name, module)):
                value, words, home = defined
                parts = [f"`{value}`" if value else "", flowed(words)]
                found[name] = ". ".join(filter(None, parts))
                waiting.append((value, home))
    return "\n".join(f"- `{name}`: {text}" for name, text in sorted(found.items()) if text)


def page():
    parts, public = [OPENING], []
    for module in modules():
        parts += [f"## `{module.__name__}`", flowed(inspect.getdoc(module))]
        for entry in entries(module):
            parts += described(entry)
            public.append(entry)
    return "\n\n".join([*parts, "## Types", glossary(public)]) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
