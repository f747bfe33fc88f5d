from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from huit.engine.refusal import Refusal
from huit.features.room import codes
from huit.play.network import Contact
from huit.shell.links import read_address

SITE, RELEASE = "https://quelquun-de-long.github.io/huit-americain/", "0a1b2c3d"
NAMES = [(f"{n}258536c-41e6-4126-8a85-75fabf037975.local", 36046) for n in range(5)]
ADDRESSES = ("192.168.1.20", 50_000), ("::1234:0000:9abc:0002", 1024), NAMES[0]
CHROMIUM = Contact("a+/Z", "Jx0/9fQ+u1mKc7TzW2bYhE5n", bytes(range(32)), ADDRESSES)
FIREFOX = Contact("20bcb15f", "883609465244df6e9f1a75ec744f6e69", bytes(32), tuple(NAMES[:2]))
INVITATION, REPLY = codes.Invitation(RELEASE, CHROMIUM), codes.Reply("00010203", FIREFOX)
LINK, CODE = codes.write_invitation(SITE, INVITATION), codes.write_reply(REPLY)


def wrapped(text):
    return "\r\n> ".join(text[start : start + 72] for start in range(0, len(text), 72))


@pytest.mark.parametrize(
    "pass_on",
    [
        str,
        str.lower,
        str.upper,
        wrapped,
        quote,
        lambda code: f"[18:02] Mamie\xa0: voilà «\xa0{code}\xa0». Bisous à tous 😘",
        lambda code: f"{code[:70]}\u200b{code[70:80]}\xad {code[80:]}\n",
        lambda code: f"{code[:90]}… pardon : {code}",
    ],
)
def test_a_code_is_read_as_people_pass_it_on(pass_on):
    assert codes.read_invitation(pass_on(LINK), RELEASE) == INVITATION
    assert codes.read_reply(pass_on(CODE)) == REPLY


def test_an_invitation_is_read_from_the_fragment_of_an_address():
    assert codes.read_invitation(read_address(f"{LINK}).").fragment) == INVITATION


def test_the_longest_codes_fit_versions_10_and_7():
    many = (*NAMES[:2], *((f"10.0.0.{n}", 5000) for n in range(9)), *NAMES[2:])
    contact = FIREFOX._replace(addresses=many)
    link = codes.write_invitation(SITE, codes.Invitation(RELEASE, contact))
    reply = codes.write_reply(REPLY._replace(contact=contact))
    assert len(link) <= 271  # bytes, with low correction
    assert len(reply) <= 224
    assert reply.isalnum()
    assert reply.isupper()
    assert codes.read_invitation(link).contact.addresses == many[:3]


@pytest.mark.parametrize(
    ("read", "text", "cause"),
    [
        (codes.read_reply, LINK, "this is an invitation"),
        (codes.read_invitation, CODE, "a guest’s code"),
        (codes.read_reply, "WIFI:S:Maison;T:WPA;P:secret;;", "not from the game"),
        (codes.read_reply, "", "not from the game"),
        (codes.read_invitation, f"{SITE}?deal=8", "not an invitation"),
        (lambda text: codes.read_invitation(text, "ffffffff"), LINK, "different versions"),
    ],
)
def test_a_code_of_the_wrong_kind_is_named(read, text, cause):
    with pytest.raises(Refusal, match=cause):
        read(text)


def test_a_code_cut_or_changed_anywhere_is_refused():
    for place in range(LINK.index("=") + 1, len(LINK) - 2):
        other = "B" if LINK[place] == "Q" else "Q"
        for text in (LINK[:place], LINK[:place] + other + LINK[place + 1 :]):
            with pytest.raises(Refusal, match="cut short"):
                codes.read_invitation(text)


def test_another_release_is_named_however_it_writes_a_contact(monkeypatch):
    monkeypatch.setattr(codes, "_write_contact", lambda _contact: b"new")
    link = codes.write_invitation(SITE, INVITATION._replace(release="ffffffff"))
    with pytest.raises(Refusal, match="different versions"):
        codes.read_invitation(link, RELEASE)


@pytest.mark.parametrize(
    "address",
    [("203.0.113.7", 5000), ("172.32.0.1", 5000), ("127.0.0.1", 5000), ("192.168.1.1", 53)],
)
def test_an_address_that_is_not_local_is_neither_written_nor_read(address, monkeypatch):
    reply = REPLY._replace(contact=FIREFOX._replace(addresses=(address,)))
    assert codes.read_reply(codes.write_reply(reply)).contact.addresses == ()
    monkeypatch.setattr(codes, "is_local", lambda _address: True)
    with pytest.raises(Refusal, match="damaged"):
        codes.read_reply(codes.write_reply(reply))


@given(st.binary(max_size=30))
def test_whatever_a_whole_code_holds_gives_a_sound_contact_or_a_refusal(addresses):
    words = b"\x04" + bytes(3) + b"\x18" + bytes(18)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(codes, "_write_contact", lambda _contact: bytes(32) + words + addresses)
        code = codes.write_reply(REPLY)
    try:
        contact = codes.read_reply(code).contact
    except Refusal:
        assert addresses
    else:
        assert contact.is_sound
