"""What seats, levels and rule sets are called, and how points, cards and players are counted."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, TypeAlias, assert_never

from huit.engine.length import Rounds, Target, Wins
from huit.engine.match import Player
from huit.engine.presets import PRESETS, preset_name
from huit.engine.refusal import excerpt
from huit.engine.rules import Rules
from huit.engine.rules_format import MAX_NAME
from huit.kit.language import _, ngettext, pgettext

TableLevel: TypeAlias = Player | Literal["mixed"]

# Eight chairs are numbered clockwise from the viewer's, and each size of table uses some of them.
# So a name given to a chair is seen at the same place on any table.
CHAIRS = {
    2: (0, 4),
    3: (0, 2, 6),
    4: (0, 2, 4, 6),
    5: (0, 2, 3, 5, 6),
    6: (0, 2, 3, 4, 5, 6),
    7: (0, 1, 2, 3, 5, 6, 7),
    8: (0, 1, 2, 3, 4, 5, 6, 7),
}


def chairs(players: int, viewer: int) -> list[int]:
    """The chair of each seat, as seen from seat `viewer`."""
    return [CHAIRS[players][(seat - viewer) % players] for seat in range(players)]


def chair_name(chair: int) -> str:
    """Where it stands, whoever sits in it."""
    return (
        _("You"),
        _("Bottom left"),
        _("On the left"),
        _("Top left"),
        _("Opposite"),
        _("Top right"),
        _("On the right"),
        _("Bottom right"),
    )[chair]


def level_of(players: Sequence[Player]) -> TableLevel:
    """That of the computer players, if they all have the same."""
    levels = set(players) - {"human"}
    return levels.pop() if len(levels) == 1 else "mixed"


def level_name(player: TableLevel) -> str:
    match player:
        case "gentle":
            return _("Gentle")
        case "easy":
            return _("Easy")
        case "classic":
            return _("Clever")
        case "expert":
            return _("Expert")
        case "random":
            return _("Random")
        case "human":
            return _("Human")
        case "mixed":
            return _("Mixed")
    assert_never(player)


def level_phrase(level: TableLevel) -> str:
    """Among other facts about a match."""
    phrases = {
        "gentle": _("gentle level"),
        "easy": _("easy level"),
        "classic": _("clever level"),
        "expert": _("expert level"),
    }
    return phrases.get(level) or _("mixed levels")


def rules_name(rules: Rules) -> str:
    if preset := preset_name(rules):
        return {
            "classic": pgettext("rules", "Classic"),
            "american": _("American"),
            "french": _("French style"),
            "family": _("Family"),
            "maumau": _("Mau-Mau"),
            "pesten": _("Pesten"),
            "contre-carte": _("Contre-carte"),
            "countdown": pgettext("rules", "Countdown"),
            "blackjack": _("{name} (earlier rules)").format(name=_("British Black Jack")),
            "maumau-club": _("Club Mau-Mau"),
            "pesten-plus": _("Tough Pesten"),
            "prsi": _("Prší"),
            "tschausepp": _("{name} (earlier rules)").format(name=_("Tschau Sepp")),
            "grand-huit": _("Grand huit"),
            "makao": _("Makao"),
            "switch": _("British Black Jack"),
            "sepp": _("Tschau Sepp"),
        }[preset]
    return rules.name or _("House rules")


def rules_names(sets: Iterable[Rules]) -> dict[Rules, str]:
    """The presets and these sets, each under a name of its own: a later namesake is numbered."""
    names = {rules: rules_name(rules) for rules in (*PRESETS.values(), *sets)}
    taken = {name.casefold() for name in names.values()}
    untried = {name: numbered(name) for name in names.values()}
    seen: set[str] = set()
    for rules, name in names.items():
        if name.casefold() in seen:
            names[rules] = next(it for it in untried[name] if it.casefold() not in taken)
            taken.add(names[rules].casefold())
        seen.add(name.casefold())
    return names


def free_name(name: str, taken: Iterable[str]) -> str:
    folded = {it.casefold() for it in taken}
    return next(it for it in numbered(name) if it.casefold() not in folded)


def numbered(name: str) -> Iterator[str]:
    """A rule set's name, then the same with 2, 3 and so on."""
    yield name
    for number in map(str, itertools.count(2)):
        yield f"{name[: MAX_NAME - len(number) - 1].rstrip()} {number}"


def ignored_terms(terms: Sequence[str]) -> str:
    """A warning about a rule set, most likely of a misspelling."""
    text = ngettext(
        "In its rules, the unknown term “{terms}” is ignored.",
        "In its rules, the unknown terms “{terms}” are ignored.",
        len(terms),
    )
    return text.format(terms=excerpt(", ".join(terms), limit=80))


def target_name(target: Target) -> str:
    if isinstance(target, Wins):
        text = ngettext("First to {count} round", "First to {count} rounds", target.rounds)
        return text.format(count=target.rounds)
    if isinstance(target, Rounds):
        return ngettext("{count} round", "{count} rounds", target.rounds).format(
            count=target.rounds
        )
    return _("Single round") if target is None else points_text(target)


def points_text(count: int) -> str:
    return ngettext("{count} point", "{count} points", count).format(count=count)


def short_points(count: int, sign: str = "") -> str:
    return ngettext("{count} pt", "{count} pts", count).format(count=f"{sign}{count}")


def cards_text(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count).format(count=count)


def players_text(count: int) -> str:
    return ngettext("{count} player", "{count} players", count).format(count=count)


def counts_of_cards(most: int) -> dict[int | None, str]:
    return {count: cards_text(count) for count in range(1, most + 1)}


def figure(name: str, value: str) -> str:
    return _("{name}: {value}.").format(name=name, value=value)


def percent(part: int, whole: int) -> int:
    """Rounded, but never to 0 or 100 unless it is exactly that."""
    rounded = (200 * part + whole) // (2 * whole)
    return min(max(rounded, 1), 99) if 0 < part < whole else rounded


def percentage(part: int, whole: int) -> str:
    return _("{number}%").format(number=percent(part, whole)) if whole else "–"
