"""What the review found: the deal's loss against Hard, a bar for each decision, and verdicts."""

from __future__ import annotations

from typing import TYPE_CHECKING

from widget.client.html.panel import fold, grid, paragraph
from widget.client.html.review import when
from widget.coach.findings import tenths
from widget.coach.hint import advice
from widget.coach.review import summary, verdict
from widget.markup.html import button, esc, row
from widget.text.catalog import _, number

if TYPE_CHECKING:
    from widget.coach.coach import Coach
    from widget.coach.judge import Decision, Report
    from widget.engine.deal import Deal
    from widget.text.names import Viewpoint

BAR_HEIGHT = 56
STUB_HEIGHT = 3
# In slight losses: the least that the graph's height stands for, so that trifles look small.
LEAST_SCALE = 5


def _status(text: str, style: str) -> str:
    """It is the same node while the review works and after, so that screen readers speak it."""
    return f'<p class="{style}" role="status" data-key="status">{text}</p>'


def progress(done: int, total: int) -> str:
    label = esc(_("Looking at each decision…"))
    bar = f'<progress max="{total}" value="{done}" aria-label="{label}"></progress>'
    return _status(label, "muted") + bar


def _lost() -> str:
    # Translators: In the review, beside a number and over a column of them: how much worse the
    # moves were than those of the strongest level, Hard. Also said of a friend's play.
    return _("Points lost against Hard")


def _bar(decision: Decision, deal: Deal, label: str, scale: float) -> str:
    height = STUB_HEIGHT + round((BAR_HEIGHT - STUB_HEIGHT) * max(decision.loss, 0) / scale)
    tone = "costly" if decision.is_mistake else "good" if decision.is_good else ""
    trick = "·"
    if deal.phase == "play":
        trick, tone = number(len(deal.tricks) + 1), "in-play " + tone
    return (
        f'<button type="button" class="loss-bar {tone}" data-action="step" '
        f'data-value="{decision.index}" aria-label="{esc(label)}" title="{esc(label)}">'
        f'<svg aria-hidden="true" viewBox="0 0 10 {BAR_HEIGHT}" preserveAspectRatio="none">'
        f'<rect width="10" y="{BAR_HEIGHT - height}" height="{height}"/></svg>'
        f'<span aria-hidden="true">{trick}</span></button>'
    )


def _graph(coach: Coach, report: Report, before: dict[int, Deal], seat: int, unfolded: bool) -> str:
    scale = max([LEAST_SCALE * coach.slight] + [each.loss for each in report.decisions])
    bars, rows = [], []
    for each in report.decisions:
        deal = before[each.index]
        move = when(deal) + " · " + advice(coach, each.move, deal.view(seat))
        bars.append(_bar(each, deal, f"{move} · {_lost()}: {tenths(each.loss)}", scale))
        rows.append(row(move, [tenths(each.loss)]))
    # Translators: In the review, a button under a graph that has a bar for each move. It unfolds a
    # table of the same moves, with the points that each lost.
    label = _("Each decision in numbers")
    return (
        f'<div class="loss-bars" role="group" aria-label="{esc(_lost())}">{"".join(bars)}</div>'
        f"{fold('numbers', label, unfolded)}{grid(['', _lost()], rows) if unfolded else ''}"
    )


def _moments(
    coach: Coach,
    who: Viewpoint,
    heading: str,
    shown: list[Decision],
    before: dict[int, Deal],
    replays: bool,
) -> str:
    parts = [f"<h3>{esc(heading)}</h3>"] if shown else []
    for each in shown:
        deal, place = before[each.index], str(each.index)
        text = verdict(coach, each.gap, deal.view(who.seats[0]), who) if each.gap else ""
        buttons = button("step", _("Show me"), "", place)
        if replays:
            buttons += button("replay", _("Replay from here"), "", place)
        parts.append(
            f'<div class="moment {"costly" if each.is_mistake else "good"}">'
            f"<p><b>{esc(when(deal))}</b><br>{esc(text)}</p>"
            f'<div class="buttons">{buttons}</div></div>'
        )
    return "".join(parts)


def findings(
    coach: Coach,
    who: Viewpoint,
    report: Report,
    before: dict[int, Deal],
    unfolded: bool,
    replays: bool = True,
) -> str:
    """`before` has the deal as it stood before each decision, by its index."""
    line = "" if report.mistakes else summary(report)
    if not report.has_figure:
        top = _status(esc(line), "")
    else:
        figure = f"<span>{esc(_lost())}</span> <b>{esc(tenths(report.loss))}</b>"
        top = _status(figure, "loss-total")
        top += _graph(coach, report, before, who.seats[0], unfolded)
        top += paragraph(line, "") if line else ""
    # Translators: Heading in the review, over the moves that were clearly right.
    good = _("Good decisions")
    return (
        top
        + _moments(coach, who, _("Decisions that cost most"), report.mistakes, before, replays)
        + _moments(coach, who, good, report.good, before, False)
    )
