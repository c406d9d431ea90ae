"""A payload and the viewer, wrapped into one page."""

import base64
import hashlib
import html
import json
from importlib.resources import files
from typing import Literal

from veridim.report.packing import Json

Mode = Literal["report", "wall", "operator"]


def bundle() -> str:
    """The built viewer: a script that defines `veridim`."""
    return files("veridim.report").joinpath("static/viewer.js").read_text(encoding="utf-8")


def script_safe(contents: Json) -> str:
    """JSON with no "<" in it, so that nothing in the data can end its element."""
    return json.dumps(contents, allow_nan=False, separators=(",", ":")).replace("<", "\\u003c")


def build_page(payload: Json, mode: Mode = "report", config: Json | None = None, fallback: str = "") -> str:
    """A self-contained page. A report may load nothing; the other modes may talk to their own server.

    `fallback` is markup for readers without JavaScript, such as a mail preview.
    """
    script = f"{bundle()}veridim.start();"
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    policy = (
        f"default-src 'none'; script-src 'sha256-{digest}'; style-src 'unsafe-inline'; img-src data:; "
        f"""connect-src '{"none" if mode == "report" else "self"}'; base-uri 'none'; form-action 'none'"""
    )
    data = script_safe({"mode": mode, "config": config, "payload": payload})
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>{html.escape(payload["title"])} · veridim</title>
</head>
<body style="margin:0">
<noscript>{fallback}</noscript>
<script type="application/json" id="veridim-data">{data}</script>
<script>{script}</script>
</body>
</html>
"""
