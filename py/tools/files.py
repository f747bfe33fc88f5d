"""File helpers that keep the build reproducible, and safe to run twice at once."""

import hashlib
import io
import tempfile
import uuid
import zipfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from tools.project import WORK


def read_tree(folder: Path) -> dict[str, bytes]:
    """Every file under a folder, by its relative POSIX path, in sorted order."""
    paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    return {name: path.read_bytes() for name, path in sorted(paths.items()) if path.is_file()}


def write_atomically(path: Path, content: bytes) -> None:
    """Readers see the old file or the new one, never half of one."""
    partial = path.with_name(f".{uuid.uuid4().hex}{path.suffix}")
    partial.write_bytes(content)
    partial.replace(path)


def digest(*parts: bytes | str | Path) -> str:
    """A short name for some content. A path stands for the bytes of its file."""
    hashed = hashlib.sha256()
    for part in parts:
        content = part.read_bytes() if isinstance(part, Path) else part
        hashed.update(
            hashlib.sha256(content.encode() if isinstance(content, str) else content).digest()
        )
    return hashed.hexdigest()[:12]


def zipped(files: Mapping[str, bytes], *, compress: bool = True) -> bytes:
    """A zip that depends on the files alone: no date, owner or order of the machine gets in."""
    buffer = io.BytesIO()
    method = zipfile.ZIP_DEFLATED if compress else zipfile.ZIP_STORED
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3  # Unix, so that the mode below is read.
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, files[name], method)
    return buffer.getvalue()


@contextmanager
def scratch() -> Iterator[Path]:
    """An empty private folder, inside the checkout so that Node finds node_modules from it."""
    WORK.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=WORK, prefix="scratch-") as folder:
        yield Path(folder)


def cached(step: str, key: str, make: Callable[[Path], object]) -> Path:
    """The folder that `make` fills, made only once for each key."""
    folder = WORK / "cache" / f"{step}-{key}"
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with scratch() as private:
            fresh = private / step
            fresh.mkdir()
            make(fresh)
            try:
                fresh.rename(folder)
            except OSError:
                if not folder.exists():  # Otherwise another build made the same thing first.
                    raise
    return folder
