"""What each character says. It is imported only once one of them speaks."""

from functools import cache
from typing import NamedTuple

from dom import Child, weave
from huit.kit.characters import animal_of
from huit.kit.language import _, language

OWN_MOODS = ("hit", "proud", "worried", "glad", "sporting")


class Voice(NamedTuple):
    introduction: str
    reactions: tuple[str, str, str, str, str]  # one for each of `OWN_MOODS`


def introduction(face: str) -> str:
    return _voices(language())[animal_of(face)].introduction


def spoken_by(name: Child, face: str) -> Child:
    """Its introduction, under the name that it has at this table."""
    return weave(_("{name}: “{words}”"), name=name, words=introduction(face))


def wordings(face: str, mood: str) -> tuple[str, ...]:
    """Its own words for the mood, if it has some, then those that anyone might say."""
    own = dict(zip(OWN_MOODS, _voices(language())[animal_of(face)].reactions, strict=True))
    common = {
        "hit": (_("Ouch!"),),
        "proud": (_("Ta-da!"),),
        "impressed": (_("Nice!"), _("Ooh!")),
        "worried": (_("Uh-oh…"),),
        "weary": (_("Oh dear…"), _("Hmm…")),
        "encouraging": (_("Chin up!"),),
        "glad": (_("Hooray!"),),
        "sporting": (_("Bravo!"),),
    }[mood]
    return (own[mood], *common) if mood in own else common


@cache
def _voices(_language: str) -> dict[str, Voice]:
    return {
        "ladybird": Voice(
            _("I bring good luck, mostly to other people!"),
            (_("My spots!"), _("Lucky me!"), _("Eek!"), _("I’m flying!"), _("Well spotted!")),
        ),
        "snail": Voice(
            _("No hurry: I always get there in the end."),
            (_("So heavy…"), _("Easy does it"), _("Wait for me!"), _("Me, first?"), _("So quick!")),
        ),
        "turtle": Voice(
            _("At a hundred years old, I still mix up my cards."),
            (_("I’m hiding!"), _("Old trick!"), _("Goodness!"), _("At my age!"), _("Lovely, dear")),
        ),
        "chick": Voice(
            _("I’ve only just hatched, and I want to play!"),
            (_("Mummy!"), _("Look at me!"), _("Cheep?"), _("Cheep cheep!"), _("Again, again!")),
        ),
        "cow": Voice(
            _("I chew it over, then play whatever comes."),
            (_("Moo-ouch!"), _("Moo-ha!"), _("Holy cow!"), _("Moooo!"), _("Moo-vellous!")),
        ),
        "duck": Voice(
            _("I dive in first and think afterwards."),
            (_("I’m sinking!"), _("Splash!"), _("Quack?"), _("Quack quack!"), _("Just ducky!")),
        ),
        "bear": Voice(
            _("I save my best cards like honey for the winter."),
            (_("Grumble…"), _("Sweet!"), _("Hrmph…"), _("Honey time!"), _("Bear hug!")),
        ),
        "raccoon": Voice(
            _("The mask is just for show: I never cheat."),
            (_("Busted!"), _("Hee-hee!"), _("Yikes!"), _("My loot!"), _("Crafty!")),
        ),
        "hamster": Voice(
            _("I always keep a little something in my cheeks."),
            (_("I’m full!"), _("Saved it!"), _("Quick, quick!"), _("Wheee!"), _("Have a seed!")),
        ),
        "owl": Voice(
            _("I remember every card that has been played."),
            (_("Noted."), _("As planned."), _("Curious…"), _("Hoo-hoo!"), _("Very wise!")),
        ),
        "tiger": Voice(
            _("I lie in wait, and then I pounce."),
            (_("Grrr!"), _("Pounce!"), _("I see you…"), _("Roar!"), _("Sharp claws!")),
        ),
        "dragon": Voice(
            _("A thousand years at cards. Who dares face me?"),
            (_("You dare?"), _("Fire!"), _("I’m fuming…"), _("My treasure!"), _("I bow to you")),
        ),
        "parrot": Voice(
            _("I say everything twice. Everything twice!"),
            (_("Ow! Ow!"), _("Hop! Hop!"), _("Help! Help!"), _("Yay! Yay!"), _("Good! Good!")),
        ),
        "fish": Voice(
            _("At a big table, I’m in my element."),
            (_("Hooked!"), _("Swish!"), _("Gulp!"), _("Blub blub!"), _("Good catch!")),
        ),
        "octopus": Voice(
            _("Eight arms: this game was made for me!"),
            (_("Hands full!"), _("Handy!"), _("In a knot!"), _("High eight!"), _("Clap clap!")),
        ),
        "crab": Voice(
            _("I come at things sideways, but I never let go."),
            (
                _("That pinches!"),
                _("Sidestep!"),
                _("High tide!"),
                _("Snip snap!"),
                _("Shake claws!"),
            ),
        ),
    }
