"""What follows a round or a match: the finale, the next steps and the results side by side."""

from functools import partial
from typing import TYPE_CHECKING

from dom import Child, Node, h, to_text
from huit.engine.match import Match, Player
from huit.kit.language import _
from huit.kit.names import level_of
from huit.kit.widgets import icon
from huit.play.result import awaits_answer
from huit.play.scene import Scene
from huit.play.status import is_together, own_seat
from huit.shell.core import Core
from huit.shell.features import Features
from huit.shell.platform import Platform
from huit.table.picture import Extras

if TYPE_CHECKING:
    from huit.features.finale.screen import Steps


class RoundEnd:
    def __init__(self, core: Core, features: Features, platform: Platform) -> None:
        self._core = core
        self._features = features
        self._platform = platform
        self._last_compared = ""
        self._ended: tuple[Match | None, Steps] | None = None  # too slow for every drawing
        self._shows_cards = False

    def added_to(self, extras: Extras, scene: Scene) -> Extras:
        if scene.phase == "match-over":
            extras = self._with_finale(extras, scene)
        else:
            self._ended = None
            has_review = scene.is_over and not self._core.is_visiting
            extras = extras._replace(next_steps=self._review() if has_review else None)
        return extras._replace(comparison=self._comparison(scene))

    def _with_finale(self, extras: Extras, scene: Scene) -> Extras:
        from huit.features.finale.screen import buttons, finale, way_back

        core, match = self._core, self._features.match_on_table
        prize, news = self._prize(scene)
        picture, sentences = finale(
            scene.sight,
            core.commentary.names(scene),
            extras.cast.faces,
            is_whole=core.kind.is_for_real,
            for_child=scene.is_guided,
            has_stars=extras.cast.has_stars,
            prize=prize,
        )
        if self._ended is None or self._ended[0] is not match:
            self._ended, self._shows_cards = (match, self._steps(match)), False
            core.speech.say(*sentences, *news)
        steps = self._ended[1]
        if scene.is_guided:  # who could not read where they lead
            steps = steps._replace(daily=None, level=None)
        if not self._shows_cards:
            return extras._replace(finale=picture, next_steps=buttons(self._again(scene), steps))
        return extras._replace(next_steps=[way_back(steps), self._again(scene), self._review()])

    def _prize(self, scene: Scene) -> tuple[Child, list[str]]:
        """For a stage of the journey, with what to announce."""
        match, journey = self._core.session.match, self._features.journey_on_table
        if not (journey and (ending := journey.ending(match))):
            return None, []
        from huit.features.journey.stamps import news, prize

        wardrobe = self._features.wardrobe
        return prize(ending, match, wardrobe, for_child=scene.is_guided), news(ending)

    def _steps(self, match: Match | None) -> "Steps":
        from huit.features.finale.screen import Steps

        features = self._features
        if match is None:  # the host has not sent it
            return Steps(features.review, False, self._turn_over, None, False, None, None)
        is_own = self._core.kind.is_sendable and not is_together(match)
        level = self._level_to_try(match) if is_own else None
        has_rounds = self._core.kind.is_for_real and len(match.rounds) > 1
        return Steps(
            review=partial(features.review, match) if has_rounds else features.review,
            has_rounds=has_rounds,
            turn_over=self._turn_over,
            challenge=features.challenge if is_own else None,
            is_answer=awaits_answer(match),
            daily=features.daily if is_own and self._is_daily_to_play() else None,
            level=(level, partial(self._start_at, level)) if level else None,
        )

    def _is_daily_to_play(self) -> bool:
        from huit.features.daily.results import result_of

        return result_of(self._core.store, self._platform.calendar.today().isoformat()) is None

    def _level_to_try(self, match: Match) -> Player | None:
        from huit.features.finale.screen import RUN, level_after
        from huit.features.statistics.counting import ends_a_run

        level = level_of(match.seats)
        if self._core.session.is_beside or self._features.is_in_room or level == "mixed":
            return None
        other = level_after(level, is_won=match.winner == own_seat(match))
        return other if other and ends_a_run(self._core.store, match, RUN) else None

    def _start_at(self, level: Player) -> None:
        self._core.matches.choose(level=level, seating=())

    def _turn_over(self) -> None:
        self._shows_cards = not self._shows_cards

    def _again(self, scene: Scene) -> Child:
        if visited := self._features.visited:
            return visited.what_next()
        match, journey = self._core.session.match, self._features.journey_on_table
        if journey and (ending := journey.ending(match)):
            from huit.features.journey.onward import onward
            from huit.features.journey.stamps import has_reward_to_try

            play, wardrobe = partial(journey.go_on, match), self._features.wardrobe
            points = scene.is_guided and (
                self._shows_cards or not has_reward_to_try(ending, match, wardrobe)
            )
            ways = onward(ending, play, self._features.journey, points=points)
            return ways[:1] if self._shows_cards else ways
        is_beside, matches = self._core.session.is_beside, self._core.matches
        return h(
            "button.action",
            icon("home" if is_beside else "play"),
            _("Back to my match") if is_beside else _("New match"),
            id="play-again",
            data_testid="play-again",
            data={"pointed": scene.is_guided},
            on_click=matches.leave_side if is_beside else self._features.deal_again,
        )

    def _review(self) -> Node:
        return h(
            "button.round-button",
            icon("review"),
            aria_label=_("Review the round"),
            aria_haspopup="dialog",
            on_click=self._features.review,
        )

    def _comparison(self, scene: Scene) -> Child:
        core = self._core
        found = core.kind.comparison(core.session.match) if scene.phase == "match-over" else None
        if found is None:
            self._last_compared = ""
            return None
        from huit.table.comparison import side_by_side

        content = side_by_side(found)
        if all(entry.result for entry in found.entries) and to_text(content) != self._last_compared:
            self._last_compared = to_text(content)
            self._core.speech.say(content)
        hook = None if self._core.dialogs.name == "challenge-results" else "comparison"
        return h("div.comparison", content, id="comparison", data_testid=hook)
