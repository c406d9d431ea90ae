"""The public names, found through `__all__`, with what their source says of them."""

import ast
import inspect
import re
import textwrap
from dataclasses import dataclass
from functools import cache, cached_property
from importlib import import_module

from veridim.measures.catalogue import MEASURES

PACKAGES = ("veridim", "veridim.immersive")
LISTS = ("Args", "Attributes", "Raises")


@dataclass
class Entry:
    """A function, a class, or a method or property of one."""

    name: str
    value: object
    is_member: bool = False

    @cached_property
    def sections(self):
        """The docstring by heading; the opening text is under ""."""
        opening, *rest = re.split(r"(?m)^(\w+):\n", inspect.cleandoc(self._docstring()))
        bodies = (textwrap.dedent(body).strip() for body in rest[1::2])
        return {"": opening.strip(), **dict(zip(rest[::2], bodies, strict=True))}

    def _docstring(self):
        # From the source, since a dataclass with no docstring is given its signature for one.
        return ast.get_docstring(source(self.value)) or ""

    def items(self, heading):
        """The descriptions in a list such as Args, by name."""
        return dict(re.findall(r"(?m)^(\S+): (.*(?:\n .*)*)", self.sections.get(heading, "")))

    @cached_property
    def parameters(self):
        if inspect.isclass(self.value) and issubclass(self.value, Exception):
            return []
        parameters = list(inspect.signature(self.value).parameters.values())
        return parameters[1:] if self.is_member else parameters

    @cached_property
    def types(self):
        """For each parameter, field and "return": the annotation as written, and the module that wrote it."""
        found = {}
        for owner in reversed(self.value.__mro__) if inspect.isclass(self.value) else [self.value]:
            if is_ours(owner):
                found |= {name: (text, owner.__module__) for name, text in annotations(source(owner))}
        return found


@dataclass
class Property(Entry):
    parameters = ()


def is_ours(value):
    return getattr(value, "__module__", "").startswith("veridim.")


@cache
def source(value):
    return ast.parse(textwrap.dedent(inspect.getsource(value))).body[0]


def annotations(node):
    def written(annotation):
        quoted = isinstance(annotation, ast.Constant) and isinstance(annotation.value, str)
        return annotation.value if quoted else ast.unparse(annotation)

    if isinstance(node, ast.ClassDef):
        for child in node.body:
            if isinstance(child, ast.AnnAssign):
                yield child.target.id, written(child.annotation)
            elif getattr(child, "name", "") == "__init__":
                yield from ((name, text) for name, text in annotations(child) if name != "return")
        return
    for argument in ast.walk(node.args):
        if isinstance(argument, ast.arg) and argument.annotation:
            yield argument.arg, written(argument.annotation)
    yield "return", written(node.returns)


def members(cls):
    """A class's own methods and properties, but for overrides and the helpers of a finished measure."""
    for name, member in vars(cls).items():
        if name.startswith("_") or any(hasattr(base, name) for base in cls.__bases__):
            continue
        getter = getattr(member, "fget", None) or getattr(member, "func", None)
        function = getter or getattr(member, "__func__", member)
        if inspect.isfunction(function) and is_ours(function):
            kind = Property if getter else Entry
            entry = kind(f"{cls.__name__}.{name}", function, is_member=not isinstance(member, staticmethod))
            if cls not in MEASURES.values() or "Args" in entry.sections:
                yield entry


def modules(names=PACKAGES):
    for name in names:
        module = import_module(name)
        yield module
        inside = (getattr(module, each) for each in module.__all__)
        yield from modules([each.__name__ for each in inside if inspect.ismodule(each)])


def entries(module):
    """Functions first, then classes, each followed by its members."""
    values = {name: getattr(module, name) for name in module.__all__}
    for name, value in sorted(values.items(), key=lambda item: (inspect.isclass(item[1]), item[0].lower())):
        if not inspect.ismodule(value):
            yield Entry(name, value)
        if inspect.isclass(value):
            yield from members(value)
