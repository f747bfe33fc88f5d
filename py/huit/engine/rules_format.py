"""Rule sets as JSON, for records, files and links. `read_rules` gives only playable ones."""

from huit.engine import document
from huit.engine.cards import DECKS, Card, Rank, parse_card, parse_rank
from huit.engine.document import Data
from huit.engine.length import MAX_TARGET
from huit.engine.naming import clean_name
from huit.engine.presets import PRESETS, preset_name
from huit.engine.refusal import Refusal, excerpt
from huit.engine.rules import (
    ACTIONS,
    ALL_RANKS,
    CALL_PENALTY,
    PLAIN,
    Role,
    Rules,
    card_roles,
    check_playable,
    roles,
)

FORMAT = "huit-americain/rules"
VERSION = 3

MAX_ATTACK = 20
MAX_POINTS = 100
MAX_HAND = 25
MAX_DRAWS = 20
MAX_CALL_PENALTY = 5
MAX_FINISH_DRAWS = 5
MAX_NAME = 40

_FIRST_TERMS = ("deck", "hand", "draws", "free_draw", "call", "wild_on_wild", "name")
_LATER_TERMS = tuple(
    key for key in Rules._fields if key not in ("roles", "card_roles", *_FIRST_TERMS)
)
_FIRST_KEYS = frozenset({"format", "version", "ranks", *_FIRST_TERMS})
KEYS = _FIRST_KEYS | {"cards", *_LATER_TERMS}
_THIRD_KEYS = _LATER_TERMS[_LATER_TERMS.index("two_packs") :]
# Each version goes on ignoring what later became a term, or its stored matches would not replay.
_KEYS_OF_VERSION = {1: _FIRST_KEYS, 2: KEYS.difference(_THIRD_KEYS), 3: KEYS}


def rules_to_data(rules: Rules) -> dict[str, object]:
    """Every term of version 1, the later ones that are in use, and each rank that is not plain."""
    by_rank = zip(ALL_RANKS, rules.roles, strict=True)
    return {
        "format": FORMAT,
        "version": VERSION,
        **{key: getattr(rules, key) for key in _FIRST_TERMS},
        "ranks": {rank: _role_to_data(role) for rank, role in by_rank if role != PLAIN},
        **_later_terms(rules),
    }


def _later_terms(rules: Rules) -> dict[str, object]:
    terms = {key: getattr(rules, key) for key in _LATER_TERMS}
    used = {key: value for key, value in terms.items() if value != Rules._field_defaults[key]}
    if rules.card_roles:
        used["cards"] = {card: _role_to_data(role) for card, role in rules.card_roles}
    return used


def write_rules(rules: Rules) -> str | dict[str, object]:
    """A preset's name, or custom rules whole."""
    return preset_name(rules) or rules_to_data(rules)


def read_rules(value: object) -> Rules:
    """The reverse of `write_rules`."""
    if isinstance(value, dict):
        return rules_from_data(value)
    if rules := PRESETS.get(str(value).strip().lower()):
        return rules
    raise Refusal(
        "“{name}” is not a known rule set ({known})", name=excerpt(value), known=", ".join(PRESETS)
    )


def rules_from_data(data: Data) -> Rules:
    rules = read_terms(data)
    check_playable(rules)
    return rules


def unknown_terms(data: Data) -> tuple[str, ...]:
    """The keys that reading ignores. One may be a misspelt term, so its reader should be told."""
    known = _KEYS_OF_VERSION[document.check_version(data, VERSION)]
    return tuple(key for key in data if key not in known)


def read_terms(data: Data) -> Rules:
    """Terms that are each valid, but may not make a game together: for a draft only."""
    version = document.check_format(data, FORMAT, VERSION)
    ignored = set(unknown_terms(data))
    rules = _read_known({key: value for key, value in data.items() if key not in ignored})
    for role in (*rules.roles, *dict(rules.card_roles).values()):
        if version < 3 and (role.action == "demand" or role.finish_draws or not role.names_suit):
            raise Refusal("its terms need “version” {version}", version=3)
    has_later_roles = any(it.action == "shield" or it.passed_on or it.doubles for it in rules.roles)
    if version == 1 and (rules.deck == 36 or has_later_roles):
        raise Refusal("its terms need “version” {version}", version=2)
    return rules


def _read_known(data: Data) -> Rules:
    deck = document.integer(data, "deck", min(DECKS), max(DECKS))
    if deck not in DECKS:
        raise Refusal("a deck has 32, 36, 52 or 54 cards, not {deck}", deck=deck)
    name = clean_name(document.optional_string(data, "name") or "")
    if len(name) > MAX_NAME:
        raise Refusal("the name is longer than {limit} characters", limit=MAX_NAME)
    document.field(data, "draws")  # null has a meaning of its own, so silence is not taken for it
    penalty = document.optional_integer(data, "call_penalty", 1, MAX_CALL_PENALTY)
    return Rules(
        roles=roles(_read_ranks(data)),
        deck=deck,
        hand=document.optional_integer(data, "hand", 1, MAX_HAND),
        draws=document.optional_integer(data, "draws", 1, MAX_DRAWS),
        free_draw=document.flag(data, "free_draw", default=False),
        call=document.flag(data, "call", default=False),
        wild_on_wild=document.flag(data, "wild_on_wild", default=True),
        name=name,
        card_roles=card_roles(_read_cards(data)) if "cards" in data else (),
        mixed_stacking=document.flag(data, "mixed_stacking", default=False),
        draw_ends_turn=document.flag(data, "draw_ends_turn", default=False),
        play_after_penalty=document.flag(data, "play_after_penalty", default=False),
        several=document.flag(data, "several", default=False),
        call_penalty=penalty or CALL_PENALTY,
        catch=document.flag(data, "catch", default=False),
        penalty_scoring=document.flag(data, "penalty_scoring", default=False),
        countdown=document.flag(data, "countdown", default=False),
        two_packs=document.flag(data, "two_packs", default=False),
        runs=document.flag(data, "runs", default=False),
        skips_add_up=document.flag(data, "skips_add_up", default=False),
        starter_counts=document.flag(data, "starter_counts", default=False),
        anticlockwise=document.flag(data, "anticlockwise", default=False),
        playing_on=document.flag(data, "playing_on", default=False),
        usual_points=document.optional_integer(data, "usual_points", 1, MAX_TARGET),
    )


def _role_to_data(role: Role) -> dict[str, object]:
    """What sets it apart from a plain card's."""
    return {key: value for key, value in role._asdict().items() if value != getattr(PLAIN, key)}


def _read_ranks(data: Data) -> dict[Rank, Role]:
    by_rank: dict[Rank, Role] = {}
    for text, terms in _entries(data, "ranks").items():
        if (rank := parse_rank(text)) in by_rank:
            raise Refusal("rank {rank} is given twice", rank=rank)
        try:
            by_rank[rank] = _read_role(document.as_object(terms))
        except Refusal as cause:
            raise Refusal("rank {rank}: {cause}", rank=rank, cause=cause) from cause
    return by_rank


def _read_cards(data: Data) -> dict[Card, Role]:
    by_card: dict[Card, Role] = {}
    for text, terms in _entries(data, "cards").items():
        if (card := parse_card(text)) in by_card:
            raise Refusal("{card} is there more than once", card=card)
        try:
            by_card[card] = _read_role(document.as_object(terms))
        except Refusal as cause:
            raise Refusal("card {card}: {cause}", card=card, cause=cause) from cause
    return by_card


def _entries(data: Data, key: str) -> Data:
    if not isinstance(value := document.field(data, key), dict):
        raise Refusal("“{key}” must be an object", key=key)
    return value


def _read_role(data: Data) -> Role:
    for key in data:
        # Ignoring a term would quietly play another game than the one that was written.
        if key not in Role._fields:
            raise Refusal("“{key}” is not a known term", key=excerpt(key))
    text = document.optional_string(data, "action")
    action = next((known for known in ACTIONS if known == (text or "").strip().lower()), None)
    if text is not None and action is None:
        raise Refusal("“{text}” is not an action", text=excerpt(text))
    role = Role(
        wild=document.flag(data, "wild", default=False),
        action=action,
        attack=document.integer(data, "attack", 1, MAX_ATTACK) if action == "attack" else 0,
        stacks=document.flag(data, "stacks", default=False),
        wild_cancels=document.flag(data, "wild_cancels", default=False),
        can_finish=document.flag(data, "can_finish", default=True),
        points=document.optional_integer(data, "points", 1, MAX_POINTS),
        passed_on=document.flag(data, "passed_on", default=False),
        doubles=document.flag(data, "doubles", default=False),
        names_suit=document.flag(data, "names_suit", default=True),
        finish_draws=document.optional_integer(data, "finish_draws", 0, MAX_FINISH_DRAWS) or 0,
    )
    if action != "attack" and (role.stacks or role.wild_cancels or data.get("attack")):
        raise Refusal("only an attack can give cards, stack or be cancelled")
    if action != "skip" and role.passed_on:
        raise Refusal("only a skip can be passed on")
    if not (role.wild or role.names_suit):
        raise Refusal("only a wild can go without naming a suit")
    return role
