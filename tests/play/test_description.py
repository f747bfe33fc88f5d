import pytest

from huit.play.description import candidates, contact_in, describe
from huit.play.network import Contact

NAME = "50d1d6b8-f9ad-438f-b4a2-427ec72a0a92.local"
CONTACT = Contact("a+/Z", "Jx0/9fQ+u1mKc7TzW2bYhE5n", bytes(range(32)), ())


def own(*places):
    lines = (f"a=candidate:1 1 {place} typ host\r\n" for place in places)
    return describe(CONTACT, is_offer=True) + "".join(lines)


def test_a_contact_holds_only_local_addresses_with_the_best_first():
    description = own(
        "udp 9 2001:db8:1:2::a:b 5000",
        "udp 5 10.1.2.3 5001",
        "UDP 7 192.168.1.20 5002",
        "udp 8 203.0.113.7 5003",
        "tcp 8 192.168.1.20 5004",
        f"udp 1 {NAME} 5005",
    )
    assert contact_in(description) == CONTACT._replace(
        addresses=(
            ("192.168.1.20", 5002),
            ("10.1.2.3", 5001),
            (NAME, 5005),
            ("::0000:0000:000a:000b", 5000),
        )
    )


def test_half_an_ipv6_address_is_sought_only_on_this_devices_network():
    other = CONTACT._replace(addresses=(("::0001:0002:0003:0004", 5000),))
    mine = own("udp 9 2001:db8:0:2:a:b:c:d 6000", "udp 8 2001:0:1:2:a:b:c:d 6001")
    (found,) = candidates(other, mine)
    assert found.endswith(" 2001:0db8:0000:0002:0001:0002:0003:0004 5000 typ host")
    assert candidates(other, own(f"udp 1 {NAME} 5005")) == []


@pytest.mark.parametrize("host", ["203.0.113.7", "2001:db8::1", "example.org", f"{NAME}\r\na=x"])
def test_no_other_address_is_tried(host):
    assert candidates(CONTACT._replace(addresses=((host, 5000),)), own()) == []


def test_a_contact_cannot_add_a_line_to_a_description():
    with pytest.raises(ValueError, match="contact"):
        describe(CONTACT._replace(name="name\r\na=x"), is_offer=False)


def test_each_attempt_names_the_same_place_afresh():
    other = CONTACT._replace(addresses=((NAME, 5000),))
    first, second = (candidates(other, own(), attempt)[0].split() for attempt in (0, 1))
    assert first[0] != second[0]
    assert first[1:] == second[1:]
