"""The frame of a report, and its tables. All text is escaped here."""

import base64
import io
from collections.abc import Iterable, Mapping, Sequence
from html import escape

from PIL import Image

_STYLE = """
@page { margin: 16mm }
* { print-color-adjust: exact; -webkit-print-color-adjust: exact }
body { font: 15px/1.45 system-ui, sans-serif; color: #1c2430; background: #fff }
body { max-width: 720px; margin: 2em auto; padding: 0 1em }
h1 { font-size: 1.6em; margin-bottom: .1em; overflow-wrap: anywhere }
h2 { font-size: 1.15em; margin: 1.6em 0 .5em; border-bottom: 1px solid #d5dae1; break-after: avoid }
.note, figcaption { color: #535d6b; font-size: 13px } .note { overflow-wrap: anywhere }
.figures { display: flex; flex-wrap: wrap; margin: 1em 0 }
.figures div { margin-right: 2.5em } .figures b { display: block; font-size: 2em; line-height: 1.1 }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }
td, th { padding: .2em .5em; text-align: right } tr > :first-child { text-align: left; padding-left: 0 }
td:first-child { overflow-wrap: anywhere } tbody tr { border-top: 1px solid #e6e9ee }
tr, figure, svg { break-inside: avoid } figure { margin: 0 0 .8em }
svg { max-width: 100%; height: auto } svg text { font-size: 12px; fill: #1c2430 }
.legend span { margin-right: 1.2em; display: inline-block }
.legend i { display: inline-block; width: .9em; height: .9em; margin-right: .35em }
.legend i { border: 1px solid #555; vertical-align: -.1em }
.pairs figure { display: inline-block; width: 31.5%; margin-right: 1.5%; vertical-align: top }
.pairs img { width: 100% }
@media print { body { margin: 0; font-size: 12px } }
"""


def page(title: str, subtitle: str, sections: Iterable[str], metadata: Mapping[str, str]) -> str:
    """The whole page around the HTML `sections`, with the model and its terms at the end."""
    origin = [
        f"Made with {metadata.get('software', 'dafne-geo')}.",
        metadata.get("model") and f"Model: {metadata['model']}.",
        metadata.get("terms"),
    ]
    parts = [
        '<!doctype html><html lang="en"><meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width">',
        f"<title>{escape(title)}</title><style>{_STYLE}</style><h1>{escape(title)}</h1>",
        note(subtitle),
        *sections,
        note(" ".join(filter(None, origin))),
    ]
    return "\n".join(filter(None, parts)) + "\n</html>\n"


def section(heading: str, *content: str) -> str:
    """A heading over the HTML `content`; nothing if that is empty."""
    return f"<h2>{escape(heading)}</h2>{''.join(content)}" if any(content) else ""


def note(text: str) -> str:
    """A paragraph in small print."""
    return f"<p class=note>{escape(text)}</p>" if text else ""


def key_figures(figures: Iterable[tuple[object, str]]) -> str:
    """Large values, each over its caption."""
    cells = (f"<div><b>{_cell(value)}</b>{escape(caption)}</div>" for value, caption in figures)
    return f"<div class=figures>{''.join(cells)}</div>"


def table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """A table. None shows as a dash."""
    body = "".join("<tr>" + "".join(f"<td>{_cell(value)}" for value in row) for row in rows)
    return f"<table><thead><tr>{''.join(f'<th>{escape(h)}' for h in heads)}<tbody>{body}</table>"


def legend(entries: Iterable[tuple[str, tuple[int, int, int]]]) -> str:
    """A swatch before each label."""
    spans = (
        f'<span><i style="background:rgb{rgb}"></i>{escape(text)}</span>' for text, rgb in entries
    )
    return f"<figcaption class=legend>{''.join(spans)}</figcaption>"


def data_url(picture: Image.Image) -> str:
    """The picture as an embedded JPEG."""
    file = io.BytesIO()
    picture.save(file, "JPEG", quality=88)
    return f"data:image/jpeg;base64,{base64.b64encode(file.getvalue()).decode()}"


def _cell(value: object) -> str:
    if value is None:
        return "&ndash;"
    return f"{value:,}" if isinstance(value, int) else escape(str(value))
