"""The table's words and sounds, fed by the same scenes as its picture."""

from collections.abc import Callable, Sequence

from huit.kit import seating
from huit.kit.house_rules.game_terms import choice_so_far, prompt_for_more
from huit.kit.language import Wording, _
from huit.kit.settings import Settings
from huit.kit.sounds import Sound
from huit.kit.speech import Speech
from huit.kit.storage import Store
from huit.play.scene import Scene, is_shared
from huit.table import guidance, hand_over, outcome, scores
from huit.table.moments import Moment, Spotter
from huit.table.narration import narrate


class Commentary:
    def __init__(
        self,
        speech: Speech,
        store: Store,
        settings: Settings,
        play: Callable[[Sequence[Sound]], None],
        on_played: Callable[[], None],
        redraw: Callable[[], None],
    ) -> None:
        """`play` sounds the foremost of its sounds. `on_played` hears of the person's moves."""
        self.say = speech.say
        self.play = play
        self._speech = speech
        self._store = store
        self._settings = settings
        self._on_played = on_played
        self._redraw = redraw
        self._last: Scene | None = None
        self._spotter = Spotter()
        self.aside: Wording | None = None
        self.moments: Sequence[Moment] = ()  # those that the latest scene has brought

    def names(self, scene: Scene) -> list[str]:
        sight = scene.sight
        return seating.seat_names(
            sight.players, sight.people, self._store, self._settings, sight.animals
        )

    def follow(self, scene: Scene) -> None:
        last, self._last = self._last, scene
        self.moments = ()
        has_moved = scene.foreseen or (scene.events and scene.events[0].kind != "deal")
        if last and last.legal and has_moved:
            self._on_played()
        if last is None or last.step != scene.step:
            # A remark outlasts the rest that follows a touch, as nothing has happened in it.
            if last is None or last.sight is not scene.sight or last.phase != "waiting":
                self.aside = None
            if last and _changes_listener(last, scene):
                self._speech.clear()
            self.moments, sounds = self._spotter.follow(scene)
            self.play(sounds)
            self._tell_events(scene)
            self._tell_phase(scene)
            if scene.offers_skip and not (last and last.offers_skip):  # the eye has the button
                self.say(_("You may skip to the round’s end."))
        if scene.sight.remote:
            self.say(*guidance.comings_and_goings(last, scene, self.names(scene)))
        if (hint := scene.hint) and not (last and last.hint is hint):
            from huit.table import hints  # off the start path, like the expert

            self.remark(
                lambda: [
                    hints.hint_text(hint, self.names(scene), scene.sight.view.gone_out),
                    None if scene.is_guided else [" ", hints.chance_badge(hint.chance)],
                ]
            )

    def remark(self, wording: Wording) -> None:
        """Show and say something about the person's turn, until the next change."""
        self.aside = wording
        self.say(wording())
        self._redraw()

    def _tell_events(self, scene: Scene) -> None:
        if scene.events and scene.events[0].kind == "deal":
            self._speech.forget()
        view, events = scene.sight.view, scene.events or scene.missed
        self.say(*narrate(events, self.names(scene), scene.sight.you, view.rules, view.target))

    def _tell_phase(self, scene: Scene) -> None:
        sight, view, names = scene.sight, scene.sight.view, self.names(scene)
        if scene.phase == "hand-over":
            self.say(*hand_over.recap(sight, names), hand_over.invitation(sight, names))
            if sight.remote:
                self.play(["turn"])
        elif scene.phase == "your-turn":
            if summons := guidance.summons(sight, names):
                self.say(summons)
            self.say(guidance.prompt(view))
            if scene.offers_catch:  # the eye has the button
                self.say(_("You may say “Catch!”"))
            if not (self.aside or scene.is_guided) and (
                tip := guidance.next_tip(self._store, view)
            ):
                self.remark(tip)
            if not view.drawn and (not is_shared(sight) if sight.remote else scene.pace.travel):
                self.play(["turn"])
        elif scene.phase == "choose-more":
            self.say(choice_so_far(scene.chosen), prompt_for_more(scene.chosen, view))
        elif scene.phase == "round-over":
            self.say(scores.spoken(view, names))
        elif scene.phase == "match-over":
            self.say(outcome.title(sight, names), scores.spoken(view, names))


def _changes_listener(last: Scene, scene: Scene) -> bool:
    """Whether someone else may now read the log, which names cards, and calls its reader "you"."""
    is_break = scene.phase in ("hand-over", "elsewhere") or scene.is_dealt or scene.is_jump
    return is_break and (is_shared(last.sight) or is_shared(scene.sight))
