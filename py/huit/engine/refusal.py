"""The error for input that the game will not take."""


class Refusal(ValueError):
    """An English sentence with `{named}` details, kept apart so that it can be translated.

    A detail may itself be a refusal: that is how a cause gains its place in a file.
    """

    def __init__(self, template: str, /, **details: object) -> None:
        super().__init__(template)
        self.template = template
        self.details = details

    def __str__(self) -> str:
        return self.template.format(**self.details)


def excerpt(value: object, limit: int = 40) -> str:
    """Enough of a foreign value to recognise it in a one-line message."""
    text = "".join(char if char.isprintable() else " " for char in str(value)[: limit + 1])
    return text if len(text) <= limit else text[:limit] + "…"
