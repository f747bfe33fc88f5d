"""The entries that are one step down the menu, and the entry that leads to each."""

SUBMENUS = {
    **dict.fromkeys(("The journey", "Deal of the day"), "Play solo"),
    **dict.fromkeys(
        ("Scoreboard", "History", "Review the round", "Matches put aside"), "Scores and history"
    ),
    **dict.fromkeys(("Backup", "Rules", "Open a link", "Install the game", "About"), "More"),
    "À propos": "Plus",
}


def menu_path(label):
    return [SUBMENUS[label], label] if label in SUBMENUS else [label]
