"""How each house rule is shown: one entry with its name, help, mark, control, words and sound.

What a rule does is in the engine. Its entry is in `card_terms` if it is a value of `Action` or a
field of `Role`, and in `game_terms` if it is a field of `Rules`. That one gathers the terms about
the last card from `call_terms`, and those about winning from `scorings`.
"""
