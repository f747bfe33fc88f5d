"""What the tests use of Hypothesis, whose compiled part cannot load in the page's interpreter.

It draws a few seeded examples, and neither searches nor shrinks.
"""

import inspect
import sys
from datetime import date
from functools import wraps
from random import Random
from unittest.mock import Mock

EXAMPLES = 8
STEPS = 30
strategies = sys.modules[__name__]
HealthCheck = Mock()
settings = Mock(return_value=lambda test: test)


class Strategy:
    def __init__(self, draw):
        self.draw = draw

    def __or__(self, other):
        return Strategy(lambda dice: dice.choice([self, other]).draw(dice))

    def map(self, change):
        return Strategy(lambda dice: change(self.draw(dice)))

    def filter(self, is_wanted):
        def draw(dice):
            return next(filter(is_wanted, (self.draw(dice) for _ in range(1000))))

        return Strategy(draw)


def given(*drawn):
    def decorate(test):
        parameters = list(inspect.signature(test).parameters.values())
        fixtures, names = parameters[: -len(drawn)], [it.name for it in parameters[-len(drawn) :]]

        @wraps(test)
        def run(**arguments):
            dice = Random(test.__name__)
            for _ in range(EXAMPLES):
                values = (strategy.draw(dice) for strategy in drawn)
                test(**arguments, **dict(zip(names, values, strict=True)))

        run.__signature__ = inspect.Signature(fixtures)
        return run

    return decorate


def composite(build):
    def strategy(*given, **named):
        return Strategy(lambda dice: build(lambda part: part.draw(dice), *given, **named))

    return strategy


def sampled_from(values):
    return Strategy(lambda dice: dice.choice(list(values)))


def just(value):
    return sampled_from([value])


def none():
    return just(None)


def booleans():
    return sampled_from([False, True])


def integers(min_value, max_value=2**64):
    return Strategy(lambda dice: dice.randint(min_value, max_value))


def tuples(*parts):
    return Strategy(lambda dice: tuple(part.draw(dice) for part in parts))


def lists(element, min_size=0, max_size=20, unique=False):
    def draw(dice):
        values = [element.draw(dice) for _ in range(dice.randint(min_size, max_size))]
        return list(dict.fromkeys(values)) if unique else values

    return Strategy(draw).filter(lambda values: len(values) >= min_size)


def binary(min_size=0, max_size=20):
    return Strategy(lambda dice: dice.randbytes(dice.randint(min_size, max_size)))


def dates(first, last):
    return Strategy(
        lambda dice: date.fromordinal(dice.randint(first.toordinal(), last.toordinal()))
    )


def text(alphabet="", max_size=20):
    any_script = integers(0, 0x7F) | integers(0, 0xD7FF) | integers(0xE000, 0x1FFFF)
    points = lists(sampled_from([*map(ord, alphabet)]) if alphabet else any_script, 0, max_size)
    return Strategy(lambda dice: "".join(map(chr, points.draw(dice))))


RuleBasedStateMachine = object


def rule(**drawn):
    return lambda method: vars(method).update(drawn=drawn) or method


def precondition(is_allowed):
    return lambda method: vars(method).update(is_allowed=is_allowed) or method


def run_state_machine_as_test(kind, **_settings):
    dice, rules = Random(0), [it for it in vars(kind).values() if hasattr(it, "drawn")]
    for _ in range(EXAMPLES):
        machine = kind()
        for step in dice.choices(rules, k=STEPS):
            if getattr(step, "is_allowed", bool)(machine):
                step(machine, **{name: it.draw(dice) for name, it in step.drawn.items()})
        machine.teardown()
