"""A hidden folder beside an output, where it is written before it takes the old one's place."""

import os
import secrets
import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

SHAPEFILE_PARTS = (".shp", ".dbf", ".shx", ".prj", ".cpg", ".qix", ".sbn", ".sbx")
_PREFIX = ".raceme-"
_ABANDONED_AFTER_S = 24 * 3600
_LOOK_TIMEOUT_S = 30  # another run locks a flag for an instant to look at it


@contextmanager
def stage_in(parent: Path) -> Iterator[Path]:
    """Yield an empty folder. `tempfile` would make its files private to their owner on Windows."""
    _clear_abandoned(parent)
    stage = parent / f"{_PREFIX}{secrets.token_hex(4)}"
    (stage / "new").mkdir(parents=True)
    try:
        with closing(_lock(stage / "alive")):
            yield stage / "new"
    finally:
        shutil.rmtree(stage, ignore_errors=True)


def take_turn(staged: Path) -> sqlite3.Connection:
    """Wait until no other run is writing in this folder. Closing the result ends the turn.

    A run raises its own flag and goes ahead if it sees no other; else it backs off at random.
    """
    own = staged.parent.with_name("turn")
    while True:
        turn, flags = _lock(own, _LOOK_TIMEOUT_S), own.parents[1].glob(f"{_PREFIX}*/turn")
        if not any(_is_locked(flag) for flag in flags if flag != own):
            return turn
        turn.close()
        time.sleep(secrets.randbelow(200) / 1000)


def move_into_place(staged: Path, path: Path, undo: ExitStack) -> None:
    """Move `staged`, and all that was written beside it. `undo` learns how to take that back."""
    parts = [part for part in staged.parent.rglob("*") if part.is_file()]
    moves: dict[Path, Path | None] = {}
    if path.suffix.lower() == ".shp":  # an old index or projection would describe the wrong shapes
        moves = {path.with_suffix(suffix): None for suffix in SHAPEFILE_PARTS}
    moves |= {path.parent / part.relative_to(staged.parent): part for part in parts}
    for number, (destination, part) in enumerate(moves.items()):
        destination.parent.mkdir(parents=True, exist_ok=True)
        if destination.is_file():
            old = staged.parent.with_name(f"old-{number}")
            undo.callback(_put_back, old, destination)
            try:
                os.link(destination, old)  # so that readers never find the file missing
            except OSError:
                destination.replace(old)
        elif not destination.exists():
            undo.callback(destination.unlink, missing_ok=True)
        if part:
            part.replace(destination)
        else:
            destination.unlink(missing_ok=True)


def _put_back(old: Path, destination: Path) -> None:
    if old.exists() and not (destination.exists() and old.samefile(destination)):
        old.replace(destination)


def _lock(path: Path, timeout_s: float = 0) -> sqlite3.Connection:
    """SQLite's lock works on every system, and ends with its process."""
    lock = sqlite3.connect(path, timeout_s, isolation_level=None)
    try:
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except sqlite3.Error:
        lock.close()
        raise
    return lock


def _is_locked(path: Path) -> bool:
    try:
        _lock(path).close()
    except sqlite3.OperationalError as error:
        return "locked" in str(error)  # else its folder has gone, or is not ours to open
    return False


def _clear_abandoned(parent: Path) -> None:
    """Remove what a killed run left. Its age covers network drives that do not share locks."""
    for stage in parent.glob(_PREFIX + "[a-z0-9_]" * 8):
        with suppress(OSError):
            touched = max(part.lstat().st_mtime for part in [stage, *stage.rglob("*")])
            if time.time() - touched > _ABANDONED_AFTER_S and not _is_locked(stage / "alive"):
                shutil.rmtree(stage)
