"""Each reason as a sentence. None says "you": the review tells them of anybody's move."""

from huit.kit.language import _, ngettext
from huit.players.reasons import Reason, ReasonKind


def sentence(reason: Reason) -> str:
    count = reason.count
    sentences: dict[ReasonKind, str] = {
        "only-move": _("It is the only move."),
        "goes-out": _("It wins the round."),
        "steps-down": _("It brings the count down to {count}."),
        "catches": _("{name} will have to take {cards}."),
        "calls": _("Missing the call can cost {cards}."),
        "answers-attack": _("It avoids taking {cards}."),
        "passes-skip": _("It passes the skip on to {name}."),
        "attacks-leader": ngettext(
            "It holds up {name}, who has only one card left.",
            "It holds up {name}, who has only {count} cards left.",
            count,
        ),
        "turns-away": _("It turns play away from {name}, who is close to going out."),
        "attacks": _("{name} may have to take {cards}."),
        "skips": _("It makes {name} miss a turn."),
        "plays-again": _("It gives another turn, with a card to follow it."),
        "opponent-drew-on-suit": _("{name} drew on {suit}, and may have to draw again."),
        "leader-drew-on-suit": ngettext(
            "{name} drew on {suit}, and has only one card left.",
            "{name} drew on {suit}, and has only {count} cards left.",
            count,
        ),
        "opponent-drew-later": _("{name} drew on {suit} more recently than on {other}."),
        "avoids-named-suit": _("{name} asked for {suit}: that suit is best avoided."),
        "scarce-suit": ngettext(
            "Following {suit} is harder: {count} hidden card, against {versus}.",
            "Following {suit} is harder: {count} hidden cards, against {versus}.",
            count,
        ),
        "hard-to-switch": ngettext(
            "Changing suit on it is harder: {count} hidden card of that rank, against {versus}.",
            "Changing suit on it is harder: {count} hidden cards of that rank, against {versus}.",
            count,
        ),
        "longest-suit": _("It favours the hand’s longest suit, with {cards} left in {suit}."),
        "keeps-follow-up": _("It leaves {card} ready to follow."),
        "keeps-wild": _("It saves the wild card for later."),
        "keeps-answer": _("It keeps {card} to answer an attack."),
        "keeps-action": _("It saves {card} and its effect for a better moment."),
        "keeps-pair": _("It keeps {card}, a pair to change suit with."),
        "sheds-card": _("It brings the hand down to {cards}."),
        "sheds-twins": _("It gets rid of {cards} at once."),
        "sheds-non-finisher": _("It gets rid of {card}, which may not be played last."),
        "sheds-points": _("It gets rid of {points}."),
        "sheds-in-time": _("{name} may soon go out: it is time to get rid of {points}."),
        "close-call": _("It is a close choice: the two are about as good."),
        "best-odds": _("The expert prefers it, for no simple reason."),
    }
    return sentences[reason.kind]
