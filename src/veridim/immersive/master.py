"""The master of a CAVE: it owns the state, numbers the frames and sends them to the pages."""

import asyncio
import json
import secrets
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import dataclass, field
from time import monotonic

from aiohttp import WSCloseCode, WSMsgType, web
from pydantic import ValidationError

from veridim.immersive.messages import MESSAGES, AskStatus, Drawn
from veridim.immersive.pacing import Progress, in_step
from veridim.immersive.room import Room
from veridim.immersive.server import Server
from veridim.immersive.stage import Stage
from veridim.immersive.tracker import Receiver, TrackerPort
from veridim.report.packing import Json
from veridim.report.page import build_page

_TICK = 0.01
_LONGEST_MESSAGE = 1024
_MOST_PAGES = 256


@dataclass(eq=False)
class _Page(Progress):
    window: str | None = None
    """None for an operator's page, which is never waited for."""
    blank: bool = False
    outbox: asyncio.Queue[str] = field(default_factory=lambda: asyncio.Queue(1))


class Master:
    def __init__(self, room: Room, payload: Json, port: TrackerPort) -> None:
        self._stage = Stage(room, payload)
        self._payload = payload
        self.receiver = Receiver(port, lambda packet: self._stage.track(packet, monotonic()))
        self._pages: list[_Page] = []
        # A page left over from an earlier master may hold another result. It reloads when this id changes.
        self._run = secrets.token_hex(8)
        self._number = 0
        self._state: Json = {}

    def attach(self, server: Server) -> None:
        room = self._stage.room
        config = {"room": room.model_dump(), "windows": room.windows, "run": self._run}
        server.add_page(build_page(self._payload, "operator", config), "/")
        server.add_page(
            build_page(self._payload, "wall", config), *(f"/wall/{name}" for name in room.windows)
        )
        server.app.router.add_get("/wall{rest:.*}", self._list_walls)
        server.app.router.add_get("/socket", self._converse)
        server.app.cleanup_ctx.append(self._running)

    async def _list_walls(self, _: web.Request) -> web.Response:
        paths = "\n".join(f"/wall/{name}" for name in self._stage.room.windows)
        raise web.HTTPNotFound(text=f"The room has no such wall. Put one of these in the address:\n{paths}")

    async def _running(self, _: web.Application) -> AsyncIterator[None]:
        loop = asyncio.get_running_loop()
        transport, _protocol = await loop.create_datagram_endpoint(
            lambda: self.receiver, sock=self.receiver.socket
        )
        ticking = loop.create_task(self._tick())
        yield
        ticking.cancel()
        transport.close()

    async def _tick(self) -> None:
        while True:
            self._step()
            await asyncio.sleep(_TICK)

    def _walls_in_step(self, now: float) -> list[Progress]:
        return in_step([page for page in self._pages if page.window], now)

    def _step(self) -> None:
        """Number a new frame if the state has changed and the walls are ready; send idle pages the latest."""
        now = monotonic()
        state = self._stage.advance(now)
        if state != self._state and not any(wall.busy for wall in self._walls_in_step(now)):
            self._state, self._number = state, self._number + 1
        for page in self._pages:
            if not page.busy and page.sent != self._number and page.outbox.empty():
                page.begin(self._number, now)
                frame = {"type": "frame", "run": self._run, "number": self._number, **self._state}
                page.outbox.put_nowait(json.dumps(frame))

    def _status(self) -> Json:
        now = monotonic()
        keeping_up = self._walls_in_step(now)
        walls = [
            {
                "window": page.window,
                "frame": page.drawn,
                "blank": page.blank,
                "inStep": page in keeping_up or (not page.busy and page.drawn == self._number),
            }
            for page in self._pages
            if page.window
        ]
        tracker = {"tracking": self._stage.is_tracking(now), **self.receiver.counts}
        return {"type": "status", "frame": self._number, "walls": walls, "tracker": tracker}

    async def _converse(self, request: web.Request) -> web.WebSocketResponse:
        page = _Page(window=request.query.get("window"))
        if page.window is not None and page.window not in self._stage.room.windows:
            raise web.HTTPNotFound(text="The room has no such wall.")
        if len(self._pages) >= _MOST_PAGES:
            raise web.HTTPServiceUnavailable(text=f"{_MOST_PAGES} pages are connected already.")
        socket = web.WebSocketResponse(heartbeat=20, max_msg_size=_LONGEST_MESSAGE, compress=False)
        await socket.prepare(request)
        self._pages.append(page)
        # Each page has its own writer, so that a full connection blocks nothing else.
        writing = asyncio.create_task(_write(page.outbox, socket))
        try:
            with suppress(ConnectionError):
                await self._read(page, socket)
        except ValidationError:
            await socket.close(code=WSCloseCode.POLICY_VIOLATION, message=b"not a valid message")
        finally:
            self._pages.remove(page)
            writing.cancel()
        return socket

    async def _read(self, page: _Page, socket: web.WebSocketResponse) -> None:
        async for received in socket:
            if received.type is WSMsgType.ERROR:
                return
            match MESSAGES.validate_json(received.data):
                case Drawn() as drawn:
                    page.finish(drawn.frame, monotonic())
                    page.blank = drawn.blank
                    if drawn.frame == self._number:
                        self._stage.selected = drawn.selected
                    self._step()
                case AskStatus():
                    await socket.send_json(self._status())
                case command:
                    self._stage.obey(command, monotonic())


async def _write(outbox: asyncio.Queue[str], socket: web.WebSocketResponse) -> None:
    with suppress(ConnectionError):
        while True:
            await socket.send_str(await outbox.get())
