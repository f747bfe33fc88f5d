"""What happened, in sentences: for the table's line, the screen reader and the history."""

from collections.abc import Iterator, Sequence

from dom import Child, h, to_text, weave
from huit.engine.events import MOVES, Event, Events
from huit.engine.length import Target
from huit.engine.rules import Rules
from huit.engine.scoring import scoring_of
from huit.kit.card_names import a_rank, suit_chip, the_card
from huit.kit.house_rules.card_terms import ACTION_ENTRIES
from huit.kit.house_rules.entries import Telling, Tellings
from huit.kit.house_rules.game_terms import TERMS
from huit.kit.house_rules.scorings import words_of
from huit.kit.language import _, all_of
from huit.kit.names import cards_text, points_text
from huit.kit.widgets import isolated, spaced

_LONG_LINE, _LONGEST_LINE = 70, 115  # characters
_MOST_NAMED = 4  # cards of one move, on the table's line
_OPENERS = ("deal", *MOVES)


def _playing(event: Event) -> Telling:
    if event.suit:
        return Telling(
            _("{name} plays {card} and asks for {suit}."),
            _("You play {card} and ask for {suit}."),
            sound="wild",
        )
    return Telling(_("{name} plays {card}."), _("You play {card}."), sound="play")


def _drawing(event: Event) -> Telling:
    of_another = _("{name} draws {card}.") if event.card else _("{name} draws a card.")
    return Telling(of_another, _("You draw {card}."), sound="draw")


EVERY_TELLING: Tellings = {
    "deal": lambda _event: Telling(
        _("{name} deals and turns up {card}."), _("You deal and turn up {card}."), sound="deal"
    ),
    "play": _playing,
    "draw": _drawing,
    "receive": lambda _event: Telling(_("{name} gets {cards}."), _("You get {cards}.")),
    "reshuffle": lambda _event: Telling(
        _("The discard pile is shuffled into a new stock."), sound="shuffle"
    ),
    "pass": lambda _event: Telling(_("{name} passes."), _("You pass."), sound="pass"),
    "out": lambda _event: Telling(
        _("{name} wins the round and scores {points}."), _("You win the round and score {points}.")
    ),
    "blocked": lambda _event: Telling(
        _("Nobody can play or draw. {name} has the lowest hand and scores {points}."),
        _("Nobody can play or draw. You have the lowest hand and score {points}."),
    ),
    **{kind: tell for it in ACTION_ENTRIES.values() for kind, tell in it.tellings.items()},
    **{kind: tell for term in TERMS for kind, tell in term.tellings.items()},
}


def telling(event: Event, rules: Rules | None = None, target: Target = None) -> Telling:
    if rules and event.kind in ("out", "blocked"):
        if event.kind == "out" and (closing := words_of(scoring_of(rules)).closing()):
            return Telling(of_you=closing[0], of_another=closing[1])
        if not words_of(scoring_of(rules, target)).winner_scores:
            return _winning_no_points(event)
    return EVERY_TELLING[event.kind](event)


def _winning_no_points(event: Event) -> Telling:
    if event.kind == "out":
        return Telling(
            _("{name} has no card left, and wins the round."),
            _("You have no card left, and win the round."),
        )
    return Telling(
        _("Nobody can play or draw. {name} wins the round."),
        _("Nobody can play or draw. You win the round."),
    )


def are_laid_together(event: Event, other: Event | None) -> bool:
    """Of two events in a row."""
    return other is not None and event.kind == other.kind == "play" and event.seat == other.seat


def narrate(
    events: Events,
    names: Sequence[str],
    you: int | None,
    rules: Rules | None = None,
    target: Target = None,
    *,
    in_short: bool = False,
) -> list[Child]:
    """A sentence for each event.

    Cards laid together make one, as do those seen to be received, and others skipped in a row.
    """
    sentences: list[Child] = []
    run: list[Child] = []
    who: list[Child] = []
    is_dealing = False
    for event, following in zip(events, (*events[1:], None), strict=False):
        is_dealing = event.kind == "deal" or (is_dealing and event.kind not in MOVES)
        cards: Child = cards_text(event.count)
        run += [the_card(event.card)] if event.card else []
        if are_laid_together(event, following):
            continue
        if event.kind == "receive":
            if not run or (following and following.kind in ("receive", "reshuffle")):
                continue
            cards = all_of(run)
        told = telling(event, rules, target)
        if is_dealing and event.kind == "again":
            told = Telling(_("{name} starts."), _("You start."))
        elif in_short and len(run) > _MOST_NAMED:
            told = Telling(
                _("{name} plays {cards}, and leaves {card} on top."),
                _("You play {cards}, and leave {card} on top."),
            )
            cards, run = cards_text(len(run)), run[-1:]
        who.append(isolated(names[event.seat]))
        is_repeated = following and following.kind == event.kind and following.seat != you
        if told.of_several and is_repeated and event.seat != you:
            continue
        of_others = (len(who) > 1 and told.of_several) or told.of_another
        sentences.append(
            weave(
                (event.seat == you and told.of_you) or of_others,
                name=all_of(who),
                rank=a_rank(event.rank) if event.rank else None,
                card=all_of(run),
                suit=suit_chip(event.suit) if event.suit else None,
                cards=cards,
                points=points_text(event.count),
            )
        )
        who = []
        if event.kind != "reshuffle":  # which may come between cards received
            run = []
    return sentences


def summary(events: Events, names: Sequence[str], you: int | None, rules: Rules) -> Child:
    """One move for the table's line, which leaves out the cards that arrive in plain sight."""

    def without(*kinds: str) -> Child:
        kept = tuple(event for event in events if event.kind not in kinds)
        return spaced(narrate(kept, names, you, rules, in_short=True))

    line = without("receive", "refill")
    if len(to_text(line)) > _LONGEST_LINE and any(it.kind == "step-down" for it in events):
        line = without("receive", "refill", "reshuffle", "step-down")  # the seat has a bubble
    return h("span.talk-long", line) if len(to_text(line)) > _LONG_LINE else line


def moves_back(history: Events) -> Iterator[Events]:
    """The events of each move, from the last back to the deal. Only those asked for are read."""
    end = len(history)
    while end:
        start = end - 1
        while history[start].kind not in _OPENERS:
            start -= 1
        while start and are_laid_together(history[start - 1], history[start]):
            start -= 1
        if history[start].kind == "draw" and history[start - 1].kind == "reshuffle":
            start -= 1
        yield history[start:end]
        end = start


def latest(history: Events) -> Events:
    """The events of a round's last move, or of its deal."""
    return next(moves_back(history))


def since_last_turn(history: Events, seat: int) -> Events:
    """What the other seats have done since this one moved, or else the whole round."""
    missed: Events = ()
    for move in moves_back(history):
        if move[0].kind != "deal" and move[0].seat == seat:
            return missed or move
        missed = move + missed
    return missed
