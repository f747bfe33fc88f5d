"""Random trees that HTML allows, as plain data: a text, or `[tag, key, attributes, children]`."""

_FLOW = ["text", "div", "div", "span", "ul", "table", "svg", "input", "select"]
_MAY_HOLD = {
    "div": _FLOW,
    "li": _FLOW,
    "td": _FLOW,
    "span": ["text", "span", "input"],
    "ul": ["li"],
    "table": ["tbody"],
    "tbody": ["tr"],
    "tr": ["td"],
    "svg": ["g", "circle"],
    "g": ["g", "circle"],
}
_TEXTS = ["a", "b ", " ", "<i>&amp;", '"é"']
_VALUES = {
    "class": ["one", "one more", "two"],
    "title": _TEXTS,
    "style": ["color: red;", "--turn: 3; opacity: 0.5;"],
    "hidden": [""],
}
_OWN_VALUES = {"svg": {"viewBox": ["0 0 1 1", "0 0 2 2"]}, "input": {"value": _TEXTS}}
_DEPTH = 5


def evolved(dice, children, parent="div", depth=0):
    """Some of these children go, change or move, and others come."""
    if parent == "select":
        values = dice.sample("abcd", dice.randint(1, 4))
        chosen = dice.choice(values)
        return [
            ["option", None, {"value": value} | ({"selected": ""} if value == chosen else {}), []]
            for value in values
        ]
    if parent not in _MAY_HOLD or depth == _DEPTH:
        return []
    result = [_changed(dice, child, depth) for child in children if dice.random() < 0.8]
    for _ in range(dice.randint(0, 2 if len(result) < 3 else 1)):
        result.insert(dice.randint(0, len(result)), _new(dice, parent, depth))
    if dice.random() < 0.3:
        dice.shuffle(result)
    return result


def _new(dice, parent, depth):
    tag = dice.choice(_MAY_HOLD[parent])
    if tag == "text":
        return dice.choice(_TEXTS)
    key = dice.choice([None, None, *range(4)])  # so siblings sometimes share one
    return [tag, key, _attributes(dice, tag), evolved(dice, [], tag, depth + 1)]


def _changed(dice, child, depth):
    if dice.random() < 0.3:
        return child
    if isinstance(child, str):
        return dice.choice(_TEXTS)
    tag, key, attributes, children = child
    if dice.random() < 0.4:
        attributes = _attributes(dice, tag)
    return [tag, key, attributes, evolved(dice, children, tag, depth + 1)]


def _attributes(dice, tag):
    values = _VALUES | _OWN_VALUES.get(tag, {})
    return {name: dice.choice(options) for name, options in values.items() if dice.random() < 0.4}
