"""`serve` and `cave`: start a server, say where it is, and run until interrupted."""

from collections.abc import Sequence
from contextlib import suppress
from os import PathLike
from time import sleep

from veridim.errors import InputError
from veridim.immersive.access import Listening
from veridim.immersive.master import Master
from veridim.immersive.room import Room, read_room
from veridim.immersive.server import Server
from veridim.immersive.tracker import TrackerPort
from veridim.report.document import report_page
from veridim.report.payload import build_payload
from veridim.result import Result


def serve(result: Result, listening: Listening | None = None, *, space: Sequence[str] | None = None) -> None:
    """Serve the report, from which a headset can enter VR, until interrupted.

    Args:
        result: What to show.
        listening: Where to listen. The default is this machine alone, on port 8750.
        space: Two of the result's columns to show as a map.
    """
    server = Server(listening or Listening())
    with server.socket:
        server.add_page(report_page(result, space), "/")
        _run(server, result, {"Report": server.url()})


def cave(
    result: Result,
    room: Room | str | PathLike[str] = "four-walls",
    listening: Listening | None = None,
    tracker: TrackerPort | None = None,
) -> None:
    """Be the master of a CAVE until interrupted.

    The master numbers the frames, and sends the next when every wall has drawn the last. A wall that takes
    0.1 s longer than the quickest is not waited for until it draws one in time. Each frame holds the whole
    state, so a wall that was cut off rejoins at once. After the master restarts, walls follow it and stay in
    full screen; if its token, certificate or room has changed, they say what to open.

    Other records than `6d` and `6df2`, and malformed packets, are skipped. When the tracker loses a body or
    falls silent, the head stays put and the wand disappears; silence also stops flying.

    Args:
        result: What to show.
        room: What `read_room` takes, or returns.
        listening: Where to listen. The default is this machine alone, on port 8750.
        tracker: Where to listen for the tracker. The default is this machine alone, on UDP port 5000.
    """
    room = room if isinstance(room, Room) else read_room(room)
    if not result.embeddings:
        raise InputError("The result holds no embedding to show.")
    server = Server(listening or Listening())
    with server.socket:
        master = Master(room, build_payload(result), tracker or TrackerPort())
        master.attach(server)
        host, port = master.receiver.socket.getsockname()[:2]
        walls = {f"Wall {name}": server.url(f"/wall/{name}") for name in room.windows}
        _run(server, result, {"Operator": server.url(), **walls, "Tracker": f"UDP port {port} of {host}"})


def _run(server: Server, result: Result, places: dict[str, str]) -> None:
    width = max(map(len, places))
    lines = [f"{name:{width}}  {place}" for name, place in places.items()]
    if server.access.token:
        lines.append("Anyone who has one of these addresses can see the result.")
        lines.append(f"In them, this machine may be any of: {', '.join(server.access.names)}.")
    if server.fingerprint:
        lines.append(
            "The certificate is self-signed, so each browser will ask once. Its SHA-256 fingerprint:"
        )
        lines.append(f"  {server.fingerprint}")
    if all(coordinates.shape[1] < 3 for coordinates in result.embeddings.values()):
        lines.append("No embedding here has three dimensions. `veridim compare --dims 3` makes such ones.")
    with suppress(KeyboardInterrupt), server.running():
        print(*lines, "Press Ctrl+C to stop.", sep="\n", flush=True)
        while True:
            sleep(3600)
