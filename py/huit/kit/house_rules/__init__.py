"""How each house rule is shown: one entry with its name, help, mark, control, words and sound.

What a rule does is in the engine. Its entry is in `actions` if it is a value of `Action`, in
`card_terms` if it is a field of `Role`, and in `game_terms` if it is a field of `Rules`. That last
one gathers `call_terms` and `winning_terms`.
"""
