"""Markdown to tokens: by `simple` if the text allows, or else by the library."""

from __future__ import annotations

from typing import Any, cast

from sitegen.markdown import simple
from sitegen.markdown.tokens import Token


def blocks(text: str, env: dict[str, Any]) -> list[Token]:
    """The block tokens; `inline` parses their text. `env` gathers link definitions."""
    if (tokens := simple.blocks(text)) is not None:
        return tokens
    from sitegen.markdown import library

    return cast("list[Token]", library.blocks(text, env))


def inline(text: str, env: dict[str, Any]) -> list[Token]:
    if (tokens := simple.inline(text)) is not None:
        return tokens
    from sitegen.markdown import library

    return cast("list[Token]", library.inline(text, env))
