"""A few choices side by side, in the settings and the looks."""

from widget.markup.html import esc


def radio_group(label: str, radios: list[str], style: str = "") -> str:
    """`radios` are markup."""
    return (
        f'<fieldset class="segments {style}"><legend>{esc(label)}</legend>'
        f"<div>{''.join(radios)}</div></fieldset>"
    )


def segments(name: str, label: str, choices: list[tuple[str, str]], chosen: str) -> str:
    """`choices` are pairs of value and text."""
    radios = [
        f'<label><input type="radio" name="{name}" value="{esc(value)}" '
        f"{'checked' if value == chosen else ''}><span>{esc(text)}</span></label>"
        for value, text in choices
    ]
    return radio_group(label, radios)
