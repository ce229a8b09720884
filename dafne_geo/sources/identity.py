"""Taking each scene once, under a name of its own."""

import hashlib
import os
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from urllib.parse import parse_qsl

from dafne_geo.raster.opening import RASTER_SUFFIXES, is_virtual, public_name
from dafne_geo.sources.source import Source

# The parameters with which Amazon, Google, Azure and most other services sign a URL.
_SIGNATURE = re.compile(
    r"x-(amz|goog|oss)-.*|.*(signature|token|secret|password|credential).*|(api[_-]?)?key|auth"
    r"|sig|expires|policy|key-pair-id|(aws|oss)accesskeyid|googleaccessid"
    r"|s[eprtv]|spr|srt|ss|sip|sdd|sk(oid|tid|t|e|s|v)",
    re.IGNORECASE,
)


def distinct(sources: Iterable[Source]) -> list[Source]:
    """`sources` without repeats, where URLs that differ only in their query are named apart.

    The name then ends in a hash of the query. Its signature is left out of that, so that renewing
    it changes nothing.
    """
    unique: dict[object, Source] = {}
    for number, source in enumerate(sources):
        unique.setdefault(number if source.in_memory else _identity(source.location), source)
    sharing = Counter(source.name for source in unique.values())
    named, seen = [], Counter[str]()
    for source in unique.values():
        name, selector = source.name, _selector(source.location)
        # Where the path names no file, the query does, even if no other input has that path today.
        if selector and (sharing[name] > 1 or not _names_a_file(source.location)):
            name += f"#{hashlib.sha256(repr(selector).encode()).hexdigest()[:8]}"
        seen[name] += 1
        named.append(replace(source, name=name if seen[name] == 1 else f"{name}#{seen[name]}"))
    return named


def _identity(location: str) -> object:
    if not is_virtual(location):
        return os.path.realpath(location)
    # Without a file in the path, even a token may be what selects the scene.
    return (public_name(location), _selector(location)) if _names_a_file(location) else location


def _names_a_file(location: str) -> bool:
    return os.path.splitext(public_name(location))[1].lower() in RASTER_SUFFIXES


def _selector(location: str) -> tuple[tuple[str, str], ...]:
    """The parameters of a URL's query, apart from its signature."""
    query = location.partition("?")[2] if is_virtual(location) else ""
    pairs = parse_qsl(query, keep_blank_values=True)
    if location.startswith("/vsicurl?"):
        return _selector(dict(pairs).get("url", ""))
    return tuple(sorted(pair for pair in pairs if not _SIGNATURE.fullmatch(pair[0])))
