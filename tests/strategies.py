"""Hypothesis strategies for rule sets, and random play."""

from hypothesis import strategies as st

from huit.engine.cards import DECKS, JOKER, rank_of
from huit.engine.legal import first_moves, joiners, ways_to_lay
from huit.engine.length import Rounds, Wins
from huit.engine.match import advance, new_match
from huit.engine.presets import PRESETS
from huit.engine.round import legal_moves
from huit.engine.rules import (
    ACTIONS,
    ALL_RANKS,
    CALL_PENALTY,
    PLAIN,
    TABLE_SIZES,
    Role,
    Rules,
    card_roles,
    plain_ranks,
    roles,
)
from huit.engine.shuffle import MAX_DEAL, Generator

deals = st.integers(0, MAX_DEAL)


@st.composite
def _roles(draw, wild):
    actions = [it for it in (None, *ACTIONS) if it != "demand"]
    action = draw(st.sampled_from(actions))
    is_attack = action == "attack"
    return Role(
        wild=draw(wild),
        action=action,
        attack=draw(st.integers(1, 20)) if is_attack else 0,
        stacks=is_attack and draw(st.booleans()),
        wild_cancels=is_attack and draw(st.booleans()),
        can_finish=draw(st.booleans()),
        points=draw(st.none() | st.integers(1, 100)),
        passed_on=action == "skip" and draw(st.booleans()),
        doubles=draw(st.booleans()),
    )


@st.composite
def custom_rules(draw):
    """Any playable rule set."""
    return draw(_with_last_terms(draw(_earlier_rules())))


@st.composite
def _with_last_terms(draw, rules):
    playing_on = not rules.countdown and draw(st.booleans())
    plain = () if rules.countdown else plain_ranks(rules)
    demanding = draw(st.sampled_from([None, *plain[1:]]))

    def changed(subject, role):
        if subject == demanding:
            role = role._replace(action="demand")
        if role.wild:
            role = role._replace(names_suit=draw(st.booleans()))
        if role != PLAIN and role.can_finish and not rules.countdown:
            role = role._replace(finish_draws=draw(st.sampled_from([0, 0, 1, 5])))
        return role._replace(doubles=role.doubles and not (playing_on or role.finish_draws))

    return rules._replace(
        roles=tuple(changed(*it) for it in zip(ALL_RANKS, rules.roles, strict=True)),
        card_roles=tuple((card, changed(card, role)) for card, role in rules.card_roles),
        two_packs=draw(st.booleans()),
        runs=rules.several and draw(st.booleans()),
        skips_add_up=draw(st.booleans()),
        starter_counts=draw(st.booleans()),
        anticlockwise=draw(st.booleans()),
        playing_on=playing_on,
        penalty_scoring=rules.penalty_scoring and not playing_on,
        usual_points=draw(st.sampled_from([None, 500])),
    )


@st.composite
def _earlier_rules(draw):
    countdown = draw(st.integers(0, 3)) == 3
    decks = [52] if countdown else list(DECKS)
    deck = draw(st.sampled_from(decks))

    def role_for(rank):
        if rank == JOKER:
            return draw(_roles(st.just(True)))
        return draw(st.just(PLAIN) | _roles(st.just(False) if countdown else st.booleans()))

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
def new_matches(draw):
    rules = draw(st.sampled_from(list(PRESETS.values())) | custom_rules())
    target = draw(st.sampled_from([100, None, Wins(2), Rounds(2)]))
    sizes = [n for n in TABLE_SIZES if not rules.table_obstacle(n)]
    players = draw(st.sampled_from(sizes))
    return new_match(rules, ("human", *["classic"] * (players - 1)), target, draw(deals))


def random_round(match, seed):
    """Each position of the current round as it is played to its end at random."""
    generator = Generator(seed)
    yield match
    while not match.state.outcome:
        match, _ = advance(match, _random_move(match.state, generator))
        yield match


def _random_move(state, generator):
    def one_of(choices):
        return choices[generator.below(len(choices))]

    if not state.rules.runs:
        return one_of(legal_moves(state))
    # Runs are too many to list, so one is built a card at a time.
    move = one_of(first_moves(state))
    cards = move.cards
    while cards and (card := one_of([None, *joiners(state, cards) * 2])):
        cards += (card,)
    return one_of(ways_to_lay(state, cards)) if cards else move
