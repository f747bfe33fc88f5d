from tests.nodes import elements, plain
from tests.positions import dealt
from tests.tab import Tab


def test_the_round_is_told_as_the_person_saw_it_and_opens_at_its_end():
    tab = Tab(match=dealt(["7D 2C", "KS QS"], "5D", "9D", moves="7D draw 9D"))
    tab.choose_in_menu("History")
    lines = list(elements(tab.find("panel-body"), "li"))
    assert list(map(plain, lines)) == [
        "Bruno deals and turns up the 5 of diamonds.",
        "You play the 7 of diamonds.",
        "Bruno draws a card.",
        "Bruno plays the 9 of diamonds.",
    ]
    assert [line for line in lines if "in-view" in line.attributes] == lines[-1:]
