"""The sixteen animals that play for the computer, and their names. What they say is in `voices`."""

from functools import cache

from huit.kit.language import language, pgettext

# By level. The first stands for the level. Records name these, so one that is released stays.
FAMILIES = {
    "gentle": ("ladybird", "snail", "turtle"),
    "easy": ("chick", "cow", "duck"),
    "classic": ("bear", "raccoon", "hamster"),
    "expert": ("owl", "tiger", "dragon"),
}
VISITORS = ("parrot", "fish", "octopus", "crab")  # for a big table, once a family has run out
CHARACTERS = (*(animal for family in FAMILIES.values() for animal in family), *VISITORS)


def animal_of(face: str) -> str:
    """A computer's face is its level and its animal, as in "expert_owl"."""
    return face.rpartition("_")[2]


def character_name(face: str) -> str:
    return _names(language())[animal_of(face)]


@cache
def _names(_language: str) -> dict[str, str]:
    return {
        "ladybird": pgettext("ladybird", "Dotty"),
        "snail": pgettext("snail", "Sid"),
        "turtle": pgettext("turtle", "Tilly"),
        "chick": pgettext("chick", "Pip"),
        "cow": pgettext("cow", "Daisy"),
        "duck": pgettext("duck", "Wally"),
        "bear": pgettext("bear", "Bruno"),
        "raccoon": pgettext("raccoon", "Rocky"),
        "hamster": pgettext("hamster", "Nibs"),
        "owl": pgettext("owl", "Sage"),
        "tiger": pgettext("tiger", "Raja"),
        "dragon": pgettext("dragon", "Blaze"),
        "parrot": pgettext("parrot", "Polly"),
        "fish": pgettext("fish", "Finn"),
        "octopus": pgettext("octopus", "Inky"),
        "crab": pgettext("crab", "Snip"),
    }
