"""The live monitor, as the panel drives it. Streams come from a server on loopback."""

import base64
import json
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import cv2
import numpy as np
import pandas as pd
import pytest

from raceme.catalog.video import SOURCE_VARIABLE

from .scenes import Walk, film, plot


@pytest.fixture
def stream(tmp_path):
    """An address that sends the walk's first part, drops, sends the rest, and then refuses."""
    frames = list(Walk(step_px=5).over(plot()))
    parts = [film(tmp_path / "a.ts", frames[:31]), None, film(tmp_path / "b.ts", frames[24:])]

    class Camera(BaseHTTPRequestHandler):
        def do_GET(self):
            if part := parts and parts.pop(0):
                self.send_response(200)
                self.end_headers()
                self.wfile.write(part.read_bytes())
            else:
                self.send_error(503)

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Camera) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://grower:hunter2@127.0.0.1:{server.server_port}/live?key=hunter2", parts
        server.shutdown()


def test_a_dropped_stream_is_reported_and_resumed(stream, tmp_path, plain):
    command = [sys.executable, "-m", "raceme", "--events", "monitor", "--interval", "0.2"]
    with subprocess.Popen(
        [*command, "--counts", tmp_path / "timed.csv"],
        cwd=Path(__file__).parents[2],
        env=os.environ | {SOURCE_VARIABLE: stream[0], "no_proxy": "127.0.0.1"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as child:
        events = []
        for line in child.stdout:
            events.append(json.loads(line))
            if events.count({"state": "reconnecting"}) == 2:
                child.stdin.close()
    assert child.returncode == 0

    def values(key):
        return [event[key] for event in events if key in event]

    assert values("state") == ["connecting", *["running", "reconnecting"] * 2]
    assert len(values("warning")) == 2
    assert "hunter2" not in str(events)
    total = events[-1]["results"]["total"]
    assert total == pytest.approx(plain, abs=3)
    last = values("frame")[-1]
    raw, annotated = (
        cv2.imdecode(np.frombuffer(base64.b64decode(last[key]), np.uint8), cv2.IMREAD_COLOR)
        for key in ("raw", "annotated")
    )
    assert raw.shape == annotated.shape == (384, 640, 3)
    assert (raw != annotated).any()
    timed = pd.read_csv(tmp_path / "timed.csv")
    assert list(timed) == ["clock", "time_s", "class", "count", "visible"]
    assert len(timed) == len(values("frame"))
    assert timed["time_s"].is_monotonic_increasing
    assert timed["count"].iloc[-1] == total


def test_a_stream_that_never_starts_is_an_error(stream, cli, monkeypatch):
    address, parts = stream
    parts.clear()
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    output = cli("monitor", address, fails=True).output
    assert "No picture from http://127.0.0.1" in output
    assert "hunter2" not in output


def test_a_file_is_searched_twice_a_second(walk, tmp_path, cli):
    cli("monitor", walk, "--counts", tmp_path / "timed.csv")
    assert pd.read_csv(tmp_path / "timed.csv")["time_s"].tolist() == [0, 0.5, 1]


def test_a_long_interval_misses_no_ground(walk, cli, plain):
    result = cli("monitor", walk, "--interval", 1, "--json")
    assert json.loads(result.stdout)["total"] == pytest.approx(plain, rel=0.1)


def test_a_camera_is_opened_by_number_and_released(cli, monkeypatch):
    calls = []

    class Unplugged:
        def __init__(self, number):
            calls.append((number, threading.current_thread()))

        def read(self):
            return False, None

        def release(self):
            calls.append("released")

    monkeypatch.setattr(cv2, "VideoCapture", Unplugged)
    assert "No picture from camera 2" in cli("monitor", "2", fails=True).output
    assert calls[:2] == [(2, threading.main_thread()), "released"]  # macOS asks for that thread
