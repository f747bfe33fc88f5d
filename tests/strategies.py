"""Hypothesis strategies for rule sets, and random play."""

from hypothesis import strategies as st

from huit.engine.cards import DECKS, JOKER
from huit.engine.match import advance, new_match
from huit.engine.presets import PRESETS
from huit.engine.round import legal_moves
from huit.engine.rules import ACTIONS, PLAIN, TABLE_SIZES, Role, Rules, roles
from huit.engine.shuffle import MAX_DEAL, Generator

deals = st.integers(0, MAX_DEAL)


@st.composite
def _roles(draw, wild):
    action = draw(st.sampled_from((None, *ACTIONS)))
    is_attack = action == "attack"
    return Role(
        wild=wild or draw(st.booleans()),
        action=action,
        attack=draw(st.integers(1, 20)) if is_attack else 0,
        stacks=is_attack and draw(st.booleans()),
        wild_cancels=is_attack and draw(st.booleans()),
        can_finish=draw(st.booleans()),
        points=draw(st.none() | st.integers(1, 100)),
    )


@st.composite
def custom_rules(draw):
    deck = draw(st.sampled_from(sorted(DECKS)))
    ranks = Rules((), deck).ranks
    by_rank = {
        rank: draw(_roles(True) if rank == JOKER else st.just(PLAIN) | _roles(False))
        for rank in ranks
    }
    finisher = draw(st.sampled_from(ranks))
    by_rank[finisher] = by_rank[finisher]._replace(can_finish=True)
    return Rules(
        roles=roles(by_rank),
        deck=deck,
        hand=draw(st.none() | st.integers(1, min(25, (deck - 1) // 2))),
        draws=draw(st.none() | st.integers(1, 5)),
        free_draw=draw(st.booleans()),
        call=draw(st.booleans()),
        wild_on_wild=draw(st.booleans()),
        name=draw(st.sampled_from(["", "Chez Mémé", "<b>x</b>"])),
    )


@st.composite
def new_matches(draw):
    rules = draw(st.sampled_from(list(PRESETS.values())) | custom_rules())
    players = draw(st.sampled_from([n for n in TABLE_SIZES if not rules.table_obstacle(n)]))
    return new_match(rules, ("human", *["classic"] * (players - 1)), 100, draw(deals))


def random_round(match, seed):
    """Each position of the current round as it is played to its end at random."""
    generator = Generator(seed)
    yield match
    while legal := legal_moves(match.state):
        match, _ = advance(match, legal[generator.below(len(legal))])
        yield match
