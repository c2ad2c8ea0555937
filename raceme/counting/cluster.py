"""The same work on tiles, shared among the workers of a Dask cluster."""

import logging
from collections.abc import Sequence
from concurrent.futures import CancelledError

from .. import __version__, progress
from ..errors import RacemeError, explained
from ..i18n import tr
from .tiles import TileJob, TileProcessor, TileResult

log = logging.getLogger(__name__)

_JOBS_PER_TASK = 16
_CONNECT_TIMEOUT_S = 10
_WAIT_FOR_WORKERS_S = 1800  # a batch queue may be slow to start them


def process_on_cluster(
    processor: TileProcessor, jobs: Sequence[TileJob], address: str
) -> list[TileResult]:
    """Dask runs the tasks of a lost worker again elsewhere."""
    message = tr('A scheduler needs Dask. In Raceme\'s folder, run: pip install ".[cluster]"')
    with explained(message, ImportError):
        from distributed import Client, KilledWorker, as_completed

    # Tiles that start on nearby rows share the file's blocks.
    order = sorted(
        range(len(jobs)), key=lambda i: (jobs[i].frame.to_mosaic * jobs[i].tile.box[:2])[1]
    )
    batches = [
        order[start : start + _JOBS_PER_TASK] for start in range(0, len(order), _JOBS_PER_TASK)
    ]
    tile_results: dict[int, TileResult] = {}
    message = tr("The Dask cluster at {address} failed: {error}")
    failures = (OSError, ValueError, RuntimeError, ImportError, KilledWorker, CancelledError)
    with (
        explained(message, *failures, address=address),
        Client(address, timeout=_CONNECT_TIMEOUT_S, set_as_default=False) as client,
    ):
        log.info(tr("Waiting for a worker on {address}.").format(address=address))
        client.wait_for_workers(1, timeout=_WAIT_FOR_WORKERS_S)
        # A task, unlike scattered data, is recomputed when its worker dies.
        shared = client.submit(_welcome, processor, __version__, pure=False)
        tasks = {
            client.submit(
                TileProcessor.process, shared, [jobs[i] for i in batch], 1, pure=False
            ): batch
            for batch in batches
        }
        for task in as_completed(tasks, loop=client.loop):
            tile_results.update(zip(tasks[task], task.result(), strict=True))
            progress.report(len(tile_results) / len(jobs))
    return [tile_results[index] for index in range(len(jobs))]


def _welcome(processor: TileProcessor, version: str) -> TileProcessor:
    if version != __version__:
        message = tr("The workers run Raceme {theirs}, not {ours}. Install the same version.")
        raise RacemeError(message, theirs=__version__, ours=version)
    return processor
