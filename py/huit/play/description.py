"""A WebRTC session description, cut down to a `Contact` and made again from one."""

import re

from huit.play.network import Contact, is_local

_CANDIDATE = re.compile(
    r"^a=candidate:\S+ 1 udp (\d+) (\S+) (\d+) typ host", re.IGNORECASE | re.MULTILINE
)
_PRIORITY = 2_122_260_223  # that of a first address of the device's own


def contact_in(description: str) -> Contact:
    """Of this device's own description. Its addresses come best first."""

    def field(start: str) -> str:
        return description.partition(f"\na={start}")[2].partition("\r")[0]

    found = sorted(_CANDIDATE.findall(description), key=lambda it: -int(it[0]))
    addresses = dict.fromkeys((host, int(port)) for _priority, host, port in found)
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


def candidates(contact: Contact) -> list[str]:
    return [
        f"candidate:{place} 1 udp {_PRIORITY - 256 * place} {host} {port:d} typ host"
        for place, (host, port) in enumerate(filter(is_local, contact.addresses))
    ]
