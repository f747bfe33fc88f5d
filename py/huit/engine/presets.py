"""The named rule sets. Records refer to them by name, so a released one never changes."""

from huit.engine.rules import Role, Rules, card_roles, roles

_WILD = Role(wild=True)
_SKIP = Role(action="skip")
_REVERSE = Role(action="reverse")
_AGAIN = Role(action="again")
_DRAW_TWO = Role(action="attack", attack=2)
_STACKING_TWO = _DRAW_TWO._replace(stacks=True)
_STACKING_FIVE = _STACKING_TWO._replace(attack=5)
_SHIELD = Role(action="shield")

CLASSIC = Rules(roles({"8": _WILD}))
_ONE_FREE_DRAW = CLASSIC._replace(hand=7, draws=1, free_draw=True, call=True)
_NO_CALL = _ONE_FREE_DRAW._replace(call=False)

_PESTEN_EFFECTS = {
    "J": _WILD,
    "2": _STACKING_TWO,
    "X": Role(wild=True, action="attack", attack=5, stacks=True),
    "7": _AGAIN,
    "8": _SKIP,
    "A": _REVERSE,
}
_MAU_MAU_POINTS = {"A": Role(points=11), "K": Role(points=4), "Q": Role(points=3)}
_DOUBLING_JACK = Role(wild=True, points=20, doubles=True)
_SEPP_EFFECTS = {
    **_MAU_MAU_POINTS,
    "J": _DOUBLING_JACK,
    "7": _STACKING_TWO,
    "8": _SKIP,
    "T": _REVERSE,
    "A": _AGAIN._replace(points=11),
}


def _never_last(effects: dict[str, Role]) -> tuple[Role, ...]:
    return roles({rank: role._replace(can_finish=False) for rank, role in effects.items()})


PRESETS: dict[str, Rules] = {
    "classic": CLASSIC,
    "american": Rules(roles({"8": _WILD, "2": _STACKING_TWO, "Q": _SKIP, "A": _REVERSE})),
    "french": _ONE_FREE_DRAW._replace(
        roles=roles(
            {
                "8": _WILD,
                "A": _STACKING_TWO._replace(wild_cancels=True),
                "2": _DRAW_TWO,
                "7": _SKIP,
                "T": _AGAIN._replace(can_finish=False),
                "J": _REVERSE,
            }
        )
    ),
    "family": _ONE_FREE_DRAW._replace(
        deck=54,
        roles=roles(
            {
                "8": _WILD,
                "2": _STACKING_TWO,
                "J": _SKIP,
                "A": _REVERSE,
                "X": Role(wild=True, action="attack", attack=4),
            }
        ),
    ),
    "maumau": _ONE_FREE_DRAW._replace(
        deck=32,
        hand=5,
        wild_on_wild=False,
        roles=roles(
            {"J": Role(wild=True, points=20), "7": _STACKING_TWO, "8": _SKIP, "A": Role(points=11)}
        ),
    ),
    "pesten": _ONE_FREE_DRAW._replace(deck=54, roles=_never_last(_PESTEN_EFFECTS)),
}
PRESETS |= {
    "contre-carte": PRESETS["french"]._replace(hand=8, catch=True, draw_ends_turn=True),
    "countdown": _NO_CALL._replace(
        hand=8,
        roles=roles({"2": _STACKING_TWO, "J": _SKIP}),
        card_roles=card_roles({"QS": _STACKING_FIVE}),
        countdown=True,
        mixed_stacking=True,
        several=True,
    ),
    "blackjack": _ONE_FREE_DRAW._replace(
        roles=roles({"A": _WILD, "2": _STACKING_TWO, "8": _SKIP, "K": _REVERSE}),
        card_roles=card_roles(
            {"JC": _STACKING_FIVE, "JS": _STACKING_FIVE, "JD": _SHIELD, "JH": _SHIELD}
        ),
        call_penalty=1,
        mixed_stacking=True,
        several=True,
        draw_ends_turn=True,
    ),
    "maumau-club": PRESETS["maumau"]._replace(
        roles=roles({"J": _DOUBLING_JACK, "7": _STACKING_TWO, "8": _SKIP, **_MAU_MAU_POINTS}),
        penalty_scoring=True,
    ),
    "pesten-plus": PRESETS["pesten"]._replace(
        roles=_never_last(_PESTEN_EFFECTS | {"K": _AGAIN}),
        catch=True,
        call_penalty=5,
        mixed_stacking=True,
        play_after_penalty=True,
    ),
    "prsi": _NO_CALL._replace(
        deck=32,
        hand=4,
        roles=roles({"Q": _WILD, "7": _STACKING_TWO, "A": _SKIP._replace(passed_on=True)}),
        draw_ends_turn=True,
    ),
    "tschausepp": _ONE_FREE_DRAW._replace(
        deck=36,
        hand=5,
        roles=roles(_SEPP_EFFECTS),
        penalty_scoring=True,
    ),
}
PRESETS |= {
    "grand-huit": _ONE_FREE_DRAW._replace(
        deck=54,
        hand=8,
        roles=roles(
            {
                "8": _WILD._replace(points=32),
                "X": Role(wild=True, action="attack", attack=5, names_suit=False),
                "A": _STACKING_TWO._replace(points=20),
                "7": _SKIP,
                "T": _AGAIN._replace(finish_draws=1),
                "J": _REVERSE,
            }
        ),
        two_packs=True,
        penalty_scoring=True,
        usual_points=500,
    ),
    "makao": _ONE_FREE_DRAW._replace(
        hand=5,
        roles=roles(
            {
                "A": _WILD,
                "J": Role(action="demand"),
                "2": _STACKING_TWO,
                "3": _STACKING_TWO._replace(attack=3),
                "4": _SKIP._replace(passed_on=True),
            }
        ),
        card_roles=card_roles({"KH": _STACKING_FIVE}),
        mixed_stacking=True,
        several=True,
        starter_counts=True,
        playing_on=True,
    ),
    "switch": PRESETS["blackjack"]._replace(runs=True, skips_add_up=True),
    "sepp": PRESETS["tschausepp"]._replace(
        roles=roles(_SEPP_EFFECTS | {"A": _SEPP_EFFECTS["A"]._replace(finish_draws=1)}),
        anticlockwise=True,
    ),
}


def preset_name(rules: Rules) -> str | None:
    """The preset that these rules are, or None for custom rules."""
    return next((name for name, preset in PRESETS.items() if preset == rules), None)
