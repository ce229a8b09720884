"""One self-contained HTML page about an evaluation."""

from html import escape

import numpy as np

from dafne_geo.analysis.report.page import data_url
from dafne_geo.evaluation.matching import Curve
from dafne_geo.evaluation.mistakes import THUMBNAIL_PX, Mistake, confusions, thumbnail, worst
from dafne_geo.evaluation.result import Evaluation

_PICTURES_IN_A_STRIP = 6
_STYLE = f"""
body {{ font: 15px/1.45 system-ui, sans-serif; color: #1c2430 }}
body {{ max-width: 1120px; margin: 2em auto; padding: 0 1em }}
h2 {{ margin-top: 1.8em; border-bottom: 1px solid #d5dae1 }} h4 {{ margin: .3em 0 }}
table {{ border-collapse: collapse }} td, th {{ padding: .2em .7em; text-align: right }}
tr > :first-child {{ text-align: left }} tbody tr {{ border-top: 1px solid #e6e9ee }}
.turned th span {{ writing-mode: vertical-rl; rotate: 180deg }} .turned th {{ vertical-align: bottom }}
.class {{ display: flex; gap: 2em; flex-wrap: wrap }} .strip {{ display: flex; gap: 6px; flex-wrap: wrap }}
figure {{ margin: 0; width: {THUMBNAIL_PX}px }} .quiet, figcaption {{ color: #5c6675 }}
figcaption {{ font-size: 12px; overflow: hidden; text-overflow: ellipsis; white-space: nowrap }}
svg text {{ font-size: 11px; fill: #5c6675 }}
"""


def report_page(evaluation: Evaluation, title: str) -> str:
    """The page's HTML. It loads no other file, and runs no script."""
    has_minimum = any(map(evaluation.min_score_of, evaluation.curves))
    counted = "that reach their class's minimum score" if has_minimum else "of any score"
    has_points = any(image.is_point.any() for image in evaluation.images)
    points = ", where a point is hit by a box that holds it" if has_points else ""
    page = [
        '<!doctype html><html lang="en"><meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width">',
        f"<title>{escape(title)}</title><style>{_STYLE}</style><h1>{escape(title)}</h1>",
        f"<p><b>mAP {evaluation.map:.3f}</b>. AP is the 11-point average precision at an overlap (IoU) "
        f"over 0.5{points}. Precision, recall, confusions and pictures count the detections {counted}.</p>",
        _scores(evaluation),
        "<h2>Confusions</h2><p class=quiet>Rows are true classes, and columns detected ones.</p>",
        _confusions(evaluation),
    ]
    for number, (name, curve) in enumerate(evaluation.curves.items()):
        misses, alarms = worst(evaluation, name, _PICTURES_IN_A_STRIP)
        page += [
            f'<h2 id="class-{number}">{escape(name)}: AP {curve.ap:.3f}</h2><div class=class>',
            _curve(curve, evaluation.min_score_of(name)),
            f"<div><h4>Largest misses</h4>{_strip(evaluation, misses, 'miss')}",
            f"<h4>Highest-scoring false alarms</h4>{_strip(evaluation, alarms, 'false alarm')}</div></div>",
        ]
    return "\n".join(page) + "\n</html>\n"


def _scores(evaluation: Evaluation) -> str:
    rows = []
    for number, (name, curve) in enumerate(evaluation.curves.items()):
        best, min_score = curve.best_score(), evaluation.min_score_of(name)
        cells = [
            f"{curve.objects:,}",
            f"{curve.ap:.3f}",
            f"{min_score:g}" if min_score else "-",
            *(f"{value:.3f}" for value in curve.at(min_score)),
            f"{best:.2f}" if best else "-",
        ]
        rows.append(f'<tr><td><a href="#class-{number}">{escape(name)}</a><td>{"<td>".join(cells)}')
    heads = "<th>".join(
        ("Class", "Objects", "AP", "Minimum score", "Precision", "Recall", "Score with the best F1")
    )
    return f"<table><thead><tr><th>{heads}<tbody>{''.join(rows)}</table>"


def _confusions(evaluation: Evaluation) -> str:
    counts = confusions(evaluation)
    columns = [*sorted({name for _, name in counts if name} | set(evaluation.curves)), None]
    heads = "".join(f"<th><span>{escape(name or 'missed')}</span>" for name in columns)
    rows = []
    for true in [*evaluation.curves, None]:
        total = max(sum(counts[true, taken] for taken in columns), 1)
        cells = [
            f'<td style="background:rgba({"46,160,90" if taken == true else "225,80,60"},'
            f'{0.6 * (counts[true, taken] / total) ** 0.5:.2f})">{counts[true, taken] or ""}'
            for taken in columns
        ]
        rows.append(f"<tr><th>{escape(true or 'background')}{''.join(cells)}")
    return f"<table><thead class=turned><tr><th>{heads}<tbody>{''.join(rows)}</table>"


def _curve(curve: Curve, min_score: float) -> str:
    """Precision over recall, with a dot at `min_score`."""

    def place(precision: float, recall: float) -> tuple[int, int]:
        return round(44 + 200 * recall), round(210 - 200 * precision)

    count = len(curve.scores)
    chosen = np.unique(np.geomspace(1, max(count, 1), 600).astype(int) - 1)[:count]
    points = " ".join(
        "{},{}".format(*place(curve.precision[i], curve.recall[i])) for i in map(int, chosen)
    )
    grid = "".join(
        f'<path d="M44 {y}h200M{x} 10v200" stroke="#e0e4ea"/>'
        f'<text x="38" y="{y + 4}" text-anchor="end">{tick:g}</text>'
        f'<text x="{x}" y="225" text-anchor="middle">{tick:g}</text>'
        for tick in (0, 0.25, 0.5, 0.75, 1)
        for x, y in [place(tick, tick)]
    )
    x, y = place(*curve.at(min_score))
    return (
        f'<svg width="256" height="246" role="img" aria-label="precision over recall">{grid}'
        '<text x="144" y="241" text-anchor="middle">recall</text>'
        '<text transform="translate(10 110) rotate(-90)" text-anchor="middle">precision</text>'
        f'<polyline points="{points}" fill="none" stroke="#1f6fd0" stroke-width="2"/>'
        f'<circle cx="{x}" cy="{y}" r="4" fill="#1c2430"/></svg>'
    )


def _strip(evaluation: Evaluation, mistakes: list[Mistake], outcome: str) -> str:
    figures = []
    for mistake in mistakes:
        if cut := thumbnail(evaluation.pictures[mistake.image], mistake.corners, outcome):
            name = escape(cut[1])
            figures.append(
                f'<figure><img alt="{outcome}" src="{data_url(cut[0])}">'
                f'<figcaption title="{name}">{mistake.note}<br>{name}</figcaption></figure>'
            )
    nothing = "The imagery was not found." if mistakes else "None."
    return (
        f"<div class=strip>{''.join(figures)}</div>" if figures else f"<p class=quiet>{nothing}</p>"
    )
