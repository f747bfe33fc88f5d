"""A WebRTC session description, cut down to a `Contact` and made again from one."""

import re

from huit.play.network import Contact, is_local

_CANDIDATE = re.compile(r"\na=candidate:\S+ 1 udp (\d+) (\S+) (\d+) typ host", re.IGNORECASE)
_PRIORITY = 2_122_260_223  # that of a first address of the device's own
_TEREDO = "2001:0000:"  # a tunnel, where the rest of an address names any machine on the internet


def contact_in(own: str) -> Contact:
    """Of this device's own description. Its addresses come best first, and IPv6 last."""

    def field(start: str) -> str:
        return own.partition(f"\na={start}")[2].partition("\r")[0]

    found = sorted(_CANDIDATE.findall(own), key=lambda it: (":" in it[1], -int(it[0])))
    addresses = dict.fromkeys(
        (f"::{_halves(host)[1]}" if ":" in host else host, int(port)) for _rank, host, port in found
    )
    fingerprint = bytes.fromhex(field("fingerprint:sha-256 ").replace(":", ""))
    return Contact(
        field("ice-ufrag:"), field("ice-pwd:"), fingerprint, tuple(filter(is_local, addresses))
    )


def describe(contact: Contact, *, is_offer: bool) -> str:
    """The other end's, without its addresses.

    Against custom, the offer's side begins the encryption: a guest who began it would give up
    before the host had read the reply.
    """
    if not contact.is_sound:
        raise ValueError("no code gives such a contact")
    lines = (
        *("v=0", "o=- 1 1 IN IP4 0.0.0.0", "s=-", "t=0 0", "a=group:BUNDLE 0"),
        "m=application 9 UDP/DTLS/SCTP webrtc-datachannel",
        *("c=IN IP4 0.0.0.0", "a=mid:0", "a=sctp-port:5000", "a=ice-options:trickle"),
        f"a=ice-ufrag:{contact.name}",
        f"a=ice-pwd:{contact.password}",
        f"a=fingerprint:sha-256 {contact.fingerprint.hex(':').upper()}",
        f"a=setup:{'active' if is_offer else 'passive'}",
    )
    return "".join(f"{line}\r\n" for line in lines)


def candidates(other: Contact, own: str, attempt: int = 0) -> list[str]:
    """Where to look for the other end. Half an IPv6 address is sought on this device's networks.

    Chromium passes over a candidate that it has ever had, so each attempt names them afresh.
    """
    networks = {_halves(host)[0] for _rank, host, _port in _CANDIDATE.findall(own) if ":" in host}
    starts = sorted(it for it in networks if not it.startswith(_TEREDO))
    places = (
        f"{whole} {port:d}"
        for host, port in filter(is_local, other.addresses)
        for whole in ([start + host[1:] for start in starts] if ":" in host else [host])
    )
    return [
        f"candidate:{attempt}x{rank} 1 udp {_PRIORITY - 256 * rank} {place} typ host"
        for rank, place in enumerate(places)
    ]


def _halves(ipv6: str) -> tuple[str, str]:
    """The network and the device, written in full."""
    start, _gap, end = (part.split(":") for part in ipv6.lower().partition("::"))
    groups = [group.zfill(4) for group in (*start, *[""] * (8 - len(start + end)), *end)]
    return ":".join(groups[:4]), ":".join(groups[4:8])
