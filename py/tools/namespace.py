"""A network that reaches nothing else: the only place where tests and benchmarks start WebRTC.

`python -m tools.namespace COMMAND...` runs a command in a new one. It needs Linux, `unshare`, `ip`
and leave to make user namespaces.
"""

import json
import os
import shutil
import subprocess
import sys
from functools import cache

from tools.project import BuildError

# One of each family, as a phone has on most Wi-Fi.
IPV4, IPV6 = ADDRESSES = "192.168.88.2", "fd88:1234:5678:9abc:1234:5678:9abc:2"
_NEAR, _FAR = "huit-near", "huit-far"
# Browsers pass over the loopback, and offer the addresses that have a default route.
_SET_UP = f"""set -e
ip link set lo up
ip link add name {_NEAR} type veth peer name {_FAR}
ip link set {_FAR} up
ip link set {_NEAR} up
ip address add {IPV4}/24 dev {_NEAR}
ip route add default dev {_NEAR}
if [ "$(cat /proc/sys/net/ipv6/conf/{_NEAR}/disable_ipv6 2>&1)" = 0 ]; then
    ip address add {IPV6}/64 dev {_NEAR} nodad
    ip -6 route add default dev {_NEAR}
fi
exec "$@"
"""


def enclosed(*command: str) -> list[str]:
    """The command line that runs this one in a namespace of its own."""
    return ["unshare", "--map-root-user", "--net", "sh", "-c", _SET_UP, "sh", *command]


@cache
def obstacle() -> str | None:
    """Why this machine cannot make one, if it cannot."""
    for program, package in (("unshare", "util-linux"), ("ip", "iproute2")):
        if not shutil.which(program):
            return f"no network namespace can be made without `{program}` (Linux's {package})"
    trial = subprocess.run(enclosed("true"), capture_output=True, text=True, check=False)
    return f"no network namespace can be made: {trial.stderr.strip()}" if trial.returncode else None


@cache
def is_inside() -> bool:
    """Asked of the kernel, so that no variable or option can make it true by mistake."""
    if sys.platform != "linux" or not shutil.which("ip"):
        return False
    listing = subprocess.check_output(["ip", "-json", "link", "show", "up"])
    return {link["ifname"] for link in json.loads(listing) if link} == {"lo", _NEAR, _FAR}


def require_inside() -> None:
    if not is_inside():
        raise BuildError("WebRTC starts only in a namespace: use `python -m tools.namespace`.")


if __name__ == "__main__":
    if reason := obstacle():
        sys.exit(reason)
    os.execvp("unshare", enclosed(*sys.argv[1:]))
