"""What the stages give: its name, its picture, and putting it to use."""

from dom import Node, h
from huit.engine.tags import Person
from huit.features.journey import progress
from huit.features.journey.stages import Reward
from huit.kit import household
from huit.kit.cardface import BACK, CLOTH
from huit.kit.faces import face_name, portrait
from huit.kit.language import _, pgettext
from huit.kit.settings import Settings
from huit.kit.storage import Store
from huit.kit.widgets import button


def earned(store: Store, kind: str) -> dict[str, str]:
    """The names of those of one kind that anyone on this device has won, by value."""
    return {it.value: _name(it) for it in progress.earned(store) if it.kind == kind}


def _name(reward: Reward) -> str:
    if reward.kind == "face":
        return face_name(reward.value)
    return {
        "ladybird": pgettext("card back", "Ladybird"),
        "sailor": pgettext("card back", "Sailor"),
        "delft": pgettext("card back", "Delft"),
        "tartan": pgettext("card back", "Tartan"),
        "dragon": pgettext("card back", "Dragon"),
        "canyon": pgettext("felt", "Canyon"),
        "forest": pgettext("felt", "Forest"),
        "glacier": pgettext("felt", "Glacier"),
    }[reward.value]


def reward_words(reward: Reward) -> Node:
    kind = {
        "back": pgettext("reward", "Card back"),
        "felt": pgettext("reward", "Felt"),
        "face": pgettext("reward", "Face"),
    }[reward.kind]
    return h("p.reward-words", h("small", kind), " ", h("strong", _name(reward)))


def reward_picture(reward: Reward) -> Node:
    kind, value = reward
    drawn = {"back": BACK, "felt": CLOTH, "face": portrait(value)}[kind]
    return h("span.reward", drawn, data={kind: value}, aria_hidden=True)


class Wardrobe:
    """A second press brings back what the reward replaced: a child presses everything."""

    def __init__(self, settings: Settings, store: Store) -> None:
        self._settings = settings
        self._store = store
        self._replaced: dict[tuple[Reward, str], str] = {}

    def is_untried(self, reward: Reward, person: Person) -> bool:
        worn = self._worn(reward, *household.as_known(self._store, [person]))
        return worn not in (None, reward.value) and (reward, person.id) not in self._replaced

    def button(self, reward: Reward, person: Person, *, is_pointed: bool = False) -> Node | None:
        (person,) = household.as_known(self._store, [person])
        if (worn := self._worn(reward, person)) is None:
            return None
        is_worn = worn == reward.value
        wanted = self._replaced.get((reward, person.id)) if is_worn else reward.value

        def change() -> None:
            if not is_worn:
                self._replaced[reward, person.id] = worn
            if wanted and reward.kind == "face":
                household.keep(self._store, person._replace(face=wanted))
            elif wanted:
                self._settings.update({reward.kind: wanted})

        return button(
            _("In use") if is_worn else _("Use it"),
            change,
            symbol="check" if is_worn else "gift",
            data_testid="use-reward",
            data={"worn": is_worn, "pointed": is_pointed},
            aria_disabled=not wanted,
        )

    def _worn(self, reward: Reward, person: Person) -> str | None:
        """What the reward would replace, or None if it is not for this person."""
        if reward.kind != "face":
            return self._settings[reward.kind]
        return person.face if self._may_wear(person._replace(face=reward.value)) else None

    def _may_wear(self, person: Person) -> bool:
        """Someone with no name goes by their face, and no two may go by the same."""
        everyone, name = household.people(self._store), household.called(person).casefold()
        namesakes = {it.id for it in everyone if household.called(it).casefold() == name}
        return namesakes <= {person.id} and any(it.id == person.id for it in everyone)
