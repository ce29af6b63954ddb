"""The dialog that menus and sheets open in."""

from widget.markup.html import button, esc, icon
from widget.text.catalog import _
from widget.text.names import GIVEN

ROOMY_COLUMNS = 5


def panel(name: str, title: str, inside: str) -> str:
    return (
        f'<header data-key="{name}-head"><h2 id="panel-title" tabindex="-1" autofocus data-rest>'
        f'{esc(title)}</h2><button type="button" class="tool" data-action="close" '
        f'aria-label="{esc(_("Close"))}">{icon("close")}</button></header>'
        f'<div class="panel" data-key="{name}">{inside}</div>'
    )


def paragraph(text: str, style: str = "muted") -> str:
    return f'<p class="{style}">{esc(text)}</p>'


def message(text: str) -> str:
    """A line that screen readers speak when it changes; the table's own log is inert here."""
    return f'<p role="status" data-key="message">{esc(text)}</p>'


def fold(action: str, label: str, is_open: bool) -> str:
    """A button that shows or hides what follows it."""
    return button(action, label, "fold", "", f'aria-expanded="{str(is_open).lower()}"')


def column_heading(text: str) -> str:
    """A name that the player gave may be too long for its column, and has no place to break."""
    style = ' class="given"' if text.startswith(GIVEN) else ""
    return f'<th scope="col"{style}>{esc(text)}</th>'


def grid(headings: list[str], rows: list[str], caption: str = "") -> str:
    """A table. `rows` are markup."""
    cells = [column_heading(text) if text else "<td></td>" for text in headings]
    title = f"<caption>{esc(caption)}</caption>" if caption else ""
    table = (
        f'<table class="grid">{title}<thead><tr>{"".join(cells)}</tr></thead>'
        f"<tbody>{''.join(rows)}</tbody></table>"
    )
    return f'<div class="wide">{table}</div>' if len(headings) > ROOMY_COLUMNS else table
