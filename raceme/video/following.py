"""One pass through a video file: frames are searched side by side, and tracked in order."""

import logging
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor

from .. import progress
from ..errors import RacemeError
from ..i18n import tr
from .counter import TrackCounter, View
from .frame_detector import SMALLEST_PX, FrameDetector
from .frames import DecodedFrame, VideoFile
from .sizing import SizeFollower, find_size
from .tracks import Sightings

log = logging.getLogger(__name__)

_AHEAD = 12  # frames; fixed, so that the number of cores cannot change a result
_OPENING_FRAMES, _OPENING_SAMPLES, _WHOLE_SAMPLES = 140, 6, 16
_MIN_STEP_S, _MAX_STRIDE = 1 / 45, 4
_SHAKY_SHARE, _HOPELESS_SHARE = 0.03, 0.4


def follow(
    video: VideoFile,
    detector: FrameDetector,
    object_px: float | None,
    workers: int,
    sightings: Sightings | None = None,
) -> TrackCounter:
    """Track the flowers of a whole video."""
    size = SizeFollower(object_px or _size_px(video, detector, workers), detector.confidence)
    counter = detector.counter()
    pending: deque[tuple[int, Future[View]]] = deque()

    def track_oldest() -> None:
        number, future = pending.popleft()
        view = future.result()
        tracked = counter.add(view)
        if sightings:
            sightings.add(number, tracked)
        if not object_px:
            size.watch(view.found, view.time_s)
        progress.report(number / video.frame_count)

    with ThreadPoolExecutor(min(workers, _AHEAD)) as pool:
        for frame in _thinned(video.frames(workers)):
            pending.append((frame.number, pool.submit(detector.search, frame, size.object_px)))
            if len(pending) > _AHEAD:
                track_oldest()
        while pending:
            track_oldest()
    _judge_motion(video, counter.lost_frames / max(counter.frames, 1))
    return counter


def _judge_motion(video: VideoFile, lost_share: float) -> None:
    message = tr(
        "{name}: in {share:.0%} of the frames with flowers, the camera's motion is unclear, and "
        "flowers may be counted twice. Film slowly and without cuts, and keep the view clear."
    ).format(name=video.path.name, share=lost_share)
    if lost_share > _HOPELESS_SHARE:
        raise RacemeError(message)
    if lost_share > _SHAKY_SHARE:
        log.warning(message)


def _size_px(video: VideoFile, detector: FrameDetector, workers: int) -> float:
    # The opening decides, so that filming on or walking back cannot change what was counted.
    size = find_size(detector, list(video.samples(_OPENING_SAMPLES, _OPENING_FRAMES, workers)))
    if not size.sure:
        size = find_size(detector, list(video.samples(_WHOLE_SAMPLES, video.frame_count, workers)))
    if not size.sure:
        message = tr(
            "{name}: no flowers are clear enough to measure, so they are taken to be "
            "{size:.0f} pixels wide. If the video has flowers, set their size."
        )
    elif size.object_px < SMALLEST_PX:
        message = tr("{name}: flowers are only {size:.0f} pixels wide, so many will be missed.")
    else:
        message = tr("{name}: flowers are about {size:.0f} pixels wide.")
        log.info(message.format(name=video.path.name, size=size.object_px))
        return size.object_px
    log.warning(message.format(name=video.path.name, size=size.object_px))
    return size.object_px


def _thinned(frames: Iterable[DecodedFrame]) -> Iterator[DecodedFrame]:
    """Bring 60 and 120 frames a second down to 30. More would show the same again."""
    last = None
    for frame in frames:
        if (
            last is None
            or frame.time_s - last.time_s >= _MIN_STEP_S
            or frame.number - last.number >= _MAX_STRIDE
        ):
            yield (last := frame)
