"""Debian's Firefox, driven by WebDriver BiDi. Playwright sends commands that this release lacks."""

import asyncio
import base64
import json
import os
import subprocess
from contextlib import asynccontextmanager

import aiohttp

PATIENCE_SECONDS = 120
ESCAPE = "\ue00c"
PREFERENCES = {
    # Without a graphics card, WebGL runs in Mesa's software, which Firefox would otherwise refuse.
    "webgl.force-enabled": True,
    "browser.download.folderList": 2,
    "browser.download.alwaysOpenPanel": False,
    # The tests open only files, so nothing needs the network, and processes kept in reserve only cost time.
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.ipc.processPrelaunch.enabled": False,
}
# With no display, Firefox finds Mesa only through EGL.
ENVIRONMENT = {"MOZ_WEBGL_FORCE_EGL": "1", "EGL_PLATFORM": "surfaceless"}


class Firefox:
    """One tab. `errors` holds what its scripts have thrown or logged as errors."""

    def __init__(self, socket):
        self._socket = socket
        self._tab = None
        self.errors = []

    async def _ask(self, method, **params):
        await self._socket.send_json({"id": 0, "method": method, "params": params})
        while (reply := await self._socket.receive_json())["type"] == "event":
            if reply["params"]["level"] == "error":
                self.errors.append(reply["params"]["text"])
        assert reply["type"] == "success", reply
        return reply["result"]

    async def open(self, address, width=1100, height=800):
        await self._ask("session.new", capabilities={})
        await self._ask("session.subscribe", events=["log.entryAdded"])
        self._tab = (await self._ask("browsingContext.getTree"))["contexts"][0]["context"]
        viewport = {"width": width, "height": height}
        await self._ask("browsingContext.setViewport", context=self._tab, viewport=viewport)
        await self._ask("browsingContext.navigate", context=self._tab, url=address, wait="complete")

    async def evaluate(self, expression):
        """The value of a JavaScript expression, a few frames from now."""
        script = f"""(async () => {{
          for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
          return JSON.stringify(({expression}) ?? null);
        }})()"""
        target = {"context": self._tab}
        outcome = await self._ask("script.evaluate", expression=script, target=target, awaitPromise=True)
        assert outcome["type"] == "success", outcome["exceptionDetails"]["text"]
        return json.loads(outcome["result"]["value"])

    async def drag(self, selector, corners):
        """Drag through `corners`, given as shares of an element's box. One corner is a click."""
        element = f"document.querySelector({json.dumps(selector)})"
        await self.evaluate(f"{element}.scrollIntoView({{block: 'center'}})")
        box = await self.evaluate(f"{element}.getBoundingClientRect()")
        first, *rest = (
            {"type": "pointerMove", "x": box["x"] + x * box["width"], "y": box["y"] + y * box["height"]}
            for x, y in corners
        )
        steps = [first, {"type": "pointerDown", "button": 0}, *rest, {"type": "pointerUp", "button": 0}]
        mouse = {"type": "pointer", "id": "mouse", "actions": steps}
        await self._ask("input.performActions", context=self._tab, actions=[mouse])

    async def click(self, selector):
        await self.drag(selector, [(0.5, 0.5)])

    async def press(self, key):
        strokes = [{"type": kind, "value": key} for kind in ("keyDown", "keyUp")]
        keyboard = {"type": "key", "id": "keyboard", "actions": strokes}
        await self._ask("input.performActions", context=self._tab, actions=[keyboard])

    async def pdf(self):
        a4 = {"width": 21, "height": 29.7}
        return base64.b64decode(
            (await self._ask("browsingContext.print", context=self._tab, page=a4))["data"]
        )


async def written(path):
    """Wait for Firefox to finish a file. It makes an empty one first, and then renames a full one onto it."""
    while not (path.exists() and path.stat().st_size):
        await asyncio.sleep(0.05)
    return path


@asynccontextmanager
async def running_firefox(executable, folder):
    """With a new profile in `folder`, which also gets the downloads."""
    profile = folder / "profile"
    profile.mkdir()
    preferences = {**PREFERENCES, "browser.download.dir": str(folder)}
    lines = (f"user_pref({json.dumps(key)}, {json.dumps(value)});" for key, value in preferences.items())
    (profile / "user.js").write_text("\n".join(lines))
    command = [executable, "--headless", "--profile", profile, "--remote-debugging-port", "0", "about:blank"]
    with subprocess.Popen(command, env=os.environ | ENVIRONMENT) as process:
        try:
            async with asyncio.timeout(PATIENCE_SECONDS), aiohttp.ClientSession() as client:
                server = json.loads((await written(profile / "WebDriverBiDiServer.json")).read_text())
                address = f"ws://127.0.0.1:{server['ws_port']}/session"
                async with client.ws_connect(address, max_msg_size=0) as socket:
                    yield Firefox(socket)
        finally:
            process.terminate()
