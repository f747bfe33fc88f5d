"""Rule sets as JSON, for records, files and links. `read_rules` gives only playable ones."""

from huit.engine import document
from huit.engine.cards import DECKS, JOKER, Rank
from huit.engine.document import Data
from huit.engine.presets import PRESETS, preset_name
from huit.engine.refusal import Refusal, excerpt
from huit.engine.rules import ACTIONS, ALL_RANKS, PLAIN, Role, Rules, roles

FORMAT = "huit-americain/rules"
VERSION = 1

MAX_HAND = 25
MAX_DRAWS = 20
MAX_ATTACK = 20
MAX_POINTS = 100
MAX_NAME = 40

KEYS = frozenset({"format", "version", "ranks", *Rules._fields} - {"roles"})


def rules_to_data(rules: Rules) -> dict[str, object]:
    """Every term, and for each rank what sets it apart from a plain card."""
    terms = {key: value for key, value in rules._asdict().items() if key != "roles"}
    ranks = {
        rank: {key: value for key, value in role._asdict().items() if value != getattr(PLAIN, key)}
        for rank, role in zip(ALL_RANKS, rules.roles, strict=True)
        if role != PLAIN
    }
    return {"format": FORMAT, "version": VERSION, **terms, "ranks": ranks}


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
    return tuple(key for key in data if key not in KEYS)


def read_terms(data: Data) -> Rules:
    """Terms that are each valid, but may not make a game together: for a draft only."""
    document.check_format(data, FORMAT, VERSION)
    deck = document.integer(data, "deck", min(DECKS), max(DECKS))
    if deck not in DECKS:
        raise Refusal("a deck has 32, 52 or 54 cards, not {deck}", deck=deck)
    name = " ".join((document.optional_string(data, "name") or "").split())
    if len(name) > MAX_NAME:
        raise Refusal("the name is longer than {limit} characters", limit=MAX_NAME)
    document.field(data, "draws")  # null has a meaning of its own, so silence is not taken for it
    by_rank = _read_ranks(document.field(data, "ranks"))
    return Rules(
        roles=roles(by_rank),
        deck=deck,
        hand=document.optional_integer(data, "hand", 1, MAX_HAND),
        draws=document.optional_integer(data, "draws", 1, MAX_DRAWS),
        free_draw=document.flag(data, "free_draw", default=False),
        call=document.flag(data, "call", default=False),
        wild_on_wild=document.flag(data, "wild_on_wild", default=True),
        name=name,
    )


def check_playable(rules: Rules) -> None:
    """Refuse a rule set with which no game can be played."""
    in_deck = rules.ranks
    for rank in ALL_RANKS:
        if rank not in in_deck and rules.role(rank) != PLAIN:
            raise Refusal("a deck of {deck} cards has no rank {rank}", deck=rules.deck, rank=rank)
    if JOKER in in_deck and not rules.role(JOKER).wild:
        raise Refusal("jokers must be wild")
    if not any(rules.role(rank).can_finish for rank in in_deck):
        raise Refusal("no card may be played last, so nobody could go out")
    if refusal := rules.table_obstacle(2):
        raise refusal


def _read_ranks(value: object) -> dict[Rank, Role]:
    if not isinstance(value, dict):
        raise Refusal("“{key}” must be an object", key="ranks")
    by_rank: dict[Rank, Role] = {}
    for text, terms in value.items():
        rank = text.strip().upper().replace("10", "T")
        if rank not in ALL_RANKS:
            raise Refusal("“{text}” is not a rank", text=excerpt(text))
        if rank in by_rank:
            raise Refusal("rank {rank} is given twice", rank=rank)
        try:
            by_rank[rank] = _read_role(document.as_object(terms))
        except Refusal as cause:
            raise Refusal("rank {rank}: {cause}", rank=rank, cause=cause) from cause
    return by_rank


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
    )
    if action != "attack" and (role.stacks or role.wild_cancels or data.get("attack")):
        raise Refusal("only an attack can give cards, stack or be cancelled")
    return role
