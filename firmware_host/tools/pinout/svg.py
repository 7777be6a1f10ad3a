"""A sheet of shapes and text, written as SVG."""

from typing import Literal
from unicodedata import east_asian_width
from xml.etree import ElementTree

Point = tuple[float, float]
Anchor = Literal["start", "middle", "end"]

PRINT_PAPER = "#ffffff"
PRINT_INK = "#1c1f26"
FAINT = "#6b7280"
FONT = "Helvetica, Arial, sans-serif"
FONT_SIZE = 14
# XML forbids these two characters, which a name in a config may hold.
_NOT_XML = dict.fromkeys((0xFFFE, 0xFFFF))


def text_width(text: str) -> float:
    """Estimates a text's width. It errs on the wide side, since the viewer picks the font."""
    wide = sum(letter in "MWmw@%" or east_asian_width(letter) in "WF" for letter in text)
    capitals = sum(map(str.isupper, text))
    return (0.6 * len(text) + 0.5 * wide + 0.2 * capitals) * FONT_SIZE


class Diagram:
    """An SVG picture. It has its own white paper, so that it reads on a dark page too."""

    def __init__(self, title: str, width: float, height: float) -> None:
        self._root = ElementTree.Element(
            "svg",
            {
                "xmlns": "http://www.w3.org/2000/svg",
                "viewBox": f"0 0 {width:.0f} {height:.0f}",
                "width": f"{width:.0f}",
                "height": f"{height:.0f}",
                "font-family": FONT,
                "font-size": str(FONT_SIZE),
                "stroke-linecap": "round",
                "stroke-linejoin": "round",
            },
        )
        self._add("title").text = title
        self.box((0, 0), (width, height), PRINT_PAPER, radius=12)

    def box(self, corner: Point, size: Point, fill: str, *, radius: float = 0) -> None:
        (x, y), (width, height) = corner, size
        self._add("rect", x=x, y=y, width=width, height=height, rx=radius, fill=fill)

    def dot(self, centre: Point, radius: float, fill: str) -> None:
        self._add("circle", cx=centre[0], cy=centre[1], r=radius, fill=fill)

    def line(self, *points: Point, colour: str = PRINT_INK, width: float = 2) -> None:
        path = " ".join(f"{x:g},{y:g}" for x, y in points)
        self._add("polyline", points=path, fill="none", stroke=colour, stroke_width=width)

    def text(
        self,
        at: Point,
        text: str,
        *,
        anchor: Anchor = "start",
        colour: str = PRINT_INK,
        size: float = FONT_SIZE,
        bold: bool = False,
    ) -> None:
        """Writes text, with the middle of its capital letters level with `at`."""
        x, y = at[0], at[1] + size * 0.35
        element = self._add("text", x=x, y=y, text_anchor=anchor, fill=colour, font_size=size)
        element.text = text.translate(_NOT_XML)
        if bold:
            element.set("font-weight", "bold")

    def svg(self) -> str:
        ElementTree.indent(self._root, space="")
        return ElementTree.tostring(self._root, encoding="unicode") + "\n"

    def _add(self, tag: str, **attributes: float | str) -> ElementTree.Element:
        spelt = {
            name.replace("_", "-"): value if isinstance(value, str) else f"{value:g}"
            for name, value in attributes.items()
        }
        return ElementTree.SubElement(self._root, tag, spelt)
