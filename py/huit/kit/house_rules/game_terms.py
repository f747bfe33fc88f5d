"""An entry for each term of a whole game, in the order of the editor and of the help."""

from dom import Child, h
from huit.engine.events import Event
from huit.engine.rules import CALL_PENALTY, Rules
from huit.engine.rules_format import MAX_DRAWS, MAX_HAND
from huit.kit.house_rules.entries import GameTerm, Telling, Topic
from huit.kit.language import _, ngettext
from huit.kit.names import cards_text, counts_of_cards
from huit.kit.widgets import Field, choice, picker, switch


def _decks() -> dict[int, tuple[str, str]]:
    return {
        32: (_("7 to ace"), _("The game uses 32 cards, from 7 to ace.")),
        52: (_("no jokers"), _("The game uses 52 cards.")),
        54: (_("2 jokers"), _("The game uses 52 cards and two jokers.")),
    }


def _deck_control(field: Field[int]) -> Child:
    options: dict[int, Child] = {n: [n, h("small", words[0])] for n, words in _decks().items()}
    return choice(_("Cards in the deck"), options, field)


def _hand_help(rules: Rules) -> dict[Topic, str]:
    if rules.hand:
        return {"deal": _("Each player gets {cards}.").format(cards=cards_text(rules.hand))}
    return {"deal": _("Each player gets 7 cards with two players, 5 with three or four.")}


def _draws_help(rules: Rules) -> dict[Topic, str]:
    match rules.free_draw, rules.draws:
        case False, None:
            text = _("If not, draw until a card fits, and play it.")
        case False, 1:
            text = _("If not, draw one card. Play it if it fits; otherwise, pass.")
        case False, _limit:
            text = _(
                "If not, draw up to {cards}, one at a time. Play the first that fits; "
                "if none does, pass."
            )
        case True, None:
            text = _(
                "You may play at any point. Drawing stops at the first card that fits: "
                "only then may you pass."
            )
        case True, 1:
            text = _("You draw one card at most. Then play any card that fits, or pass.")
        case _:
            text = _(
                "You may play at any point. Drawing stops after {cards}, or at the first that "
                "fits: only then may you pass."
            )
    return {"draw": text.format(cards=cards_text(rules.draws or 0))}


def _draws_in_brief(rules: Rules) -> str:
    if rules.draws is None:
        return _("draw until a card fits")
    return ngettext("{count} draw", "{count} draws", rules.draws).format(count=rules.draws)


def _call_help(rules: Rules) -> dict[Topic, str]:
    text = _("Call “Last card!” before you play your last card but one, or you draw {cards}.")
    return {"out": text.format(cards=cards_text(CALL_PENALTY))} if rules.call else {}


def _forgetting(event: Event) -> Telling:
    bubble = _("Forgot! +{count}").format(count=event.count)
    if event.count:
        of_another = _("{name} forgets to call “Last card!” and draws {cards}.")
        of_you = _("You forget to call “Last card!” and draw {cards}.")
    else:
        of_another = _("{name} forgets to call “Last card!”, but nothing is left to draw.")
        of_you = _("You forget to call “Last card!”, but nothing is left to draw.")
    return Telling(of_another, of_you, bubble, "refuse")


GAME_TERMS: dict[str, GameTerm] = {
    "deck": GameTerm(
        section="deal",
        control=_deck_control,
        help=lambda rules: {"deal": _decks()[rules.deck][1]},
        brief=lambda rules: cards_text(rules.deck),
    ),
    "hand": GameTerm(
        section="deal",
        control=lambda field: picker(
            _("Cards dealt to each player"),
            {None: _("7 with two players, else 5"), **counts_of_cards(MAX_HAND)},
            field,
        ),
        help=_hand_help,
        brief=lambda rules: _("{count} each").format(count=rules.hand) if rules.hand else None,
    ),
    "draws": GameTerm(
        section="turn",
        control=lambda field: picker(
            _("Most cards drawn in a turn"),
            {None: _("Until a card fits"), **counts_of_cards(MAX_DRAWS)},
            field,
        ),
        help=_draws_help,
        brief=_draws_in_brief,
    ),
    "free_draw": GameTerm(
        section="turn",
        control=lambda field: switch(_("You may draw when you could play"), field),
        help=lambda rules: {
            "play": _("You may draw even if you could play.")
            if rules.free_draw
            else _("If you can play, you must.")
        },
        brief=lambda rules: _("free draw") if rules.free_draw else None,
    ),
    "call": GameTerm(
        section="turn",
        control=lambda field: switch(_("You must call “Last card!”"), field),
        help=_call_help,
        brief=lambda rules: _("“Last card!”") if rules.call else None,
        tellings={
            "call": lambda _event: Telling(
                _("{name} calls “Last card!”"), _("You call “Last card!”"), _("Last card!"), "call"
            ),
            "forgot": _forgetting,
        },
    ),
    "wild_on_wild": GameTerm(
        section="cards",
        control=lambda field: switch(_("A wild may go on a wild"), field),
        help=lambda _rules: {},  # each wild card's own sentence says it
        brief=lambda rules: None if rules.wild_on_wild else _("no wild on a wild"),
        refusals={"wild-on-wild": lambda: _("A wild card cannot go on another.")},
    ),
}
