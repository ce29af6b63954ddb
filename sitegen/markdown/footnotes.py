"""A page's footnotes, numbered in the order of their first mention."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from markupsafe import escape

from sitegen.content.document import Context
from sitegen.markdown.tokens import Token


class Definition(NamedTuple):
    tokens: list[Token]
    first_line: int  # of the text that holds it, from which its tokens count
    line: int


class Footnotes:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.definitions: dict[str, Definition] = {}
        self.mentioned: list[tuple[str, str, str]] = []  # label, id, and that of the first mention
        self.numbers: dict[str, int] = {}

    def take(self, tokens: list[Token], first_line: int) -> list[Token]:
        """Keeps the definitions among those tokens, and returns the rest."""
        stack: list[tuple[str, list[Token]]] = [("", [])]
        for token in tokens:
            if token.type == "footnote_reference_open":
                stack.append((token.meta["label"], []))
            elif token.type == "footnote_reference_close":
                label, inside = stack.pop()
                line = first_line + next((t.map[0] for t in inside if t.map), 0)
                if label.lower() in self.definitions:
                    self.context.fault(line, f"[^{label}] is defined twice; rename one", True)
                self.definitions.setdefault(label.lower(), Definition(inside, first_line, line))
            else:
                stack[-1][1].append(token)
        return stack[0][1]

    def mention(self, typed: str, line: int) -> str:
        label, ids = typed.lower(), self.context.ids
        if label not in self.definitions:
            message = f'there is no footnote [^{typed}]; add a line "[^{typed}]: …"'
            self.context.fault(line, message, warning=True)
            return str(escape(f"[^{typed}]"))
        number = self.numbers.setdefault(label, len(self.numbers) + 1)
        here = ids.unique(f"fnref:{number}")
        if number > len(self.mentioned):
            self.mentioned.append((label, ids.unique(f"fn:{number}"), here))
        link = f'<a id="{here}" href="#{self.mentioned[number - 1][1]}" role="doc-noteref">'
        return f'<sup class="footnote">{link}{number}</a></sup>'

    def in_order(self) -> Iterator[tuple[str, str, Definition]]:
        """With their two ids. Writing one may mention a further one, which then follows."""
        for label, name, back in self.mentioned:
            yield name, back, self.definitions[label]
        for label, definition in self.definitions.items():
            if label not in self.numbers:
                message = f"this footnote is not shown; write [^{label}] where it belongs"
                self.context.fault(definition.line, message, warning=True)
