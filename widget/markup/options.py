"""The fields for house rules. Each control is named for its rule, as `with_texts` reads it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from widget.engine.rules import value_text
from widget.markup.html import esc
from widget.text.catalog import _
from widget.text.house import out_of_range

if TYPE_CHECKING:
    from widget.engine.rules import HouseRules
    from widget.text.house import HouseWording


def barred(words: HouseWording, rules: HouseRules, name: str) -> tuple[list[str], str]:
    """The values of a rule that cannot apply, and why. A rule left with no choice has them all."""
    values = rules.kind.options[name].values
    if isinstance(values, range):
        return [], ""
    closed = [value for value in values if rules.obstacle(name, value)]
    if not closed:
        return [], ""
    reasons = words.obstacles()
    if len(closed) == len(values) - 1:
        return [value_text(value) for value in values], reasons[rules.obstacle(name, closed[0])]
    sentences = [
        # Translators: Under a list with one choice greyed out. {choice} is like "Suicide", and
        # {reason} a sentence such as "Needs partners."
        _(
            "{choice}: {reason}",
            choice=words.value(name, value),
            reason=reasons[rules.obstacle(name, value)],
        )
        for value in closed
    ]
    return [value_text(value) for value in closed], " ".join(sentences)


def rule_field(
    words: HouseWording, rules: HouseRules, name: str, refused: str | None = None
) -> str:
    """`refused` is what was typed, if the rule cannot have that value."""
    values, now = rules.kind.options[name].values, rules[name]
    closed, why = barred(words, rules, name)
    off = " disabled" if len(closed) == len(values) else ""
    style, note = "", 'class="why"'
    if isinstance(now, bool):
        style, ticked = " check", " checked" if now and not off else ""
        control = f'<input type="checkbox" name="{name}"{ticked}{off}>'
    elif isinstance(values, range):
        note += ' aria-live="polite"'
        shown = f'value="{now}"'
        if refused is not None:
            style, why = " faulty", out_of_range(values[0], values[-1])
            shown = f'value="{esc(refused)}" aria-invalid="true"'
        control = (
            f'<input type="number" name="{name}" min="{values[0]}" max="{values[-1]}" {shown} '
            'inputmode="numeric">'
        )
    else:
        choices = [
            f'<option value="{value_text(value)}"{" selected" * (value == now)}'
            f"{' disabled' * (value_text(value) in closed and not off)}>"
            f"{esc(words.value(name, value))}</option>"
            for value in values
        ]
        control = f'<select name="{name}"{off}>{"".join(choices)}</select>'
    return (
        f'<label class="field{style}{" off" if off else ""}" data-key="{name}">'
        f"<span>{esc(words.options()[name])}</span>{control}"
        f"<small {note}>{esc(why)}</small></label>"
    )
