import pytest
from playwright.sync_api import expect

from tests.positions import dealt

ROUND = dealt(["7D QS", "8C 4H"], "5D", "8S 2C 3C KC")

SPOKEN = {
    "en": """
        North deals and turns up the 5 of diamonds.
        Your turn.
        You play the 7 of diamonds.
        North plays the 8 of clubs and asks for hearts.
        Nothing to play: draw.
        You draw the 8 of spades.
        Your turn.
        You play the 8 of spades and ask for spades.
        North draws a card.
        North draws a card.
        North draws a card.
        North passes.
        Your turn.
        You play the queen of spades.
        You win the round and score 19 points.
        You: 19 points. North: 0 points.
    """,
    "fr": """
        Nord distribue et retourne le 5 de carreau.
        À vous de jouer.
        Vous posez le 7 de carreau.
        Nord pose le 8 de trèfle et demande cœur.
        Rien à jouer : piochez.
        Vous piochez le 8 de pique.
        À vous de jouer.
        Vous posez le 8 de pique et demandez pique.
        Nord pioche une carte.
        Nord pioche une carte.
        Nord pioche une carte.
        Nord passe.
        À vous de jouer.
        Vous posez la dame de pique.
        Vous gagnez la manche et marquez 19 points.
        Vous : 19 points. Nord : 0 point.
    """,
}


@pytest.mark.parametrize(
    ("language", "speed"), [("en", "instant"), ("fr", "instant"), ("fr", "fast")]
)
def test_a_whole_round_is_spoken_once_and_in_order(game, language, speed):
    game.store(tips="turn draw wild")
    game.open(ROUND, lang=language, speed=speed).play_round()
    spoken = [" ".join(line.split()) for line in game.spoken]
    assert spoken == [line.strip() for line in SPOKEN[language].strip().splitlines()]


def test_cards_have_full_names(game):
    game.open(dealt(["QH 2S", "3C 4C"], "5H"), lang="fr")
    expect(game.card("QH")).to_have_accessible_name("dame de cœur, jouable")
    expect(game.card("2S")).to_have_accessible_name("2 de pique")


def test_the_help_opened_while_loading_stays_and_nothing_is_said_behind_it(game):
    interpreter = game.open_without_python(deal=4217)
    game.page.locator("#help-button").click()
    interpreter.continue_()
    game.wait("your-turn")
    game.expect_dialog("help")
    assert game.spoken == []
    game.page.keyboard.press("Escape")
    expect(game.hook("speech")).to_contain_text("North deals")
