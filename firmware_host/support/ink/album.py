"""The box's drawings, and the pens that add to them within the easel's limits. No I/O."""

from array import array
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal, NamedTuple

from firmware_host.engine.view.easel import Easel

# A sheet is square, and x and y each run from 0 to this.
SIDE = 1000
# Over two minutes of a finger that never rests, at 60 points a second.
MOST_POINTS = 8000
# So an album holds under 4 MB. Past this, each new sheet pushes the oldest out.
MOST_SHEETS = 120

Hand = Literal["phone", "screen"]


class SheetKey(NamedTuple):
    generation: int
    game: int
    round: int
    seat: int


class Extent(NamedTuple):
    """How far a sheet has got. It differs after any change to the sheet."""

    edition: int = 0
    length: int = 0
    words: str = ""


@dataclass(eq=False)
class InkSheet:
    # x, y, x, y... The x that starts a stroke is stored as ~x, which is negative.
    ink: "array[int]" = field(default_factory=lambda: array("h"))
    # Rises when the sheet is cleared. Within one edition, ink is only ever added.
    edition: int = 0
    # Where its ink came from. Until it is cleared, it takes none from the other place.
    hand: Hand | None = None
    # Its caption. Empty until the table has seen it.
    words: str = ""
    # Its seat's name when the drawing began. The seat may be somebody else's by now.
    name: str = ""
    # Higher for a later sheet, whatever its game. A Pi's wall time could not tell.
    serial: int = 0
    # Where in `ink` the stroke begins that a pen of this process is still drawing.
    wet_from: int | None = None

    @property
    def extent(self) -> Extent:
        return Extent(self.edition, len(self.ink), self.words)

    @property
    def stroke_count(self) -> int:
        return sum(x < 0 for x in self.ink[::2])

    def strokes(self) -> Iterator[list[int]]:
        """Each stroke, as x, y, x, y..."""
        ink = self.ink
        starts = [at for at in range(0, len(ink), 2) if ink[at] < 0]
        for start, end in pairwise((*starts, len(ink))):
            yield [~ink[start], *ink[start + 1 : end]]

    def wipe(self, edition: int) -> None:
        self.ink, self.edition, self.hand, self.wet_from = array("h"), edition, None, None


class Album:
    def __init__(self) -> None:
        self.easel: Easel | None = None
        # `View.guest_generation`. None until the first view.
        self.generation: int | None = None
        self.names: Mapping[int, str] = {}
        self.sheets: dict[SheetKey, InkSheet] = {}

    def follow(self, easel: Easel | None, generation: int, names: Mapping[int, str]) -> None:
        """Captions the sheets, and erases those of forgotten guests and of rounds taken back."""
        self.names = names
        if (easel, generation) == (self.easel, self.generation):
            return
        self.easel, self.generation = easel, generation
        for key, sheet in list(self.sheets.items()):
            if key.generation != generation or self._is_undone(key):
                self._erase(key)
            else:
                self.caption(key, sheet.words)

    def caption(self, key: SheetKey, words: str) -> None:
        """Gives a sheet these words, unless the easel says what its words are now."""
        easel = self.easel
        if easel and key.game == easel.game and key.round >= easel.round - 1:
            words = easel.last_words if key.round < easel.round else ""
        self.sheets[key].words = words

    def key_of(self, seat: int) -> SheetKey | None:
        """The seat's sheet in this round, if it has one."""
        easel, generation = self.easel, self.generation
        if not easel or generation is None or seat not in easel.seats:
            return None
        return SheetKey(generation, easel.game, easel.round, seat)

    def sheet(self, key: SheetKey) -> InkSheet:
        """The sheet with that key, added blank if need be."""
        if key not in self.sheets:
            newest = max((sheet.serial for sheet in self.sheets.values()), default=0)
            self.add(key, InkSheet(serial=newest + 1))
        return self.sheets[key]

    def add(self, key: SheetKey, sheet: InkSheet) -> None:
        """Adds a sheet. A full album then loses its oldest, which may be this one."""
        self.sheets[key] = sheet
        if len(self.sheets) > MOST_SHEETS:
            self._erase(min(self.sheets, key=self._age))

    def finished(self) -> list[tuple[SheetKey, InkSheet]]:
        """This game's drawings whose words may be told, in the order of play."""
        game = self.easel and self.easel.game
        return sorted(each for each in self.gallery() if each[0].game == game)

    def gallery(self) -> list[tuple[SheetKey, InkSheet]]:
        """Every drawing that guests may look at, oldest first.

        That includes one whose game was left before its words were told. It has none.
        """
        game = self.easel and self.easel.game
        sheets = ((key, self.sheets[key]) for key in sorted(self.sheets, key=self._age))
        return [
            (key, sheet)
            for key, sheet in sheets
            if key.generation == self.generation and sheet.ink and (sheet.words or key.game != game)
        ]

    def _age(self, key: SheetKey) -> tuple[int, SheetKey]:
        return self.sheets[key].serial, key

    def _is_undone(self, key: SheetKey) -> bool:
        easel = self.easel
        if not easel or key.game != easel.game:
            return False
        return key.round > (easel.round if easel.seats else easel.round - 1)

    def _erase(self, key: SheetKey) -> None:
        """Removes a sheet, and empties it too, since a pen or a cache may still hold it."""
        sheet = self.sheets.pop(key)
        sheet.wipe(sheet.edition + 1)
        sheet.words = sheet.name = ""


class Pen:
    """One finger, or the mouse, drawing for one seat."""

    def __init__(self, album: Album, seat: int, hand: Hand) -> None:
        self.seat = seat
        self._album = album
        self._hand = hand
        # While it is down: the sheet, and that sheet's edition and length as it left them.
        self._tip: tuple[InkSheet, int, int] | None = None

    def move(self, points: Sequence[int]) -> bool:
        """Draws through x, y, x, y..., starting a stroke if it was lifted. False if refused."""
        if not (_are_points(points) and (sheet := self._open_sheet())):
            return False
        start = len(sheet.ink)
        going_on = self._tip == (sheet, sheet.edition, start)
        if start + len(points) > 2 * MOST_POINTS or (not going_on and self._is_spent(sheet)):
            return False
        sheet.ink.extend(points)
        sheet.hand = self._hand
        if not start:
            sheet.name = self._album.names.get(self.seat, "")
        if not going_on:
            sheet.ink[start], sheet.wet_from = ~points[0], start
        self._tip = sheet, sheet.edition, len(sheet.ink)
        return True

    def lift(self) -> None:
        if self._tip:
            self._tip[0].wet_from = None
        self._tip = None

    def clear(self) -> bool:
        """Wipes the seat's sheet. False if refused."""
        easel = self._album.easel
        if not (easel and (sheet := self._open_sheet())) or (sheet.ink and easel.most_strokes):
            return False
        if sheet.ink:
            sheet.wipe(sheet.edition + 1)
        return True

    def _open_sheet(self) -> InkSheet | None:
        easel, key = self._album.easel, self._album.key_of(self.seat)
        if not (easel and key and self.seat in easel.open):
            return None
        if self._hand == "screen" and self.seat not in easel.on_screen:
            return None
        sheet = self._album.sheet(key)
        return sheet if sheet.hand in (None, self._hand) else None

    def _is_spent(self, sheet: InkSheet) -> bool:
        most = self._album.easel and self._album.easel.most_strokes
        return bool(most and sheet.stroke_count >= most)


def _are_points(points: Sequence[object]) -> bool:
    return (
        0 < len(points) <= 2 * MOST_POINTS
        and len(points) % 2 == 0
        and all(type(each) is int and 0 <= each <= SIDE for each in points)
    )
