"""A course's report: one page, with its settings, what each stage added and its learning curves."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from html import escape
from statistics import median

from crobarium.school.cloning import REPORT_EVERY
from crobarium.school.course import Record
from crobarium.school.curriculum import Plan

_STYLE = """
body { font: 16px/1.5 system-ui; max-width: 52rem; margin: 2rem auto; padding: 0 1rem; background: #faf6ee }
td, th { padding: .2rem 1rem .2rem 0; text-align: left }
svg { overflow: visible; font-size: 12px }
polyline { fill: none; stroke-width: 2; stroke-linejoin: round }
"""
_WIDTH = 700
_HEIGHT = 200
_MARGIN = 48
"""Left of a chart, for its labels."""
_RED = "#c8452f"
_BLUE = "#2f6690"


def report_page(plan: Plan, record: Record) -> str:
    """The HTML of the report on a finished course."""
    columns = next(iter(record.stages.values()))
    stages = [["", *columns]]
    stages += [[stage, *results.values()] for stage, results in record.stages.items()]
    best = [max(generation) for generation in record.fitness]
    middling = [median(generation) for generation in record.fitness]
    return f"""<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Crobarium school report</title><style>{_STYLE}</style>
<h1>School report</h1>
<h2>What each stage added</h2>{_table(stages)}
<h2>Cloning and DAgger</h2><p>The error in the pupil's scores, over {record.lessons:,} of the teacher's decisions.</p>
{_curves({_RED: record.errors}, f"{len(record.errors) * REPORT_EVERY:,} steps")}
<h2>Evolution</h2><p>Fitness: the best in red, and the median in blue. Each generation meets new rounds.</p>
{_curves({_RED: best, _BLUE: middling}, f"{len(best)} generations")}
<h2>Settings</h2>{_table(asdict(plan).items())}
</html>
"""


def _table(rows: Iterable[Sequence[object]]) -> str:
    """An HTML table, in which the first cell of each row is its heading."""
    parts = []
    for name, *values in rows:
        parts.append(f"<tr><th>{escape(str(name))}")
        parts += [f"<td>{escape(str(value))}" for value in values]
    return f"<table>{''.join(parts)}</table>"


def _curves(lines: dict[str, list[float]], length: str) -> str:
    """An SVG line chart. `lines` maps a colour to its values, and `length` labels the end of the x axis."""
    values = [value for line in lines.values() for value in line]
    if not values:
        return ""
    low = min(values)
    high = max(values)
    up = _HEIGHT / (high - low or 1)
    marks = []
    for colour, line in lines.items():
        across = (_WIDTH - _MARGIN) / max(1, len(line) - 1)
        points = " ".join(f"{_MARGIN + i * across:.1f},{(high - value) * up:.1f}" for i, value in enumerate(line))
        marks.append(f'<polyline stroke="{colour}" points="{points}"/>')
    return f"""<svg viewBox="0 0 {_WIDTH} {_HEIGHT + 24}">{"".join(marks)}
<path d="M{_MARGIN} 0V{_HEIGHT}H{_WIDTH}" fill="none" stroke="#888"/>
<text y="10">{high:.3f}</text><text y="{_HEIGHT}">{low:.3f}</text>
<text x="{_WIDTH}" y="{_HEIGHT + 18}" text-anchor="end">{length}</text></svg>"""
