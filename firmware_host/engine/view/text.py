"""Words for the players, kept untranslated until an output knows the language."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Text:
    template: str
    # Names and other users' text go here, so they are never looked up or formatted.
    values: tuple[tuple[str, "Text | str | int"], ...] = ()
    plural: str | None = None


def phrase(template: str, /, **values: Text | str | int) -> Text:
    """`phrase("{name} draws", name=name)`. The template must be a literal, to be extracted."""
    return Text(template, tuple(values.items()))


def counted(singular: str, plural: str, /, n: int, **values: Text | str | int) -> Text:
    """`counted("{n} card", "{n} cards", 3)`."""
    return Text(singular, (("n", n), *values.items()), plural)
