"""The UDP port that the tracker sends to."""

import asyncio
import ipaddress
import socket
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from veridim.errors import InputError
from veridim.immersive.access import bound_socket
from veridim.immersive.dtrack import MalformedPacket, Packet, parse_packet


@dataclass(frozen=True)
class TrackerPort:
    """Where to listen for DTrack's packets.

    Args:
        host: The address to listen on.
        port: The UDP port; 0 takes any free one.
        source: The IP address of the one sender to heed, since packets cannot carry a token.
    """

    host: str = "127.0.0.1"
    port: int = 5000
    source: str | None = None


class Receiver(asyncio.DatagramProtocol):
    def __init__(self, port: TrackerPort, deliver: Callable[[Packet], None]) -> None:
        try:
            self._source = ipaddress.ip_address(port.source) if port.source else None
        except ValueError as error:
            raise InputError(f"The tracker's source must be an IP address, not {port.source!r}.") from error
        self.socket = bound_socket(port.host, port.port, socket.SOCK_DGRAM, option="--tracker-port")
        self.counts = {"packets": 0, "malformed": 0, "foreign": 0}
        self._deliver = deliver

    def datagram_received(self, data: bytes, sender: tuple[Any, ...]) -> None:
        if self._source and ipaddress.ip_address(sender[0].removeprefix("::ffff:")) != self._source:
            self.counts["foreign"] += 1
            return
        try:
            packet = parse_packet(data)
        except MalformedPacket:
            self.counts["malformed"] += 1
            return
        self.counts["packets"] += 1
        self._deliver(packet)
