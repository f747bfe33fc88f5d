"""The sheet that starts any match: who sits where, the rules and the length."""
