"""The named rule sets. Records refer to them by name, so a released one never changes."""

from huit.engine.rules import Role, Rules, roles

_WILD = Role(wild=True)
_SKIP = Role(action="skip")
_REVERSE = Role(action="reverse")
_AGAIN = Role(action="again")
_DRAW_TWO = Role(action="attack", attack=2)
_STACKING_TWO = _DRAW_TWO._replace(stacks=True)

CLASSIC = Rules(roles({"8": _WILD}))
_ONE_FREE_DRAW = CLASSIC._replace(hand=7, draws=1, free_draw=True, call=True)

_PESTEN_EFFECTS = {
    "J": _WILD,
    "2": _STACKING_TWO,
    "X": Role(wild=True, action="attack", attack=5, stacks=True),
    "7": _AGAIN,
    "8": _SKIP,
    "A": _REVERSE,
}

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
    "pesten": _ONE_FREE_DRAW._replace(
        deck=54,
        roles=roles(
            {rank: role._replace(can_finish=False) for rank, role in _PESTEN_EFFECTS.items()}
        ),
    ),
}


def preset_name(rules: Rules) -> str | None:
    """The preset that these rules are, or None for custom rules."""
    return next((name for name, preset in PRESETS.items() if preset == rules), None)
