"""Charts as SVG: sizes, counts over time, and intervals."""

import math
from collections.abc import Mapping, Sequence
from html import escape

import numpy as np

from dafne_geo.geometry.quads import Floats

_INK, _GRID = "#1f6fd0", "#e0e4ea"
_MAX_SIZE_CHARTS = 6


def round_step(at_least: float) -> float:
    """The smallest of 1, 2 or 5 times a power of ten that is not under `at_least`."""
    power = 10.0 ** math.floor(math.log10(at_least))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= at_least)


def size_charts(lengths_m: Mapping[str, Floats]) -> str:
    """A histogram of lengths for each of the most frequent classes."""
    known = {name: values[np.isfinite(values)] for name, values in lengths_m.items()}
    frequent = sorted((n for n in known if len(known[n])), key=lambda name: -len(known[name]))
    return "".join(_histogram(name, known[name]) for name in frequent[:_MAX_SIZE_CHARTS])


def _histogram(name: str, lengths_m: Floats) -> str:
    width, left, bottom = 350, 46, 130
    step = round_step(max(float(np.ptp(lengths_m)) / 20, 0.1))
    first = math.floor(lengths_m.min() / step)
    counts = np.bincount(np.maximum(np.floor(lengths_m / step).astype(int) - first, 0))
    axis, scale = _count_axis(int(counts.max()), left, width - 14, bottom, 24)
    bar = (width - left - 14) / max(len(counts), 6)
    shapes = [
        f'<rect x="{left + n * bar:.1f}" y="{bottom - count * scale:.1f}" width="{bar - 1:.1f}" '
        f'height="{count * scale:.1f}" fill="{_INK}"/>'
        for n, count in enumerate(counts.tolist())
    ]
    every = math.ceil(len(counts) / 6)
    shapes += [
        _text(left + n * bar, bottom + 15, f"{(first + n) * step:g}")
        for n in range(len(counts) + 1)
        if (first + n) % every == 0
    ]
    title = f"{name}: median {np.median(lengths_m):.1f} m"
    shapes += [_text(left, 13, title, "start"), _text(width / 2, bottom + 31, "length in metres")]
    return _svg(width, bottom + 40, f"Lengths of {name}", [axis, *shapes])


def time_chart(periods: Sequence[str], counts: Sequence[int | None]) -> str:
    """Counts by date, on a true time axis if each period is a date of its own."""
    width, left, right, bottom = 720, 56, 676, 170
    try:
        places = np.array([period[:10] for period in periods], "datetime64[D]")
        is_dated = not np.isnat(places).any() and len(set(places)) == len(places)
    except ValueError:
        is_dated = False
    steps = places.astype(float) if is_dated else np.arange(len(periods), dtype=float)
    xs = left + 20 + (steps - steps.min()) / np.ptp(steps) * (right - left - 20)
    axis, scale = _count_axis(max(count or 0 for count in counts), left, right, bottom, 12)
    points = [(x, bottom - n * scale) for x, n in zip(xs, counts, strict=True) if n is not None]
    line = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    shapes = [axis, f'<polyline points="{line}" fill="none" stroke="{_INK}" stroke-width="2"/>']
    shapes += [f'<circle cx="{x:.1f}" cy="{y:.1f}" r="3.5" fill="{_INK}"/>' for x, y in points]
    labelled = -math.inf
    for x, period in zip(xs, periods, strict=True):
        if x - labelled > 84:
            label = period[:10] if is_dated else period[-12:] or "unknown"
            shapes.append(_text(x, bottom + 17, label))
            labelled = x
    return _svg(width, bottom + 26, "Counts over time", shapes)


def interval_chart(rows: Sequence[tuple[str, int, float, int, int]]) -> str:
    """For each row of name, count, estimate, low and high: a bar, a dot, and a ring at the count."""
    left, right, height = 130, 690, 26
    top = max(max(count, high) for _, count, _, _, high in rows)
    step = max(round_step(max(top, 1) / 6), 1)
    ticks = np.arange(math.ceil(top / step) + 1) * step
    scale, bottom = (right - left) / max(ticks[-1], 1), height * len(rows) + 4
    shapes = [
        f'<path d="M{left + tick * scale:.1f} 0V{bottom}" stroke="{_GRID}"/>'
        + _text(left + tick * scale, bottom + 15, f"{tick:,.0f}")
        for tick in ticks
    ]
    for number, (name, *values) in enumerate(rows):
        count, estimate, low, high = (f"{left + value * scale:.1f}" for value in values)
        y = height * number + 14
        shapes += [
            _text(left - 10, y + 4, name[:18], "end"),
            f'<path d="M{low} {y}H{high}" stroke="#a9c8ef" stroke-width="10"/>',
            f'<circle cx="{estimate}" cy="{y}" r="5" fill="{_INK}"/>',
            f'<circle cx="{count}" cy="{y}" r="7" fill="none" stroke="#1c2430" stroke-width="1.5"/>',
        ]
    return _svg(720, bottom + 22, "Estimates with their intervals", shapes)


def _count_axis(most: int, left: int, right: int, bottom: int, top: int) -> tuple[str, float]:
    """Grid lines from 0 to at least `most`, and the pixels for one object."""
    step = max(round_step(max(most, 1) / 4), 1)
    ticks = np.arange(max(math.ceil(most / step), 1) + 1) * step
    scale = (bottom - top) / ticks[-1]
    lines = (
        f'<path d="M{left} {y:.1f}H{right}" stroke="{_GRID}"/>'
        + _text(left - 6, y + 4, f"{tick:,.0f}", "end")
        for tick, y in zip(ticks, bottom - ticks * scale, strict=True)
    )
    return "".join(lines), float(scale)


def _text(x: float, y: float, text: str, anchor: str = "middle") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}">{escape(text)}</text>'


def _svg(width: int, height: int, label: str, shapes: Sequence[str]) -> str:
    return (
        f'<svg width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" '
        f'aria-label="{escape(label)}">{"".join(shapes)}</svg>'
    )
