"""Elements as values."""

from dom import h, to_text, weave


def test_children_are_those_that_a_browser_would_hold():
    bold = h("b", "c")
    node = h("p", "", ["a", [0, None]], (part for part in [bold, ""]), "d", "e")
    assert node.children == ("a0", bold, "de")


def test_nodes_that_look_the_same_are_equal_whatever_their_handlers():
    one, other = h("p", h("button", on_click=list)), h("p", h("button", on_click=dict))
    assert one == other
    assert not one != other  # noqa: SIM202 (the other operator is the point)


def test_nodes_differ_by_tag_attribute_child_or_key():
    nodes = [h("p"), h("b"), h("p.wide"), h("p", title="x"), h("p", "x"), h("p", key=1)]
    assert [nodes.count(node) for node in nodes] == [1] * len(nodes)


def test_handlers_are_kept_by_event_and_are_no_attributes():
    node = h("input", on_click=list, on_change=str)
    assert (dict(node.handlers), node.attributes) == ({"click": list, "change": str}, {})
    assert not h("input").handlers


def test_the_key_is_the_id_unless_one_is_given():
    keys = [node.key for node in (h("p"), h("p", id="a"), h("p", id="a", key=0))]
    assert keys == [None, "a", 0]


def test_data_and_geometry_become_attributes():
    node = h("svg", data={"count": 0, "live": True, "won": False}, svg={"viewBox": "0 0 1 1"})
    assert node.attributes == {"data-count": "0", "data-live": "", "viewBox": "0 0 1 1"}


def test_weaving_follows_the_templates_order_and_leaves_the_parts_alone():
    name = h("b", "{card}")
    woven = weave("{card} to {name}.", name=name, card="8")
    assert to_text(woven) == "8 to {card}."
    assert name in woven
