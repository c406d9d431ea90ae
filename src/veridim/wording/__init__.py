"""Facts into sentences: the last step, for the terminal, `repr`, the page, figures and papers alike.

Each module registers, with `@sentence.register`, the sentence for the records in the module of the same name
in `facts/`. Nothing reads a sentence back: code that needs to know something asks the fact.
"""

import pkgutil
from importlib import import_module

from veridim.wording.base import say as say

for _module in pkgutil.iter_modules(__path__):  # Importing a module registers its sentences.
    import_module(f"{__name__}.{_module.name}")
