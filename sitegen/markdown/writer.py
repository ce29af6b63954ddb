"""Markdown's blocks to HTML and plain text."""

from __future__ import annotations

import re
from collections.abc import Iterator

from markupsafe import Markup, escape

from sitegen.content import invisible
from sitegen.content.document import Context, Heading, Text
from sitegen.content.fields import advice
from sitegen.content.model import Prose
from sitegen.markdown import anchors, directives, parser
from sitegen.markdown.inline import InlineWriter
from sitegen.markdown.tokens import MAX_NESTING, Token

CALLOUTS = ("note", "tip", "important", "warning", "caution")
CALLOUT = re.compile(r"\[!(\w+)\][-+]?(.*)\n?")


class Writer(InlineWriter):
    """Writes one page's prose."""

    def __init__(self, context: Context, draw: directives.Draw) -> None:
        super().__init__(context)
        self.draw = draw

    def read(self, prose: Prose) -> list[Token]:
        """Read all of a page before writing any, since a definition may follow its use."""
        tokens = parser.blocks(prose.text, self.env)
        if "|" in prose.text:
            self.warn_of_lost_cells(tokens, prose)
        return self.footnotes.take(tokens, prose.line) if "[^" in prose.text else tokens

    def warn_of_lost_cells(self, tokens: list[Token], prose: Prose) -> None:
        rows, columns = prose.text.split("\n"), 0
        for token in tokens:
            columns = 0 if token.type == "table_open" else columns + (token.type == "th_open")
            if token.type == "tr_open" and token.map and columns:
                cells = re.split(r"(?<!\\)\|", rows[token.map[0]].lstrip("> \t").removeprefix("|"))
                if "".join(cells[columns:]).strip():
                    message = "the row has more cells than the heading; write a | in text as \\|"
                    self.context.fault(prose.line + token.map[0], message, warning=True)

    def blocks(self, tokens: list[Token], first_line: int) -> Iterator[Heading | tuple[str, str]]:
        """Each heading that stands outside lists and quotes; the rest as HTML and plain text."""
        line, index, quotes = first_line, 0, []
        while index < len(tokens):
            token = tokens[index]
            index += 1
            if token.map:
                line = first_line + token.map[0]
            if token.type == "paragraph_open":
                yield from self.paragraph(tokens[index].content, line, token.hidden)
                index += 2
            elif token.type == "heading_open":
                yield from self.heading(token, tokens[index].content, line)
                index += 2
            elif token.type == "inline":
                html, plain = self.inline(token.content, line)
                yield html, plain + " "
            elif token.type == "blockquote_open" and token.level < MAX_NESTING - 1:
                callout = self.callout(tokens[index : index + 2], line)
                quotes.append("</div>\n" if callout else "</blockquote>")
                yield callout or ("<blockquote>", "")
            elif token.type == "blockquote_close" and token.level < MAX_NESTING - 1:
                yield quotes.pop(), ""
            elif token.type in ("fence", "code_block"):
                code = f"<code>{escape(token.content)}</code>"
                yield f'<pre dir="ltr" tabindex="0">{code}</pre>\n', token.content
            else:
                if token.nesting == 1 and token.level >= MAX_NESTING - 1:
                    self.context.fault(
                        line, "lists or quotes are nested too deep; make them flatter"
                    )
                yield _tag(token), "\n" if token.type == "tr_close" else ""

    def callout(self, inside: list[Token], line: int) -> tuple[str, str] | None:
        """The opening of a quotation that starts as `> [!NOTE]` does, which loses that line."""
        found = inside[0].type == "paragraph_open" and CALLOUT.match(inside[1].content)
        if not found:
            return None
        if (kind := found[1].lower()) not in CALLOUTS:
            message = f'unknown callout "{found[1]}"; {advice(kind, CALLOUTS)}'
            self.context.fault(line, message, warning=True)
            kind = CALLOUTS[0]
        inside[1].content = "\n" + inside[1].content[found.end() :]
        html, plain = self.inline(invisible.word(found[2]) and found[2].strip(), line)
        title = f'<p class="callout-title">{html or self.draw("callout", kind, self.context)}</p>'
        return f'<div class="callout callout-{kind}" role="note">{title}', plain and plain + "\n"

    def heading(self, token: Token, typed: str, line: int) -> Iterator[Heading | tuple[str, str]]:
        context = self.context
        if token.tag == "h1" and typed == context.page.head.title:
            return
        typed, fixed = anchors.split(typed)
        html, plain = self.inline(typed, line)
        if not plain.strip():
            self.context.fault(line, "the heading is empty; write it, or delete the line")
        # The title is the page's one first-level heading.
        level = max(int(token.tag[1]), 2)
        if token.level:
            yield f"<h{level}>{html}</h{level}>\n", plain + "\n"
        else:
            yield Heading(level, self.anchor(plain, fixed, line), Text(Markup(html), plain))

    def anchor(self, plain: str, fixed: str, line: int) -> str:
        context = self.context
        if fixed in context.ids:
            self.context.fault(
                line, f'the anchor "#{fixed}" is taken on this page; choose another', True
            )
        return context.ids.unique(fixed or anchors.slug(plain, context.language.tag))

    def paragraph(self, text: str, line: int, tight: bool) -> Iterator[tuple[str, str]]:
        """A directive needs a line of its own, but is forgiven the blank lines around it."""
        pieces = re.split(r"(?m)^[ \t]*(::.*)$", text) if "::" in text else [text]
        for index, piece in enumerate(pieces):
            if index % 2:
                yield directives.render(piece, line, self, self.draw)
            elif not tight and (figures := self.figures(piece, line)):
                yield from figures
            elif piece.strip():
                html, plain = self.inline(piece.strip(), line + piece.startswith("\n"))
                if html.strip():
                    yield html if tight else f"<p>{html}</p>\n", plain + "\n"
            line += piece.count("\n")

    def figures(self, text: str, line: int) -> list[tuple[str, str]]:
        """Pictures with no text around them, each with its title as a caption."""
        if not text.lstrip().startswith("!["):
            return []
        tokens = parser.inline(text.strip(), self.env)
        texts = (token.content for token in tokens if token.type == "text")
        if {t.type for t in tokens} - {"image", "softbreak", "text"} or invisible.word(
            "".join(texts)
        ):
            return []
        found = []
        line += text.startswith("\n")
        for token in tokens:
            line += token.type == "softbreak"
            if token.type == "image":
                alt = self.alt(token, line)
                html, plain = self.inline(str(token.attrs.get("title", "")), line)
                body = self.image(token, alt, "", line) + (
                    html and f"<figcaption>{html}</figcaption>"
                )
                found.append((f'<figure class="picture">{body}</figure>\n', f"{plain or alt}\n"))
        return found


def _tag(token: Token) -> str:
    if token.nesting < 0:
        return "</table></div>\n" if token.tag == "table" else f"</{token.tag}>"
    if token.tag == "table":
        return '<div class="table-scroll" tabindex="0" role="group"><table>'
    attributes = ' scope="col"' if token.tag == "th" else ""
    if "start" in token.attrs:
        attributes += f' start="{token.attrs["start"]}"'
    # A class, since the pages' security policy allows no style attribute.
    if (side := str(token.attrs.get("style", "")).removeprefix("text-align:")) not in ("", "left"):
        attributes += f' class="align-{side}"'
    return f"<{token.tag}{attributes}>"
