"""A guest's dialog: scan the invitation, say who you are, show your code, and wait for the deal."""

from collections.abc import Callable
from typing import NamedTuple

from dom import Child, h
from huit.engine import document
from huit.engine.naming import MAX_NAME, tidy_name
from huit.engine.refusal import Refusal
from huit.engine.tags import Person, read_person
from huit.features.journey.rewards import earned
from huit.features.room import codes, parts
from huit.features.room.guests import as_guest
from huit.features.room.visit import Visit
from huit.kit import documents, household
from huit.kit.device import Outbox
from huit.kit.dialogs import Dialog, Dialogs
from huit.kit.faces import FACES, face_name, portrait, wearable
from huit.kit.language import _
from huit.kit.storage import Store
from huit.kit.widgets import Field, button, choice, isolated, text_field, unseen
from huit.play.network import Network
from huit.play.setup import random_id

KEY = "room/guest"
FORMAT = "huit-americain/guest"
VERSION = 1


class GuestActions(NamedTuple):
    join: Callable[[codes.Invitation, Person], None]
    leave: Callable[[], None]


class GuestDialog:
    def __init__(
        self,
        network: Network,
        dialogs: Dialogs,
        store: Store,
        outbox: Outbox,
        *,
        own_name: str,
        visit: Callable[[], Visit | None],
        actions: GuestActions,
    ) -> None:
        self._network = network
        self._dialogs = dialogs
        self._store = store
        self._outbox = outbox
        self._visit = visit
        self._actions = actions
        self._person = documents.load(store, KEY, _read) or _newcomer(store, own_name)
        self._code = parts.Code(network, dialogs.redraw)
        self._field = parts.PasteField("invitation-field", self._take)
        self.is_open = False
        self._invitation: codes.Invitation | None = None  # until it is answered
        self._wants_scan = self._has_replied = False  # since it opened
        self._is_looking = self._is_blind = False  # the camera
        self._shown: object = None
        self._trouble: Refusal | None = None

    @property
    def has_invitation(self) -> bool:
        return self.is_open and self._invitation is not None

    def open(self, text: str | None = None) -> None:
        """With the text of an invitation, or else at the step that the visit has reached."""
        self._invitation, self._trouble = None, None
        self._wants_scan = not _is_in(self._visit())
        if not self.is_open:
            self.is_open, self._has_replied = True, False
            self._dialogs.open(self._view, self._on_close)
        if text is not None:
            self._take(text)

    def _on_close(self) -> None:
        """A slip of the thumb must not cost a seat: whoever is in the room stays in it."""
        self.is_open = False
        self._look(is_on=False)
        if self._has_replied and not _is_in(self._visit()):
            self._actions.leave()

    def _view(self) -> Dialog:
        dialog = self._step()
        if (shown := (dialog.name, dialog.status)) != self._shown:
            self._shown = shown
            self._dialogs.tell(None)  # or "copied" would hide the news
        return dialog

    def _step(self) -> Dialog:
        visit = self._visit()
        is_scanning = self._wants_scan or not visit or visit.is_cut_off
        self._look(is_on=is_scanning and not self._invitation)
        if self._invitation:
            return self._who()
        if is_scanning or not visit:
            return self._scan(is_cut_off=visit is not None and visit.is_cut_off)
        if _is_in(visit):
            return self._seated(visit)
        is_replying = visit.stage == "replying" and not visit.is_lost
        return self._reply(visit) if is_replying else self._turned_away(visit)

    def _look(self, *, is_on: bool) -> None:
        """The camera follows what is drawn."""

        def on_asked(is_open: bool) -> None:
            self._is_blind = not is_open
            self._dialogs.redraw()

        if is_on != self._is_looking:
            self._is_looking, self._is_blind = is_on, False
            if is_on:
                self._network.open_camera(on_asked, self._take)
            else:
                self._network.close_camera()

    def _take(self, text: str) -> None:
        try:
            self._invitation = codes.read_invitation(text, self._network.release)
            self._trouble = None
        except Refusal as refusal:
            self._trouble = refusal
        self._wants_scan = self._trouble is not None
        self._dialogs.redraw()

    def _scan(self, *, is_cut_off: bool) -> Dialog:
        text = _("Scan the code on the host’s screen")
        if is_cut_off:
            text = _("To get your seat back, scan a new code on the host’s screen")
        camera = parts.camera(is_refused=self._is_blind, retry=lambda: self._look(is_on=False))
        beside = h(
            "div",
            _lead(parts.scanning(None, self._person.face), text),
            self._field.draw(_("or paste the link here")),
            parts.same_network(),
        )
        body = h("div.room-pair", camera, beside)
        status = parts.sentence(self._trouble) if self._trouble else None
        if self._is_blind and not status:
            status = parts.no_camera(self._network.address)
        foot = self._leave_button() if is_cut_off else None
        return Dialog("room-scan", _("Join a table"), body, foot, status)

    def _who(self) -> Dialog:
        person = self._person

        def change(**changes: str) -> None:
            self._person = self._person._replace(**changes)

        def on_key(key: str) -> bool:
            if key == "Enter":
                self._join()
            return key == "Enter"

        name = text_field(
            _("Your first name"),
            Field("guest-name", person.name, lambda text: change(name=tidy_name(text))),
            data_testid="guest-name",
            maxlength=MAX_NAME,
            placeholder=face_name(person.face),
            enterkeyhint="go",
            on_key=on_key,
        )
        faces = {
            it: [portrait(it), unseen(face_name(it))]
            for it in wearable(earned(self._store, "face"), person.face)
        }
        face = Field("guest-face", person.face, lambda it: change(face=it))
        body = [
            h("div.room-me", portrait(person.face), name),
            h("div.own-face", choice(_("Pick a face"), faces, face)),
        ]
        join = button(
            _("That’s me!"), self._join, primary=True, id="join", data_testid="join", autofocus=True
        )
        return Dialog("room-who", _("Join a table"), body, join)

    def _join(self) -> None:
        if invitation := self._invitation:
            data = {"format": FORMAT, "version": VERSION, **self._person._asdict()}
            documents.save(self._store, KEY, data)
            self._invitation, self._has_replied = None, True
            self._actions.join(invitation, self._person)

    def _reply(self, visit: Visit) -> Dialog:
        reply = visit.reply
        share = button(
            _("Send the code"),
            lambda: self._outbox.share_code(reply or ""),
            symbol="share",
            id="share-reply",
            disabled=reply is None,
        )
        lead = _("Now show this code to the host’s camera")
        beside = h(
            "div",
            _lead(parts.scanning(self._person.face, None), lead),
            h("div.room-links", share, self._again_button()),
        )
        code = self._code.draw(reply, _("Your QR code"), "reply", "code")
        status = _("Waiting for the host to scan it…")
        if visit.is_unanswered:
            status = _(
                "Still waiting. If the host has scanned it, join their Wi-Fi and scan again."
            )
        return Dialog(
            "room-reply", _("Join a table"), h("div.room-pair", code, beside), None, status
        )

    def _seated(self, visit: Visit) -> Dialog:
        me = as_guest(self._person)
        company = visit.company or (me,)
        everyone = [
            h("li", portrait(it.face), isolated(name), aria_current=it.id == me.id or None)
            for it, name in zip(company, parts.names(company), strict=True)
        ]
        status = _("You are in! Keep this screen on until the host deals.")
        if visit.stage == "playing":
            status = _("You are in! Close this to play.")
        elif visit.is_match_on:
            status = _("You are in! A match is under way: you will play in the next one.")
        body = h("ul.room-in.felt", everyone, tabindex=-1, autofocus=True)
        return Dialog("room-in", _("At the table"), body, self._leave_button(), status)

    def _turned_away(self, visit: Visit) -> Dialog:
        status = {
            "closed": _(
                "The host has closed the room or freed your seat. To return, scan a new code."
            ),
            "full": _("The table is full. Ask the host to free a seat, then scan a new code."),
            "no-network": _("This phone is on no network. Join the host’s Wi-Fi, then scan again."),
        }.get(
            visit.stage, _("The host cannot be reached. Join the same Wi-Fi, then scan a new code.")
        )
        body = h("div.room-out", parts.scanning(None, self._person.face))
        return Dialog("room-out", _("Join a table"), body, self._again_button(primary=True), status)

    def _again_button(self, *, primary: bool = False) -> Child:
        def again() -> None:
            self._wants_scan = True

        return button(
            _("Scan again"),
            again,
            symbol="scan",
            primary=primary,
            id="scan-again",
            autofocus=primary,
        )

    def _leave_button(self) -> Child:
        def leave() -> None:
            self._has_replied = False
            self._dialogs.close()
            self._actions.leave()

        return button(_("Leave the table"), leave, id="leave-room")


def _lead(picture: Child, text: str) -> Child:
    """It takes the focus, which the step before has left nowhere."""
    return h("div.room-lead", picture, h("p", text, tabindex=-1, autofocus=True))


def _is_in(visit: Visit | None) -> bool:
    return visit is not None and visit.stage in ("waiting", "playing")


def _read(data: document.Data) -> Person:
    document.check_format(data, FORMAT, VERSION)
    return read_person(data)


def _newcomer(store: Store, own_name: str) -> Person:
    """As they play alone, but not with the first face, which the host most likely has."""
    own, key = household.alone(store) or Person(""), random_id()
    face = own.face if own.face != FACES[0] else FACES[1 + int(key, 16) % (len(FACES) - 1)]
    return Person(key, own.name or own_name, face)
