"""Builds HTML and SVG. Every plain string is escaped, so that no name, path or comment can become markup."""

from collections.abc import Iterable
from dataclasses import dataclass
from html import escape

from warpproof.report.wording import printable, shortened


@dataclass(frozen=True)
class Markup:
    text: str


Content = Markup | str | None | Iterable["Content"]


def _rendered(content: Content) -> str:
    if isinstance(content, Markup):
        return content.text
    if isinstance(content, str):
        return escape(printable(content))
    return "".join(map(_rendered, content or ()))


def tag(name: str, /, *children: Content, **attributes: str | float | None) -> Markup:
    """`name` may end in classes, as in `rect.lane.bad`. An underscore in an attribute's name stands for a hyphen."""
    name, *classes = name.split(".")
    given = {"class": " ".join(classes) or None, **attributes}
    pairs = (f' {key.replace("_", "-")}="{_rendered(str(value))}"' for key, value in given.items() if value is not None)
    return Markup(f"<{name}{''.join(pairs)}>{_rendered(children)}</{name}>")


def prose(text: str) -> Content:
    """With what is between backticks set as code."""
    parts = shortened(text).split("`")
    if len(parts) % 2 == 0:
        return shortened(text)
    return [tag("code", part) if index % 2 else part for index, part in enumerate(parts)]


def svg(width: float, height: float, description: str, *children: Content) -> Markup:
    box = f"0 0 {width} {height}"
    return tag("svg", children, width=width, height=height, viewBox=box, role="img", aria_label=description)


def label(x: float, y: float, text: str, classes: str = "", anchor: str | None = None) -> Markup:
    return tag(f"text{classes}", text, x=x, y=y, text_anchor=anchor)
