"""Matching class names that are spelled in different ways."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from dafne_geo.errors import UsageError


@lru_cache(maxsize=1024)
def class_key(name: str) -> str:
    """A text that is equal for names that differ only in case, blanks, hyphens or underscores."""
    joined = re.sub(r"[\s_\u2010-\u2015-]+", "-", unicodedata.normalize("NFKC", name).strip())
    # Before a number a hyphen may carry meaning: "-1" is not "1", and "1-1" is not "11".
    return re.sub(r"-(?!\d)|(?<=[^\W\d])-", "", joined.casefold())


def choose_classes(asked: Sequence[str] | None, known: Sequence[str]) -> tuple[str, ...]:
    """Those of the `known` classes that were `asked` for, in any spelling; all of them for None."""
    if not asked:
        return tuple(known)
    chosen = set()
    for name in asked:
        alike = {name} & set(known) or {k for k in known if class_key(k) == class_key(name)}
        if not alike:
            raise UsageError(f"There is no class {name!r}. The classes are: {', '.join(known)}.")
        chosen |= alike
    return tuple(name for name in known if name in chosen)
