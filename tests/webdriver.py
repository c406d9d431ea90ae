"""Debian's Firefox and WebKit, driven by WebDriver, since Playwright needs builds of its own."""

import asyncio
import base64
import json
import os
import socket
import subprocess
from contextlib import asynccontextmanager, contextmanager, suppress

import aiohttp

from tests.browser import required

PATIENCE_SECONDS = 120
ESCAPE = "\ue00c"
WIDTH, HEIGHT = 1100, 800
FIREFOX_PREFERENCES = {
    # Without a graphics card, WebGL runs in Mesa's software, which Firefox would otherwise refuse.
    "webgl.force-enabled": True,
    "browser.download.folderList": 2,
    "browser.download.alwaysOpenPanel": False,
    # The tests open only files, so nothing needs the network, and processes kept in reserve only cost time.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.ipc.processPrelaunch.enabled": False,
}
# With no display, Firefox finds Mesa only through EGL.
FIREFOX_ENVIRONMENT = {"MOZ_WEBGL_FORCE_EGL": "1", "EGL_PLATFORM": "surfaceless"}


class Tab:
    """What is the same in both. Each has its own `open`, `_run`, `_perform`, `download` and `print`."""

    async def evaluate(self, expression):
        """The value of a JavaScript expression, a few frames from now."""
        script = f"""(async () => {{
          for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
          return JSON.stringify((await ({expression})) ?? null);
        }})()"""
        return json.loads(await self._run(script))

    async def drag(self, selector, corners):
        """Drag through `corners`, given as shares of an element's box. One corner is a click."""
        element = f"document.querySelector({json.dumps(selector)})"
        await self.evaluate(f"{element}.scrollIntoView({{block: 'center'}})")
        box = await self.evaluate(f"{element}.getBoundingClientRect()")
        pixels = [(box["x"] + x * box["width"], box["y"] + y * box["height"]) for x, y in corners]
        first, *rest = ({"type": "pointerMove", "x": round(x), "y": round(y)} for x, y in pixels)
        steps = [first, {"type": "pointerDown", "button": 0}, *rest, {"type": "pointerUp", "button": 0}]
        await self._perform({"type": "pointer", "id": "mouse", "actions": steps})

    async def click(self, selector):
        await self.drag(selector, [(0.5, 0.5)])

    async def press(self, key):
        strokes = [{"type": kind, "value": key} for kind in ("keyDown", "keyUp")]
        await self._perform({"type": "key", "id": "keyboard", "actions": strokes})


class Firefox(Tab):
    def __init__(self, connection, downloads):
        self._connection = connection
        self._downloads = downloads
        self._tab = None

    async def _ask(self, method, **params):
        await self._connection.send_json({"id": 0, "method": method, "params": params})
        reply = await self._connection.receive_json()
        assert reply["type"] == "success", reply
        return reply["result"]

    async def open(self, address):
        await self._ask("session.new", capabilities={})
        self._tab = (await self._ask("browsingContext.getTree"))["contexts"][0]["context"]
        viewport = {"width": WIDTH, "height": HEIGHT}
        await self._ask("browsingContext.setViewport", context=self._tab, viewport=viewport)
        await self._ask("browsingContext.navigate", context=self._tab, url=address, wait="complete")

    async def _run(self, script):
        target = {"context": self._tab}
        outcome = await self._ask("script.evaluate", expression=script, target=target, awaitPromise=True)
        assert outcome["type"] == "success", outcome["exceptionDetails"]["text"]
        return outcome["result"]["value"]

    async def _perform(self, source):
        await self._ask("input.performActions", context=self._tab, actions=[source])

    async def download(self, selector, name):
        await self.click(selector)
        return (await written(self._downloads / name)).read_bytes()

    async def print(self):
        """A PDF."""
        printed = await self._ask(
            "browsingContext.print", context=self._tab, page={"width": 21, "height": 29.7}
        )
        return base64.b64decode(printed["data"])


class WebKit(Tab):
    """Downloading and printing are followed only as far as the page's own part in them."""

    def __init__(self, client, session):
        self._client = client
        self._session = session

    async def _ask(self, command, **params):
        async with self._client.post(f"{self._session}/{command}", json=params) as response:
            reply = (await response.json())["value"]
            assert response.ok, reply
            return reply

    async def open(self, address):
        await self._ask("timeouts", script=1000 * PATIENCE_SECONDS)
        await self._ask("url", url=address)

    async def _run(self, script):
        return await self._ask("execute/sync", script=f"return {script}", args=[])

    async def _perform(self, source):
        await self._ask("actions", actions=[source])

    async def download(self, selector, name):
        await self.evaluate("""void (window.offered = new Promise((offer) => {
          let file;
          URL.createObjectURL = (blob) => void (file = blob);
          HTMLAnchorElement.prototype.click = function () {
            const reader = new FileReader();
            reader.onload = () => offer([this.download, reader.result]);
            reader.readAsDataURL(file);
          };
        }))""")
        await self.click(selector)
        offered_name, contents = await self.evaluate("offered")
        assert offered_name == name
        return base64.b64decode(contents.split(",")[1])

    async def print(self):
        await self.evaluate("['beforeprint', 'afterprint'].map((type) => dispatchEvent(new Event(type)))")


async def written(path):
    """Wait for Firefox to finish a file. It makes an empty one first, and then renames a full one onto it."""
    while not (path.exists() and path.stat().st_size):
        await asyncio.sleep(0.05)
    return path


@contextmanager
def running(command, environment, **options):
    with subprocess.Popen(command, env=os.environ | environment, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@asynccontextmanager
async def firefox(folder):
    """With a new profile in `folder`, which also gets the downloads."""
    executable = required("firefox-esr", "firefox")
    profile = folder / "profile"
    profile.mkdir()
    preferences = {**FIREFOX_PREFERENCES, "browser.download.dir": str(folder)}
    lines = (f"user_pref({json.dumps(key)}, {json.dumps(value)});" for key, value in preferences.items())
    (profile / "user.js").write_text("\n".join(lines))
    command = [executable, "--headless", "--profile", profile, "--remote-debugging-port", "0", "about:blank"]
    with running(command, FIREFOX_ENVIRONMENT):
        async with asyncio.timeout(PATIENCE_SECONDS), aiohttp.ClientSession() as client:
            server = json.loads((await written(profile / "WebDriverBiDiServer.json")).read_text())
            async with client.ws_connect(
                f"ws://127.0.0.1:{server['ws_port']}/session", max_msg_size=0
            ) as link:
                yield Firefox(link, folder)


@asynccontextmanager
async def webkit(folder):
    """On a display of its own, since it has no headless mode."""
    executable, xvfb = required("WebKitWebDriver"), required("Xvfb")
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    screen = [xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", f"{WIDTH}x{HEIGHT}x24"]
    with running(screen, {}, stdout=subprocess.PIPE, text=True) as display:
        environment = {"DISPLAY": f":{display.stdout.readline().strip()}", "HOME": str(folder)}
        with running([executable, f"--port={port}"], environment):
            async with asyncio.timeout(PATIENCE_SECONDS), aiohttp.ClientSession() as client:
                session = await webkit_session(client, f"http://127.0.0.1:{port}/session")
                try:
                    yield WebKit(client, session)
                finally:
                    await client.delete(session)


async def webkit_session(client, address):
    while True:
        # The driver does not say when it has begun to listen.
        with suppress(aiohttp.ClientConnectorError):
            async with client.post(address, json={"capabilities": {}}) as response:
                reply = (await response.json())["value"]
                assert response.ok, reply
                return f"{address}/{reply['sessionId']}"
        await asyncio.sleep(0.05)
