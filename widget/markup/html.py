"""Small pieces of markup. Arguments named `text` or `label` are escaped here."""


def esc(text: str) -> str:
    text = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return text.replace('"', "&quot;")


def icon(name: str) -> str:
    """A picture from cards.svg."""
    return f'<svg class="icon" aria-hidden="true"><use href="#{name}"/></svg>'


def spoken(text: str) -> str:
    """Text for screen readers alone."""
    return f'<span class="unseen">{esc(text)}</span>'


def button(action: str, label: str, style: str = "", value: str = "", more: str = "") -> str:
    """A button that sends `action` and `value`. `more` is further attributes, as markup."""
    return (
        f'<button type="button" class="button {style}" data-key="{action}:{esc(value)}" '
        f'data-action="{action}" data-value="{esc(value)}" {more}>{esc(label)}</button>'
    )


def disabled(when: bool) -> str:
    """Unlike `disabled`, this leaves a control focusable, so that it can say why."""
    return 'aria-disabled="true"' if when else ""


def checkbox(name: str, label: str, checked: bool) -> str:
    return (
        f'<label class="field check"><span>{esc(label)}</span>'
        f'<input type="checkbox" name="{name}" {"checked" if checked else ""}></label>'
    )


def select(name: str, label: str, choices: list[tuple[str, str]], chosen: str) -> str:
    """`choices` are pairs of value and text."""
    options = [
        f'<option value="{esc(value)}" {"selected" if value == chosen else ""}>{esc(text)}</option>'
        for value, text in choices
    ]
    return (
        f'<label class="field"><span>{esc(label)}</span>'
        f'<select name="{name}">{"".join(options)}</select></label>'
    )


def row(label: str, texts: list[str], style: str = "") -> str:
    """A table's row, with its heading."""
    cells = "".join([f"<td>{esc(text)}</td>" for text in texts])
    return f'<tr class="{style}"><th scope="row">{esc(label)}</th>{cells}</tr>'
