"""The trained networks. `build.py train` writes each as a JSON file in this folder."""

import base64
import json
import pkgutil


def stored(network: str) -> tuple[tuple[int, ...], bytes]:
    """The sizes of its layers, and its weights, a byte each."""
    document = json.loads(pkgutil.get_data(__name__, f"{network}.json") or b"")
    return tuple(document["sizes"]), base64.b64decode(document["weights"])
