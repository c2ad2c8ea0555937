"""Frames as they happen: from a camera, a network stream, or a file played at its own speed."""

import re
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import av
import av.error
import certifi
import cv2

from ..errors import RacemeError
from ..files.source import Source
from ..i18n import tr
from .frames import ANY_TAGS, DecodedFrame, VideoFile, next_frame, video_stream

_TIMEOUTS_S = (10.0, 5.0)  # to connect, and of silence before a stream counts as dropped
_END_SLACK_S = 1.0
_STREAM_OPTIONS = {
    "protocol_whitelist": "http,https,rtsp,rtsps,rtmp,rtmps,rtp,srtp,srt,tcp,tls,udp,crypto",
    "rtsp_flags": "prefer_tcp",
    "analyzeduration": "1000000",
    "tls_verify": "1",
    "ca_file": certifi.where(),
}


class DroppedError(RacemeError):
    """The source has stopped, and may come back."""


class LiveSource:
    """Each call of `frames` connects anew, and times its frames from 0."""

    def __init__(self, source: str) -> None:
        self._source = source
        self.path: Path | None = None
        if self._source.isdecimal():
            self.name = tr("camera {number}").format(number=self._source)
        elif "://" in self._source:
            # Only the host is ever shown: the rest of an address may hold a password or a key.
            self.name = re.sub(r"(?s)://(?:.*@)?([^/?#]*).*", r"://\1", self._source, count=1)
        else:
            self.path = Source.existing(self._source).path
            self.name = self.path.name

    def frames(self) -> Iterator[DecodedFrame]:
        if self.path:
            return _played(VideoFile(self.path))
        if self._source.isdecimal():
            # OpenCV opens a camera by number on every platform; FFmpeg needs its name on Windows.
            return self._filmed(cv2.VideoCapture(int(self._source)))
        return self._streamed()

    def _filmed(self, camera: cv2.VideoCapture) -> Iterator[DecodedFrame]:
        started_s, number = time.monotonic(), 0
        try:
            while (taken := camera.read())[0]:
                number += 1
                picture = av.VideoFrame.from_ndarray(taken[1], "bgr24")  # type: ignore[arg-type]
                yield DecodedFrame(number, time.monotonic() - started_s, picture)
        finally:
            camera.release()
        raise self._dropped(tr("it is unplugged, in use or not allowed"))

    def _streamed(self) -> Iterator[DecodedFrame]:
        frame = None
        try:
            with av.open(
                self._source,
                options=_STREAM_OPTIONS,
                timeout=_TIMEOUTS_S,
                **ANY_TAGS,
            ) as container:
                stream = video_stream(container, self.name)
                length_s = (container.duration or 0) / av.time_base
                for packet in container.demux(stream):
                    with suppress(av.error.InvalidDataError):  # lost packets are part of streaming
                        for picture in stream.decode(packet):
                            yield (frame := next_frame(frame, picture, stream))
        except av.error.FFmpegError as error:
            raise self._dropped(str(error.strerror)) from None  # its text has the whole address
        if not (frame and length_s and frame.time_s > length_s - _END_SLACK_S):
            raise self._dropped(tr("the stream ended"))

    def _dropped(self, reason: str) -> DroppedError:
        message = tr("No picture from {name}: {reason}.")
        return DroppedError(message, name=self.name, reason=reason)


def _played(video: VideoFile) -> Iterator[DecodedFrame]:
    started_s = time.monotonic()
    for frame in video.frames():
        time.sleep(max(0, started_s + frame.time_s - time.monotonic()))
        yield frame
