"""Progress as a fraction of the whole run, however deeply steps nest. Standard library only.

Report from the thread that called the algorithm.
"""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar

_listener: ContextVar[Callable[[float], None]] = ContextVar("progress", default=lambda _: None)


def report(fraction: float) -> None:
    """Say how much of the current step is done, from 0 to 1."""
    _listener.get()(min(fraction, 1.0))


@contextmanager
def listen(listener: Callable[[float], None]) -> Iterator[None]:
    """Call `listener` with each fraction reported inside the block. It may raise, to cancel."""
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


def step(start: float, end: float) -> AbstractContextManager[None]:
    """Map what the block reports onto the span from `start` to `end` of the enclosing step."""
    outer = _listener.get()
    return listen(lambda fraction: outer(start + fraction * (end - start)))
