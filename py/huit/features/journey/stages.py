"""The stages, in order. `bench --only journey` measures how hard and how long each is."""

from typing import Literal, NamedTuple

from huit.engine.length import Rounds, Target, Wins
from huit.engine.match import Player
from huit.engine.presets import CLASSIC, PRESETS
from huit.engine.rules import Role, Rules, roles
from huit.features.journey.goals import Goal


class Reward(NamedTuple):
    kind: Literal["back", "felt", "face"]
    value: str


class Stage(NamedTuple):
    key: str  # progress is stored under it, so a released one stays
    country: str
    preset: str
    rules: Rules  # the preset's, less what has not been taught yet
    opponents: tuple[tuple[Player, str], ...]  # each a level and an animal, the host first
    target: Target
    ideas: tuple[str, ...]  # what is new: a term of the rules, or a card whose effect is
    reward: Reward
    goal: Goal

    @property
    def number(self) -> int:
        return STAGES.index(self) + 1

    @property
    def is_simplified(self) -> bool:
        return self.rules != PRESETS[self.preset]

    def length(self, *, for_child: bool) -> Target:
        """A child plays several rounds for stars, unless points are what the stage teaches."""
        is_for_stars = for_child and self.target is not None and not self.rules.penalty_scoring
        return Wins(2) if is_for_stars else self.target

    @property
    def faces(self) -> list[str]:
        return ["_".join(it) for it in self.opponents]

    @property
    def seats(self) -> tuple[Player, ...]:
        return ("human", *(level for level, _animal in self.opponents))


_EIGHTS_AND_TWOS = {"8": CLASSIC.role("8"), "2": PRESETS["american"].role("2")}
_CANADIAN = {**_EIGHTS_AND_TWOS, "J": Role(action="skip")}

STAGES = (
    Stage(
        key="ladybird",
        country="US",
        preset="classic",
        rules=CLASSIC,
        opponents=(("gentle", "ladybird"),),
        target=50,  # she keeps her costly cards, so points favour a beginner more than rounds do
        ideas=("follow", "8"),
        reward=Reward("back", "ladybird"),
        goal=Goal("wild_finish"),
    ),
    Stage(
        key="snail",
        country="US",
        preset="american",
        rules=Rules(roles(_EIGHTS_AND_TWOS)),
        opponents=(("gentle", "snail"),),
        target=None,
        ideas=("2", "stacks"),
        reward=Reward("felt", "canyon"),
        goal=Goal("strike_back"),
    ),
    Stage(
        key="turtle",
        country="US",
        preset="american",
        rules=PRESETS["american"],
        opponents=(("gentle", "turtle"), ("gentle", "snail")),
        target=50,
        ideas=("Q", "A"),
        reward=Reward("face", "horse"),
        goal=Goal("sweep"),
    ),
    Stage(
        key="chick",
        country="FR",
        preset="family",
        rules=PRESETS["family"]._replace(call=False),
        opponents=(("easy", "chick"),),
        target=None,
        ideas=("free_draw", "X"),
        reward=Reward("back", "sailor"),
        goal=Goal("cards_left", 6),
    ),
    Stage(
        key="cow",
        country="DE",
        preset="maumau",
        rules=PRESETS["maumau"],
        opponents=(("easy", "cow"),),
        target=Wins(2),
        ideas=("call", "wild_on_wild"),
        reward=Reward("felt", "forest"),
        goal=Goal("no_draw"),
    ),
    Stage(
        key="duck",
        country="NL",
        preset="pesten",
        rules=PRESETS["pesten"],
        opponents=(("easy", "duck"),),
        target=None,
        ideas=("7", "can_finish"),
        reward=Reward("back", "delft"),
        goal=Goal("cards_left", 6),
    ),
    Stage(
        key="hamster",
        country="CZ",
        preset="prsi",
        rules=PRESETS["prsi"],
        opponents=(("classic", "hamster"),),
        target=Wins(2),
        ideas=("passed_on", "draw_ends_turn"),
        reward=Reward("face", "hedgehog"),
        goal=Goal("sweep"),
    ),
    Stage(
        key="bear",
        country="CA",
        preset="countdown",
        rules=PRESETS["countdown"]._replace(roles=roles(_CANADIAN), countdown=False),
        opponents=(("classic", "bear"),),
        target=Wins(2),
        ideas=("several", "mixed_stacking"),
        reward=Reward("face", "beaver"),
        goal=Goal("lay", 3),
    ),
    Stage(
        key="raccoon",
        country="CH",
        preset="sepp",
        rules=PRESETS["tschausepp"],
        opponents=(("classic", "raccoon"), ("easy", "cow")),
        target=Rounds(2),
        ideas=("penalty_scoring", "doubles"),
        reward=Reward("felt", "glacier"),
        goal=Goal("wild_finish"),
    ),
    Stage(
        key="owl",
        country="GB",
        preset="switch",
        rules=PRESETS["switch"]._replace(skips_add_up=False),
        opponents=(("expert", "owl"),),
        target=None,
        ideas=("JH", "runs"),
        reward=Reward("back", "tartan"),
        goal=Goal("lay", 4),
    ),
    Stage(
        key="tiger",
        country="PL",
        preset="makao",
        rules=PRESETS["makao"]._replace(starter_counts=False),
        opponents=(("expert", "tiger"), ("easy", "duck")),
        target=None,
        ideas=("J", "playing_on"),
        reward=Reward("face", "bison"),
        goal=Goal("strike_back"),
    ),
    Stage(
        key="dragon",
        country="FR",
        preset="french",
        rules=PRESETS["french"],
        opponents=(("expert", "dragon"),),
        target=Rounds(3),
        ideas=("wild_cancels",),
        reward=Reward("back", "dragon"),
        goal=Goal("sweep"),
    ),
)
BY_KEY = {stage.key: stage for stage in STAGES}
