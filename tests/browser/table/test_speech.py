import pytest
from playwright.sync_api import expect

from huit.locale import LANGUAGES
from tests.positions import dealt

ROUND = dealt(["7D QS", "8C 4H"], "5D", "8S 2C 3C KC")

SPOKEN = {
    "en": """
        Bruno deals and turns up the 5 of diamonds.
        Your turn.
        You play the 7 of diamonds.
        Bruno plays the 8 of clubs and asks for hearts.
        Nothing to play: draw.
        You draw the 8 of spades.
        Your turn.
        You play the 8 of spades and ask for spades.
        Bruno draws a card.
        Bruno draws a card.
        Bruno draws a card.
        Bruno passes.
        Your turn.
        You play the queen of spades.
        You win the round and score 19 points.
        You: 19 points. Bruno: 0 points.
    """,
    "fr": """
        Gaston distribue et retourne le 5 de carreau.
        À vous de jouer.
        Vous posez le 7 de carreau.
        Gaston pose le 8 de trèfle et demande cœur.
        Rien à jouer : piochez.
        Vous piochez le 8 de pique.
        À vous de jouer.
        Vous posez le 8 de pique et demandez pique.
        Gaston pioche une carte.
        Gaston pioche une carte.
        Gaston pioche une carte.
        Gaston passe.
        À vous de jouer.
        Vous posez la dame de pique.
        Vous gagnez la manche et marquez 19 points.
        Vous : 19 points. Gaston : 0 point.
    """,
    "de": """
        Bruno gibt und deckt die Karo-5 auf.
        Du bist dran.
        Du legst die Karo-7.
        Bruno legt die Kreuz-8 und wünscht sich Herz.
        Nichts passt: Zieh eine Karte.
        Du ziehst die Pik-8.
        Du bist dran.
        Du legst die Pik-8 und wünschst dir Pik.
        Bruno zieht eine Karte.
        Bruno zieht eine Karte.
        Bruno zieht eine Karte.
        Bruno passt.
        Du bist dran.
        Du legst die Pik-Dame.
        Du gewinnst die Runde und bekommst 19 Punkte.
        Du: 19 Punkte. Bruno: 0 Punkte.
    """,
    "nl": """
        Bram deelt en legt de ruiten 5 open.
        Jouw beurt.
        Je speelt de ruiten 7.
        Bram speelt de klaveren 8 en vraagt harten.
        Je kunt niet: pak een kaart.
        Je pakt de schoppen 8.
        Jouw beurt.
        Je speelt de schoppen 8 en vraagt schoppen.
        Bram pakt een kaart.
        Bram pakt een kaart.
        Bram pakt een kaart.
        Bram past.
        Jouw beurt.
        Je speelt de schoppenvrouw.
        Je wint de ronde en krijgt 19 punten.
        Jij: 19 punten. Bram: 0 punten.
    """,
    "es": """
        Bruno reparte y descubre el 5 de diamantes.
        Te toca.
        Juegas el 7 de diamantes.
        Bruno juega el 8 de tréboles y pide corazones.
        Ninguna sirve: roba.
        Robas el 8 de picas.
        Te toca.
        Juegas el 8 de picas y pides picas.
        Bruno roba una carta.
        Bruno roba una carta.
        Bruno roba una carta.
        Bruno pasa.
        Te toca.
        Juegas la reina de picas.
        Ganas la ronda y te anotas 19 puntos.
        Tú: 19 puntos. Bruno: 0 puntos.
    """,
}


@pytest.mark.parametrize(
    ("language", "speed"), [*((code, "instant") for code in LANGUAGES), ("fr", "fast")]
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
    expect(game.hook("speech")).to_contain_text("Bruno deals")
