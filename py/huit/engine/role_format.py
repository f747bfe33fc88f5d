"""The `ranks` and `cards` of a rule set, as JSON."""

from huit.engine import document
from huit.engine.cards import Card, Rank, parse_card
from huit.engine.document import Data
from huit.engine.refusal import Refusal, excerpt
from huit.engine.rules import ACTIONS, ALL_RANKS, PLAIN, Role

MAX_ATTACK = 20
MAX_POINTS = 100


def role_to_data(role: Role) -> dict[str, object]:
    """What sets it apart from a plain card's."""
    return {key: value for key, value in role._asdict().items() if value != getattr(PLAIN, key)}


def read_ranks(data: Data) -> dict[Rank, Role]:
    by_rank: dict[Rank, Role] = {}
    for text, terms in _entries(data, "ranks").items():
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


def read_cards(data: Data) -> dict[Card, Role]:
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
    )
    if action != "attack" and (role.stacks or role.wild_cancels or data.get("attack")):
        raise Refusal("only an attack can give cards, stack or be cancelled")
    if action != "skip" and role.passed_on:
        raise Refusal("only a skip can be passed on")
    return role
