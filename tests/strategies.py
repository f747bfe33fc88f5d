"""Hypothesis strategies for rule sets, and random play."""

from hypothesis import strategies as st

from huit.engine.cards import DECKS, JOKER, rank_of
from huit.engine.length import Wins
from huit.engine.match import advance, new_match
from huit.engine.presets import PRESETS
from huit.engine.round import legal_moves
from huit.engine.rules import (
    ACTIONS,
    CALL_PENALTY,
    PLAIN,
    TABLE_SIZES,
    Role,
    Rules,
    card_roles,
    roles,
)
from huit.engine.shuffle import MAX_DEAL, Generator

deals = st.integers(0, MAX_DEAL)


@st.composite
def _roles(draw, wild, later_terms):
    action = draw(st.sampled_from([it for it in (None, *ACTIONS) if later_terms or it != "shield"]))
    is_attack = action == "attack"
    return Role(
        wild=draw(wild),
        action=action,
        attack=draw(st.integers(1, 20)) if is_attack else 0,
        stacks=is_attack and draw(st.booleans()),
        wild_cancels=is_attack and draw(st.booleans()),
        can_finish=draw(st.booleans()),
        points=draw(st.none() | st.integers(1, 100)),
        passed_on=later_terms and action == "skip" and draw(st.booleans()),
        doubles=later_terms and draw(st.booleans()),
    )


@st.composite
def custom_rules(draw, later_terms=True):
    """Any playable rule set. Without `later_terms`, one that version 1 of the format holds."""
    countdown = later_terms and draw(st.integers(0, 3)) == 3
    decks = [52] if countdown else [size for size in DECKS if later_terms or size != 36]
    deck = draw(st.sampled_from(decks))

    def role_for(rank):
        if rank == JOKER:
            return draw(_roles(st.just(True), later_terms))
        return draw(
            st.just(PLAIN) | _roles(st.just(False) if countdown else st.booleans(), later_terms)
        )

    ranks = Rules((), deck).ranks
    by_rank = {rank: role_for(rank) for rank in ranks}
    finisher = draw(st.sampled_from(ranks))
    by_rank[finisher] = by_rank[finisher]._replace(can_finish=True)
    rules = Rules(
        roles=roles(by_rank),
        deck=deck,
        hand=draw(st.none() | st.integers(1, min(25, (deck - 1) // 2))),
        draws=draw(st.none() | st.integers(1, 5)),
        free_draw=draw(st.booleans()),
        call=draw(st.booleans()),
        wild_on_wild=draw(st.booleans()),
        name=draw(st.sampled_from(["", "Chez Mémé", "<b>x</b>"])),
    )
    if not later_terms:
        return rules
    singled_out = draw(st.lists(st.sampled_from(rules.cards), max_size=6, unique=True))
    by_card = {card: role_for(rank_of(card)) for card in singled_out}
    by_card.pop(next(card for card in rules.cards if rank_of(card) == finisher), None)
    return rules._replace(
        card_roles=card_roles(by_card),
        mixed_stacking=draw(st.booleans()),
        draw_ends_turn=draw(st.booleans()),
        play_after_penalty=draw(st.booleans()),
        several=draw(st.booleans()),
        call_penalty=draw(st.integers(1, 5)) if rules.call else CALL_PENALTY,
        catch=rules.call and draw(st.booleans()),
        penalty_scoring=not countdown and draw(st.booleans()),
        countdown=countdown,
    )


@st.composite
def new_matches(draw, later_terms=True):
    presets = list(PRESETS.values())[: None if later_terms else 6]
    rules = draw(st.sampled_from(presets) | custom_rules(later_terms))
    target = draw(st.sampled_from([100, None, Wins(2)]))
    players = draw(st.sampled_from([n for n in TABLE_SIZES if not rules.table_obstacle(n)]))
    return new_match(rules, ("human", *["classic"] * (players - 1)), target, draw(deals))


def random_round(match, seed):
    """Each position of the current round as it is played to its end at random."""
    generator = Generator(seed)
    yield match
    while legal := legal_moves(match.state):
        match, _ = advance(match, legal[generator.below(len(legal))])
        yield match
