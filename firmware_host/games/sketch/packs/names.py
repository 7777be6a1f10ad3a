"""A word's fields, and their names in each language.

A colour heads words of that category, and "level" and "theme" head other people's categories.
"name" heads the words if nothing is called "word". An "aside" holds numbers or notes.
"""

from firmware_host.games.sketch.cards import CATEGORIES, Category
from firmware_host.packs.headings import FILLER, FieldNames
from firmware_host.packs.spelling import bare_terms

MAX_LETTERS = 60
# The fields that head words of one kind.
GROUPS = (*CATEGORIES, "level", "theme")

_TERMS = {
    "en": {
        "yellow": "yellow person people place animal character",
        "blue": "blue object thing",
        "orange": "orange action verb",
        "green": "green difficult hard tricky",
        "red": "red challenge anything all play",
        "level": "easy medium moderate normal intermediate beginner advanced expert extreme simple",
        "theme": "food drink fruit vegetable movie film tv show book song music sport game job "
        "profession occupation country countries city cities nature vehicle transport clothes "
        "clothing holiday celebrities idiom noun adjective misc miscellaneous other general "
        "random activity activities emotion household",
        "category": "category categories colour color type kind",
        "word": "word term text list",
        "name": "name label title prompt phrase item entry answer value charade expression",
        "triangle": "triangle ▲",
        "aside": "# card no n nr num number id index note comment remark hint clue difficulty "
        "level point score count tag definition description meaning example source author "
        "language lang date year url theme topic image taboo forbidden synonym",
        "language": "en fr es de it nl pl pt ru english french spanish german italian",
        FILLER: "a and or of the s very really super extra",
    },
    "fr": {
        "yellow": "jaune personne personnage lieu lieux endroit animaux",
        "blue": "bleu bleue objet chose",
        "orange": "verbe",
        "green": "vert verte difficile dur",
        "red": "rouge defi tous tout jouent",
        "level": "facile moyen debutant",
        "theme": "nourriture metier pays ville chanson livre divers",
        "category": "categorie couleur",
        "word": "mot terme texte liste",
        "name": "nom titre libelle",
        "aside": "carte numero commentaire remarque indice difficulte niveau langue",
        "language": "anglais francais espagnol allemand",
        FILLER: "et ou du des le la les tres",
    },
    "de": {
        "level": "leicht einfach mittel schwer",
        "category": "kategorie",
        "word": "wort worter begriff begriffe",
        "language": "deutsch",
    },
    "es": {
        "level": "facil medio dificil",
        "category": "categoria",
        "word": "palabra",
        "name": "nombre",
        "language": "espanol",
    },
    "it": {"word": "parola parole"},
    "nl": {"word": "woord woorden"},
    "pl": {"category": "kategoria", "word": "slowo słowo słowa hasło hasła"},
    "pt": {"word": "palavra"},
    "ru": {"word": "слово слова"},
}


def _settle(fields: set[str], _: int | None) -> str | None:
    """The field that a heading names. None if its terms disagree, as in "Red (Object)"."""
    if fields == {"language"}:
        return "name"
    fields.discard("language")
    # "Hard words" and "Category: blue" each name one category, and "word_id" is an id.
    for qualifier in ("name", "word", "category")[not fields.isdisjoint(CATEGORIES) :]:
        if len(fields) > 1:
            fields.discard(qualifier)
    if fields - {"green"} == {"level", "aside"}:
        return "level"
    return fields.pop() if len(fields) == 1 else None


NAMES = FieldNames(_TERMS, _settle)


def category_of(name: str) -> Category | None:
    return next((each for each in CATEGORIES if each == NAMES.field(name)), None)


def names_language(heading: str) -> bool:
    """Whether a heading names a language, as "label_en" does and "Liste de mots" does not."""
    terms = bare_terms(heading)
    return "language" in map(NAMES.fields.get, terms[:1] + terms[-1:])


def stands_out(heading: str, below: list[str]) -> bool:
    """Whether it has a capital that the words below lack, or is all capitals when they are not."""
    if heading.isupper() and len(heading) > 3 and not any(word.isupper() for word in below):
        return bool(below)
    return heading[:1].isupper() and 5 * sum(word[:1].islower() for word in below) > 4 * len(below)
