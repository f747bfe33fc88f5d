"""The map, each stage's page, and the choice of who travels."""

from collections.abc import Callable
from functools import partial

from dom import Child, Node, h, weave
from huit.engine.presets import PRESETS
from huit.engine.tags import Person
from huit.features.journey.game import Journey
from huit.features.journey.ideas import game_name, ideas
from huit.features.journey.progress import Progress
from huit.features.journey.rewards import Wardrobe, reward_picture, reward_words
from huit.features.journey.stages import STAGES, Stage
from huit.features.journey.stamps import flag, goal, stamp, star
from huit.kit.characters import character_name
from huit.kit.characters.voices import introduction
from huit.kit.dialogs import Dialog, Dialogs
from huit.kit.faces import portrait
from huit.kit.house_rules.origins import countries
from huit.kit.household import called
from huit.kit.language import _, ngettext, pgettext
from huit.kit.names import level_name, rules_name, target_name
from huit.kit.widgets import button, icon, isolated, unseen

# In a stage's own strip of the map, which the styles mirror for every other stage.
_ROAD_IN, _ROAD_OUT = "M200 0C170 22 104 40 104 82", "M104 82C104 132 170 148 200 170"


class JourneyDialog:
    def __init__(self, dialogs: Dialogs, journey: Journey, wardrobe: Wardrobe) -> None:
        self._dialogs = dialogs
        self._journey = journey
        self._wardrobe = wardrobe
        self._begun: dict[tuple[str, str], bool] = {}  # by stage and person: slow to find out

    def open(self) -> None:
        self._dialogs.open(self._map)

    def _map(self) -> Dialog:
        traveller, progress = self._journey.traveller, self._journey.progress
        unstarred = (it for it in STAGES if it.key not in progress.stars)
        here = progress.next or next(unstarred, STAGES[-1])
        stops = [self._stop(it, progress, traveller if it == here else None) for it in STAGES]
        are_several = len(self._journey.travellers) > 1
        name = called(traveller) if are_several else traveller.name or _("You")
        who = portrait(traveller.face), _tally(name, progress)
        if are_several:
            change = partial(self._dialogs.open, self._travellers)
            label = unseen(_("Who is travelling?"), " "), who, icon("next")
            foot = h("button.traveller", label, on_click=change, id="traveller")
        else:
            foot = h("p.traveller", who)
        # Another traveller's map is another element, and so scrolls to where they are.
        body = h("ol.map", stops, key=traveller.id)
        play = self._play(here, "stage-play")
        title = _("The journey") if progress.next else _("Journey complete!")
        return Dialog("journey", title, body, [foot, play], reader=traveller)

    def _stop(self, stage: Stage, progress: Progress, traveller: Person | None) -> Node:
        state, has_star = progress.state(stage), stage.key in progress.stars
        host = stage.faces[0]
        standing = {
            "locked": _("Not open yet"),
            "open": _("Your next stage"),
            "won": _("Won, with its star") if has_star else _("Stage won"),
        }[state]
        stop = h(
            "button.stop",
            portrait(host),
            unseen(_title(stage), ", "),
            h("span.stop-name", h("b", stage.number, aria_hidden=True), character_name(host)),
            unseen(". ", standing),
            h("span.stop-lock", icon("lock")) if state == "locked" else None,
            stamp(stage, has_star=has_star) if state == "won" else None,
            h("span.pawn", portrait(traveller.face)) if traveller and state == "open" else None,
            id=f"stage-{stage.key}",
            data_testid="stage",
            data={"stage": state, "star": has_star},
            aria_current="step" if traveller else None,
            aria_haspopup="dialog",
            on_click=partial(self._dialogs.open, partial(self._page, stage)),
        )
        sign = h("span.signpost", flag(stage), countries()[stage.country], aria_hidden=True)
        return h(
            "li",
            _road(stage, state),
            sign,
            stop,
            data={"scene": stage.key},
            in_view=traveller is not None,
        )

    def _page(self, stage: Stage) -> Dialog:
        progress = self._journey.progress
        state, has_star = progress.state(stage), stage.key in progress.stars
        use = self._wardrobe.button(stage.reward, self._journey.traveller)
        prizes = [
            stamp(stage, has_star=has_star),
            reward_picture(stage.reward),
            reward_words(stage.reward),
            use if state == "won" else None,
        ]
        body = [
            _postcard(stage, for_child=self._journey.is_for_child),
            h("h3", _("New here")),
            h("div.felt", ideas(stage)),
            h("h3", _("You have won") if state == "won" else _("To be won")),
            h("div.stage-prizes", prizes),
            [
                h("h3", _("Star earned") if has_star else _("For the star")),
                goal(stage, has_star=has_star),
            ]
            if state == "won"
            else None,
        ]
        foot: Child = self._play(stage, "stage-start")
        if state == "locked":
            text = _("First win against {name}.")
            before = STAGES[stage.number - 2].faces[0]
            why = h("span", weave(text, name=character_name(before)))
            foot = h("p.stage-locked", icon("lock"), why, portrait(before))
        return Dialog("journey-stage", _title(stage), body, foot, reader=self._journey.traveller)

    def _play(self, stage: Stage, hook: str) -> Node:
        journey = self._journey
        if (key := (stage.key, journey.traveller.id)) not in self._begun:
            self._begun[key] = journey.is_begun(stage)
        fresh = (
            pgettext("stage", "Play again")
            if stage.key in journey.progress.stamps
            else pgettext("stage", "Play")
        )
        host = stage.faces[0]
        words = h("span", pgettext("stage", "Resume") if self._begun[key] else fresh)
        return h(
            "button.button.primary.stage-play",
            [icon("play"), words, unseen(", ", character_name(host)), portrait(host)],
            on_click=partial(journey.play, stage),
            data_testid=hook,
            data={"pointed": journey.is_for_child},
            autofocus=True,
        )

    def _travellers(self) -> Dialog:
        journey = self._journey

        def choose(person: Person) -> Callable[[], None]:
            def action() -> None:
                journey.choose(person)
                self._dialogs.back()

            return action

        people = [
            button(
                [portrait(it.face), _tally(called(it), journey.progress_of(it))],
                choose(it),
                aria_pressed=it == journey.traveller,
            )
            for it in journey.travellers
        ]
        body = h("div.travellers", people)
        return Dialog("journey-who", _("Who is travelling?"), body, reader=journey.traveller)


def _title(stage: Stage) -> str:
    return f"{_('Stage {number}').format(number=stage.number)} · {countries()[stage.country]}"


def _tally(name: str, progress: Progress) -> Node:
    stamps, stars = (sum(it.key in earned for it in STAGES) for earned in progress)
    of_stamps = ngettext("{count} stamp", "{count} stamps", stamps).format(count=stamps)
    of_stars = ngettext("{count} star", "{count} stars", stars).format(count=stars)
    figures = [
        icon("stamp"),
        f"{stamps}/{len(STAGES)}",
        [star(is_earned=True), stars] * bool(stars),
    ]
    return h(
        "span.tally",
        h("strong", isolated(name)),
        h("small", figures, aria_hidden=True),
        unseen(f", {of_stamps}, {of_stars}"),
    )


def _road(stage: Stage, state: str) -> Node:
    legs = {} if stage == STAGES[0] else {_ROAD_IN: state != "locked"}
    legs |= {} if stage == STAGES[-1] else {_ROAD_OUT: state == "won"}
    return h(
        "svg.road",
        [h(f"path.{part}", svg={"d": " ".join(legs)}) for part in ("road-edge", "road-way")],
        [
            h("path.road-steps", svg={"d": d, "pathLength": 132}, data={"trodden": it})
            for d, it in legs.items()
        ],
        svg={"viewBox": "0 0 400 170"},
        aria_hidden=True,
    )


def _postcard(stage: Stage, *, for_child: bool) -> Child:
    host, *others = stage.faces
    rules = game_name(stage)
    if stage.is_simplified and rules == rules_name(PRESETS[stage.preset]):
        rules = _("{name}, simplified").format(name=rules)
    company = ", ".join(map(character_name, others))
    terms = [
        ("rules", rules),
        ("trophy", target_name(stage.length(for_child=for_child))),
        ("person", _("Also at the table: {name}").format(name=company) if others else None),
    ]
    level = h("small", level_name(stage.opponents[0][0]))
    return [
        h("div.postcard", flag(stage), map(portrait, (host, *others)), data={"scene": stage.key}),
        h(
            "p.greeting",
            h("strong", character_name(host)),
            " ",
            level,
            h("span", introduction(host)),
        ),
        h("ul.stage-terms", [h("li", icon(sign), text) for sign, text in terms if text]),
    ]
