"""The commands of one set-up, with their output in its log. No QGIS needed."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Protocol

from ...raceme.errors import RacemeError
from ...raceme.i18n import tr
from .child import Child


class Feedback(Protocol):
    """What set-up uses of a QgsProcessingFeedback."""

    def pushInfo(self, text: str) -> None: ...
    def pushConsoleInfo(self, text: str) -> None: ...
    def setProgress(self, percent: float) -> None: ...
    def isCanceled(self) -> bool: ...


class Steps:
    def __init__(self, variables: Mapping[str, str], feedback: Feedback) -> None:
        self._variables = variables
        self._feedback = feedback
        self._step = ""

    def announce(self, step: str, percent: int) -> None:
        self._step = step
        self._feedback.pushInfo(step)
        self._feedback.setProgress(percent)

    def run(self, *command: object, **variables: str) -> Child:
        child = Child(command, {**self._variables, **variables}, grace_s=0)
        for _, line in child.follow(self._feedback.isCanceled):
            self._feedback.pushConsoleInfo(str(line))
        self.stop_if_cancelled()
        return child

    def require(self, *command: object, **variables: str) -> Child:
        child = self.run(*command, **variables)
        if child.status:
            ending = tr("{program} ended with status {status}.")
            ending = ending.format(program=command[0], status=child.status)
            raise self.failure("\n".join([*child.last_lines, ending]))
        return child

    def stop_if_cancelled(self) -> None:
        if self._feedback.isCanceled():
            raise RacemeError(tr("Set-up was cancelled. Run it again to finish."))

    def failure(self, cause: str) -> RacemeError:
        message = tr('Set-up failed at "{step}":\n{cause}')
        return RacemeError(message, step=self._step, cause=cause)
