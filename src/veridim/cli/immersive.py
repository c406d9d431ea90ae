"""`veridim serve` and `veridim cave`: a saved result in a headset, or on the walls of a room."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from veridim.cli.options import SavedResult, Space, option, split, with_shared_options
from veridim.errors import import_extra

if TYPE_CHECKING:
    from veridim.immersive import Listening

_TRACKER = "Tracker"


def _network(*names: str, help: str, metavar: str | None = None) -> Any:
    return option(*names, help=help, panel="Network", metavar=metavar)


@dataclass(frozen=True)
class Network:
    """The options of both `serve` and `cave`."""

    host: Annotated[
        str,
        _network(
            help="Where to listen. 0.0.0.0 lets other machines in, over HTTPS and with the printed token.",
            metavar="ADDRESS",
        ),
    ] = "127.0.0.1"
    port: Annotated[int, _network(help="Default: 8750. 0 takes any free port.", metavar="N")] = 8750
    names: Annotated[
        list[str] | None,
        _network(
            "--name", help="Another name that browsers use for this machine. Repeatable.", metavar="HOST"
        ),
    ] = None
    https: Annotated[
        bool | None,
        _network("--https/--no-https", help="Default: HTTPS unless only this machine can connect."),
    ] = None
    certificate: Annotated[
        Path | None, _network(help="A PEM certificate, in place of a self-signed one.", metavar="FILE")
    ] = None
    key: Annotated[Path | None, _network(help="The certificate's private key.", metavar="FILE")] = None

    def listening(self) -> "Listening":
        import_extra("veridim.immersive", extra="immersive")
        from veridim.immersive import Listening

        return Listening(
            self.host, self.port, tuple(self.names or ()), self.https, self.certificate, self.key
        )


@with_shared_options
def serve(network: Network, saved: SavedResult, space: Space = None) -> None:
    """Serve a saved result's report, from which a headset can enter VR."""
    listening = network.listening()
    from veridim import immersive, load

    immersive.serve(load(saved), listening, space=split(space))


@with_shared_options
def cave(
    network: Network,
    saved: SavedResult,
    room: Annotated[
        str, option(help="A room file, or four-walls (default) or one-wall.", metavar="FILE")
    ] = "four-walls",
    tracker_host: Annotated[
        str, option(help="Where to listen for DTrack's UDP packets.", panel=_TRACKER, metavar="ADDRESS")
    ] = "127.0.0.1",
    tracker_port: Annotated[
        int, option(help="Default: 5000. 0 takes any free port.", panel=_TRACKER, metavar="N")
    ] = 5000,
    tracker_source: Annotated[
        str | None, option(help="Heed packets from this address only.", panel=_TRACKER, metavar="ADDRESS")
    ] = None,
) -> None:
    """Show a saved result on the walls of a CAVE, or try that on a laptop."""
    listening = network.listening()
    from veridim import immersive, load

    tracker = immersive.TrackerPort(tracker_host, tracker_port, tracker_source)
    immersive.cave(load(saved), room, listening, tracker)
