"""The dialogs of a challenge, the message sent with its link, and what its receiver is told."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from dom import Child, Node, h
from huit.engine.match import Match
from huit.engine.scoring import scoring_of
from huit.engine.tags import Person
from huit.features.challenge import invitation, sent, signature
from huit.features.challenge.invitation import Reception, Seated, Settled
from huit.features.challenge.link import (
    Challenge,
    answer_to,
    challenge_from,
    write_challenge,
    write_signature,
)
from huit.kit.device import Calendar, Outbox
from huit.kit.dialogs import Dialog, Dialogs
from huit.kit.faces import portrait
from huit.kit.house_rules.scorings import words_of
from huit.kit.language import _
from huit.kit.names import level_name, level_of, rules_name
from huit.kit.notices import ABOUT_TABLE, Notices
from huit.kit.storage import Store
from huit.kit.widgets import button, facts
from huit.play import played
from huit.play.matches import Matches
from huit.play.result import (
    Comparison,
    Entry,
    Result,
    expert_name,
    friends_entry,
    name_of,
    sender_of,
    with_friend,
)
from huit.play.session import Session
from huit.play.status import is_together
from huit.table.comparison import about_experts, side_by_side, tile


class Challenges(NamedTuple):
    dialogs: Dialogs
    notices: Notices
    session: Session
    store: Store
    matches: Matches
    calendar: Calendar
    outbox: Outbox
    paste_form: Callable[[], Child]

    def offer_table(self) -> None:
        if self.session.kind.is_sendable:
            self.offer(self.session.match, self.session.kind.result(self.session.match))
        else:
            match = self.session.main_match
            self.offer(match, None if match.winner is None else played.result(self.store, match))

    def offer(self, match: Match, result: Result | None) -> None:
        challenge, paste = challenge_from(match, result), self.paste_form()
        if challenge is None:
            why = h("p", why_unshareable(match))
            self.dialogs.show(Dialog("challenge", _("Challenge a friend"), [why, paste]))
            return
        question, friend = signature.Question(self.store), sender_of(match)
        title = _("Answer your friend") if challenge.is_answer else _("Challenge a friend")
        if challenge.is_answer and friend:
            title = _("Answer {name}").format(name=name_of(friend))

        def view() -> Dialog:
            preview = _preview(self._signed(challenge), friend)
            body = [preview, question.draw(), _facts(challenge), paste]
            foot = self._send_button(challenge)
            return Dialog("challenge", title, body, foot, question.refusal())

        self.dialogs.open(view)

    def _signed(self, challenge: Challenge) -> Challenge:
        return challenge._replace(sender=signature.sender(self.store))

    def _send_button(self, challenge: Challenge) -> Node:
        def send() -> None:
            signed = self._signed(challenge)
            self.outbox.share_link(boast(signed), write_challenge(signed), write_signature(signed))
            sent.remember(self.store, challenge.mark)

        label = _("Send my answer") if challenge.is_answer else _("Send the link")
        return button(label, send, symbol="share", primary=True, data_testid="challenge-send")

    def receive(self, challenge: Challenge) -> None:
        today = self.calendar.today()
        self._show(challenge, invitation.receive(challenge, self.session, self.store, today))

    def _play(self, challenge: Challenge, resumed: Match | None = None) -> None:
        today = self.calendar.today()
        self._show(challenge, invitation.play(challenge, self.session, self.store, today, resumed))

    def _show(self, challenge: Challenge, reception: Reception) -> None:
        self.matches.show()
        face = portrait(challenge.sender.face) if challenge.sender else None
        if isinstance(reception, Settled):
            self._show_results(challenge, *reception)
        elif not isinstance(reception, Seated):
            self.notices.show(
                ABOUT_TABLE,
                lambda: _("This challenge was sent from this device. Your match is unchanged."),
                lambda: button(_("Play it anyway"), lambda: self._play(challenge)),
            )
        elif self.session.match.winner is None:
            is_replay = played.has_other_try(self.store, self.session.match)
            name = reception.put_aside
            undo = partial(self.matches.undo_button, name) if name else None
            self.notices.show(
                ABOUT_TABLE, lambda: [face, dare(challenge, is_replay=is_replay)], undo
            )
        elif challenge.is_answer:
            self.notices.show(ABOUT_TABLE, lambda: [face, _has_answered(challenge.sender)])

    def _show_results(
        self, challenge: Challenge, mine: Result | None, unfinished: Match | None
    ) -> None:
        if mine:
            why = _("You have already played these cards. Your match is unchanged.")
        else:
            why = _("This link answers a challenge. Your match is unchanged.")
        title = _("Your friend’s answer") if challenge.is_answer else _("Your friend’s challenge")
        if friend := challenge.sender:
            named = _("{name}’s answer") if challenge.is_answer else _("{name}’s challenge")
            title = named.format(name=name_of(friend))
        both = h("div.compared", side_by_side(_compare(challenge, mine)), data_testid="comparison")
        answer = answer_to(challenge, mine)
        label = _("Resume") if unfinished else _("Play these cards")
        foot = [
            button(label, lambda: self._play(challenge, unfinished)),
            self._send_button(answer) if answer else None,
        ]
        question = signature.Question(self.store)

        def view() -> Dialog:
            body = [h("p", why), both, question.draw() if answer else None, _facts(challenge)]
            return Dialog("challenge-results", title, body, foot, question.refusal())

        self.dialogs.open(view)


def _has_answered(friend: Person | None) -> str:
    if friend:
        return _("{name} has answered.").format(name=name_of(friend))
    return _("Your friend has answered.")


def _compare(challenge: Challenge, mine: Result | None) -> Comparison:
    """An answer to a result that this device does not know may be anyone's: it gets no verdict."""
    if mine and challenge.result and challenge.answers(mine):
        return with_friend(mine, challenge.result, challenge.sender)
    entries = [
        Entry(_("The challenge"), challenge.answered),
        friends_entry(challenge.result, challenge.sender),
        Entry(_("You"), mine),
    ]
    return Comparison([entry for entry in entries if entry.result], "")


def _preview(challenge: Challenge, friend: Person | None) -> Child:
    if challenge.is_answer and friend:
        promise = _("{name} will see both results side by side.").format(name=name_of(friend))
    elif challenge.is_answer:
        promise = _("Your friend will see your result beside theirs.")
    elif challenge.result:
        promise = _("Your friend gets the same cards, and your result to beat.")
    else:
        promise = _("Your friend gets the same cards. Finish the match to send your result too.")
    result, sender = challenge.result, challenge.sender
    own = friends_entry(result, sender) if sender else Entry(_("You"), result)
    entries = [own, friends_entry(challenge.answered, friend)]
    tiles = [tile(entry) for entry in entries if entry.result]
    return [h("p", promise), h("ul.results", tiles) if tiles else None]


def _facts(challenge: Challenge) -> Node:
    setup = challenge.setup
    length = words_of(scoring_of(setup.rules)).length(setup.target)
    return facts(
        {
            _("Players"): setup.players,
            **({_("Match"): length} if length else {}),
            _("Rules"): rules_name(setup.rules),
            _("Level"): level_name(level_of(setup.seats)),
            _("Deal number"): challenge.deal,
        }
    )


def boast(challenge: Challenge) -> str:
    """The message that goes with a link."""
    name = name_of(challenge.sender) if challenge.sender else ""
    if challenge.result is None:
        signed = _("{name} challenges you at Huit américain, with the same cards!")
        return (
            signed.format(name=name) if name else _("Play the same cards as me at Huit américain!")
        )
    if name and challenge.is_answer:
        won = _("{name} took up your Huit américain challenge, and won {score}–{against}.")
        lost = _("{name} took up your Huit américain challenge, and lost {score}–{against}.")
    elif name:
        won = _("{name} won {score}–{against} at Huit américain. Can you beat that, same cards?")
        lost = _("{name} lost {score}–{against} at Huit américain. Can you beat that, same cards?")
    elif challenge.is_answer:
        won = _("My answer to your Huit américain challenge: I won {score}–{against}.")
        lost = _("My answer to your Huit américain challenge: I lost {score}–{against}.")
    else:
        won = _("I won {score}–{against} at Huit américain. Can you beat that, same cards?")
        lost = _("I lost {score}–{against} at Huit américain. Can you beat that, same cards?")
    told = challenge.result.told(won, lost, name)
    return f"{told} {_('It was not a first try.')}" if challenge.result.is_replay else told


def dare(challenge: Challenge, *, is_replay: bool = False) -> str:
    """What the friend who opens the link is told, while they have its cards to play."""
    theirs, setup = challenge.result, challenge.setup
    ours = expert_name(setup.rules, setup.players)
    sentences = [
        _news(challenge),
        _("It was not a first try.") if theirs and theirs.is_replay else None,
        about_experts({theirs.expert, ours}) if theirs and theirs.expert else None,
        _("You have played these cards before.") if is_replay else None,
    ]
    return " ".join(filter(None, sentences))


def _news(challenge: Challenge) -> str:
    name = name_of(challenge.sender) if challenge.sender else ""
    if challenge.result is None:
        signed = _("{name} challenges you: you have the same cards.").format(name=name)
        return signed if name else _("A friend challenges you: you have the same cards.")
    if name and challenge.is_answer:
        won = _("{name} has answered, and won {score}–{against} with these cards.")
        lost = _("{name} has answered, and lost {score}–{against} with these cards.")
    elif name:
        won = _("{name} won {score}–{against} with these cards. Can you do better?")
        lost = _("{name} lost {score}–{against} with these cards. Can you do better?")
    elif challenge.is_answer:
        won = _("Your friend has answered, and won {score}–{against} with these cards.")
        lost = _("Your friend has answered, and lost {score}–{against} with these cards.")
    else:
        won = _("A friend won {score}–{against} with these cards. Can you do better?")
        lost = _("A friend lost {score}–{against} with these cards. Can you do better?")
    return challenge.result.told(won, lost, name)


def why_unshareable(match: Match) -> str:
    if is_together(match):
        return _(
            "A challenge is for one person against the computer, and this match has several. "
            "Start a match on your own to send one."
        )
    return _(
        "This match comes from a file, with cards or opponents that a link cannot give. "
        "To pass it on, export it from Backup."
    )
