"""The one exception that users see. Standard library only."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager


class RacemeError(Exception):
    """Something that the user can fix. The message names the cause and what to do next."""

    def __init__(self, message: str, /, **values: object) -> None:
        super().__init__(message.format(**values) if values else message)


@contextmanager
def explained(message: str, *failures: type[Exception], **values: object) -> Iterator[None]:
    """Raise a library's failure as `message`, which may quote it as {error}."""
    try:
        yield
    except RacemeError:
        raise
    except failures as error:
        reason = getattr(error, "strerror", None) or error.__cause__ or error
        raise RacemeError(message, error=reason, **values) from error
