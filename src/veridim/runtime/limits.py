"""Limits on memory below the machine's own: a container's or a Slurm job's cgroup, and `ulimit`."""

import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

MEMBERSHIP = Path("/proc/self/cgroup")
GROUPS = Path("/sys/fs/cgroup")


class _Files(NamedTuple):
    """Where one version of cgroups keeps its figures."""

    folder: str
    limit: str
    usage: str
    file_cache: tuple[str, str]


_V1 = _Files(
    "memory", "memory.limit_in_bytes", "memory.usage_in_bytes", ("total_active_file", "total_inactive_file")
)
_V2 = _Files("", "memory.max", "memory.current", ("active_file", "inactive_file"))


def room_under_limits() -> list[int]:
    """The bytes that each limit on this process still allows."""
    return [*_room_in_cgroups(), *_room_under_ulimits()] if sys.platform == "linux" else []


def _room_in_cgroups() -> Iterator[int]:
    try:
        lines = MEMBERSHIP.read_text().splitlines()
    except OSError:
        return
    for line in lines:
        _, controllers, path = line.split(":", 2)
        if controllers and "memory" not in controllers.split(","):
            continue
        files, group = _V1 if controllers else _V2, Path(path.lstrip("/"))
        # Slurm limits the job, above the task's own group. A container may see its group only as the root.
        for level in (group, *group.parents):
            with suppress(OSError, ValueError):  # No such group, or a limit of "max".
                yield _room_in(GROUPS / files.folder / level, files)


def _room_in(group: Path, files: _Files) -> int:
    limit, usage = (int((group / name).read_text()) for name in (files.limit, files.usage))
    counts = dict(line.split() for line in (group / "memory.stat").read_text().splitlines())
    # Cached files count as used, but the kernel drops them before it refuses anything.
    return limit - usage + sum(int(counts.get(name, 0)) for name in files.file_cache)


def _room_under_ulimits() -> Iterator[int]:
    import psutil

    process = psutil.Process()
    used = process.memory_info()
    for resource, size in ((psutil.RLIMIT_AS, used.vms), (psutil.RLIMIT_DATA, used.data)):
        if (limit := process.rlimit(resource)[0]) != psutil.RLIM_INFINITY:
            yield limit - size
