"""What earlier releases wrote. These files never change."""

from pathlib import Path


def released(name):
    return (Path(__file__).parent / "fixtures" / name).read_text(encoding="utf-8")
