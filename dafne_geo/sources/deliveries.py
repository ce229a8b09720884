"""Telling the imagery of a delivery from the other rasters that come with it.

A name alone never decides: the raster's header must agree, and there must be other imagery.
"""

import re
from bisect import bisect
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from operator import attrgetter

from dafne_geo.sources.products import BROWSE, ELEVATION, MASK, DeliveredFile, Header, role_of
from dafne_geo.sources.source import Skipped, Source

_PICTURE_SUFFIXES = (".jpg", ".jpeg", ".png", ".gif", ".bmp", ".webp")
_ELEVATION_TYPES = ("float32", "float64", "int16", "int32")
_SAME_AREA = 0.9
_LOCATION = attrgetter("location")


def scenes_among(paths: Iterable[str]) -> tuple[list[Source], list[Skipped]]:
    """Split rasters into scenes, and browse pictures, masks, elevation models and extra bands.

    Separate files of red, green and blue make one scene.
    """
    files = [DeliveredFile(path) for path in paths]
    reasons: dict[DeliveredFile, str] = {}
    stacks: dict[DeliveredFile, list[DeliveredFile]] = {}

    def remaining() -> list[DeliveredFile]:
        return [file for file in files if file not in reasons]

    reasons.update(_named_extras(files))
    reasons.update(_pictures_of_rasters(remaining()))
    for group in _groups(remaining(), lambda file: file.acquisition):
        if chosen := _best_product(group):
            stacks[chosen[0]] = chosen
            reasons.update(
                (file, f"other bands of {chosen[0].path.name}")
                for file in group
                if file not in chosen
            )
    reasons.update(_unnamed_elevation(remaining()))

    stacked = {file for stack in stacks.values() for file in stack[1:]}
    sources = []
    for file in remaining():
        if file not in stacked:
            parts = tuple(part.location for part in stacks.get(file, ()))
            sources.append(Source(file.location, file.location, stacked=parts if parts[1:] else ()))
    return sources, [Skipped(file.location, reasons[file]) for file in files if file in reasons]


def _groups(
    files: Iterable[DeliveredFile], key: Callable[[DeliveredFile], Hashable], min_size: int = 2
) -> list[list[DeliveredFile]]:
    groups = defaultdict(list)
    for file in files:
        groups[key(file)].append(file)
    return [group for group in groups.values() if len(group) >= min_size]


def _headers(files: Iterable[DeliveredFile]) -> Iterator[Header]:
    return (file.header for file in files if file.header)


def _nearest_first(ordered: list[DeliveredFile], file: DeliveredFile) -> Iterator[DeliveredFile]:
    """Files sorted by path, outward from `file`, since its imagery mostly has a similar path."""
    start = bisect(ordered, file.location, key=_LOCATION)
    for step in range(max(start, len(ordered) - start)):
        yield from (ordered[i] for i in (start - step - 1, start + step) if 0 <= i < len(ordered))


def _named_extras(files: list[DeliveredFile]) -> Iterator[tuple[DeliveredFile, str]]:
    """The files that are named as something other than imagery, and look like it."""
    imagery = sorted((file for file in files if not file.role), key=_LOCATION)
    by_name = {tuple(file.words): file for file in imagery}
    for file in files if imagery else ():
        if not file.role or not (header := file.header):
            continue
        namesake = by_name.get(tuple(word for word in file.words if not role_of(word)))
        others = _headers([namesake] if namesake else _nearest_first(imagery, file))
        if file.role == BROWSE:
            # Smaller than the imagery, and either not on the map or on top of it.
            is_extra = any(
                other.pixels >= header.pixels * (1 if namesake else 2)
                and (
                    other.share_within(header) > 0.5 if header.bounds else other.bounds or namesake
                )
                for other in others
            )
        elif header.count >= 3:
            # A mask or a relief in colours, beside its imagery; or Planet's eight masks in one file.
            is_extra = (file.role == MASK and "udm2" in file.words) or (
                namesake is not None
                and any(
                    o.shape == header.shape or o.share_within(header) > _SAME_AREA for o in others
                )
            )
        else:
            # Where the two cannot be compared on one map, the name and the single band decide.
            is_extra = any(
                not (header.bounds and other.bounds)
                or header.crs != other.crs
                or header.share_within(other)
                for other in others
            )
        if is_extra:
            yield file, file.role


def _pictures_of_rasters(files: list[DeliveredFile]) -> Iterator[tuple[DeliveredFile, str]]:
    """A JPEG or PNG with the name of a georeferenced raster, but smaller or not on the map."""
    for group in _groups(files, lambda file: file.path.with_suffix("")):
        rasters = [file for file in group if file.path.suffix.lower() not in _PICTURE_SUFFIXES]
        for file in group:
            if (
                file not in rasters
                and (header := file.header)
                and any(
                    other.bounds
                    and (
                        not header.bounds
                        or (header.pixels < other.pixels and other.share_within(header) > 0.5)
                    )
                    for other in _headers(rasters)
                )
            ):
                yield file, BROWSE


def _best_product(group: list[DeliveredFile]) -> list[DeliveredFile]:
    """Of one acquisition's files, the finest one or its red, green and blue. Colour wins a tie.

    Empty if they are not products of one acquisition after all.
    """
    if not any(file.band or file.product for file in group):
        return []
    headers = {file: file.header for file in group if file.header}
    if len(headers) < len(group):
        return []
    first = headers[group[0]]
    on_same_area = all(
        min(first.share_within(other), other.share_within(first)) > _SAME_AREA
        for other in headers.values()
    )
    bands = {file.band: file for file in group if file.band and headers[file].is_single_band}
    stack = _red_green_blue(bands)
    if not on_same_area and not (
        stack and len({(h.shape, h.bounds) for h in headers.values()}) == 1
    ):
        return []
    others = [file for file in group if file not in bands.values()]
    colour = [file for file in others if not headers[file].is_single_band]
    # `site.tif` and `site_b.tif` may be two dates: a lone letter or number proves nothing.
    if len({file.product for file in others}) < len(others) or not (stack or colour):
        return []

    def rank(choice: list[DeliveredFile]) -> tuple[float, bool, bool, bool]:
        file, header = choice[0], headers[choice[0]]
        finest = max(other.pixels for other in headers.values())
        is_true_colour = not {"cir", "ned"} & set(file.product)
        has_colour = len(choice) == 3 or not header.is_single_band
        fineness = min(header.pixels / finest, 0.6)
        return fineness, has_colour, is_true_colour, len(choice) == 1 and header.dtype == "uint8"

    # Landsat's band 8 and KOMPSAT's P are panchromatic.
    pan = [bands[name] for name in ("p", "b8") if name in bands]
    return max([*([file] for file in others + pan), *filter(None, [stack])], key=rank)


def _red_green_blue(bands: dict[str, DeliveredFile]) -> list[DeliveredFile]:
    by_name = {re.sub(r"^b(?:and)?0?(?=\d)", "", name): file for name, file in bands.items()}
    numbers = {name for name in by_name if name[0].isdigit()}
    # Bands 1 to 3 or 1 to 4 are ordered as in one file. Landsat and Sentinel-2 have blue second.
    numbered = {3: "123", 4: "321"}.get(len(numbers), "432") if "1" in numbers else "432"
    for names in (("red", "green", "blue"), "rgb", numbered):
        if all(name in by_name for name in names):
            return [by_name[name] for name in names]
    return []


def _unnamed_elevation(files: list[DeliveredFile]) -> Iterator[tuple[DeliveredFile, str]]:
    """Single bands of floats or signed integers, on an area that colour imagery shows."""
    # Files whose paths differ only in digits are of one kind, so one of each is enough to open.
    families = _groups(files, lambda file: re.sub(r"\d+", "", file.location), min_size=1)
    suspects, colour = [], []
    for family in families if len(families) > 1 else ():
        header = family[0].header
        if header and not header.is_single_band:
            colour += family
        elif header and header.dtype in _ELEVATION_TYPES and not family[0].product:
            suspects += family
    colour.sort(key=_LOCATION)
    for file in suspects:
        if (
            (header := file.header)
            and header.is_single_band
            and any(
                max(header.share_within(other), other.share_within(header)) > _SAME_AREA
                for other in _headers(_nearest_first(colour, file))
            )
        ):
            yield file, ELEVATION
