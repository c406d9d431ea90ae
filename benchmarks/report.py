"""The report's size and the time to its first view, beside a bare WebGL page of the same points.

    python benchmarks/report.py [--rows 100000] [--embeddings 4] [--result saved.veridim]

The report is timed in a laptop's window, and in one so tall that it holds the pictures side by side as well.
"""

import argparse
import base64
import shutil
import statistics
import tempfile
from pathlib import Path

import numpy as np
from harness import clusters, print_table, projection, seconds
from playwright.sync_api import sync_playwright

import veridim

LAPTOP, TALL = 800, 2600

BARE = """<!doctype html><div class="panel"><canvas width="1200" height="300"></canvas></div><script>
const text = atob("%(points)s"), bytes = new Uint8Array(text.length), views = %(views)d;
for (let i = 0; i < bytes.length; i++) bytes[i] = text.charCodeAt(i);
const canvas = document.querySelector("canvas");
const gl = canvas.getContext("webgl2", {antialias: false, depth: false}), program = gl.createProgram();
for (const [type, source] of [
  [gl.VERTEX_SHADER, "attribute vec2 p; void main() { gl_Position = vec4(p, 0, 1); gl_PointSize = 2.; }"],
  [gl.FRAGMENT_SHADER, "void main() { gl_FragColor = vec4(0, 0, 0, 1); }"],
]) {
  const shader = gl.createShader(type);
  gl.shaderSource(shader, source); gl.compileShader(shader); gl.attachShader(program, shader);
}
gl.linkProgram(program); gl.useProgram(program);
gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer()); gl.bufferData(gl.ARRAY_BUFFER, bytes, gl.STATIC_DRAW);
gl.enableVertexAttribArray(0); gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
const count = bytes.length / 8 / views;
for (let view = 0; view < views; view++) {
  gl.viewport(view * 1200 / views, 0, 1200 / views, 300); gl.drawArrays(gl.POINTS, view * count, count);
}
gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
canvas.dataset.drawn = "";
</script>"""

# Milliseconds from navigation to the end of the frame in which every picture in the window has been drawn.
STOPWATCH = """window.firstView = new Promise((done) => {
  const inWindow = (canvas) => canvas.clientWidth && canvas.getBoundingClientRect().top < innerHeight;
  new MutationObserver(() => {
    const pictures = [...document.querySelectorAll(".answer canvas, .panel canvas")].filter(inWindow);
    if (pictures.length && pictures.every((canvas) => "drawn" in canvas.dataset))
      requestAnimationFrame(() => done(performance.now()));
  }).observe(document, {subtree: true, attributeFilter: ["data-drawn"]});
})"""


def bare_page(result):
    views = [points[:, :2] - points[:, :2].mean(axis=0) for points in result.embeddings.values()]
    points = np.concatenate([view / np.abs(view).max() for view in views]).astype("<f4")
    return BARE % {"points": base64.b64encode(points.tobytes()).decode(), "views": len(views)}


def first_view(browser, path, height):
    page = browser.new_page(viewport={"width": 1360, "height": height})
    page.add_init_script(STOPWATCH)
    page.goto(path.as_uri())
    elapsed = page.evaluate("window.firstView") / 1000
    page.close()
    return elapsed


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=100_000)
    parser.add_argument("--embeddings", type=int, default=4)
    parser.add_argument("--result", help="a saved result to use instead of generated data")
    options = parser.parse_args()
    if options.result:
        result = veridim.load(options.result)
    else:
        data = clusters(options.rows, 20)
        made = {f"projection {seed}": projection(data, seed=seed) for seed in range(options.embeddings)}
        result = veridim.evaluate(data, made)

    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        pages = {"bare WebGL": Path(folder, "bare.html"), "report": Path(folder, "report.html")}
        pages["bare WebGL"].write_text(bare_page(result))
        writing = seconds(lambda: result.to_html(pages["report"]), repeats=1, warm=False)
        flags = ["--disable-background-networking", "--disable-component-update"]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        windows = {
            "bare WebGL": (pages["bare WebGL"], TALL),
            "report, first screen": (pages["report"], LAPTOP),
            "report, all pictures": (pages["report"], TALL),
        }
        rounds = [[first_view(browser, *window) for window in windows.values()] for _ in range(6)]
        times = [statistics.median(column) for column in zip(*rounds[1:], strict=True)]
        rows = [
            [name, f"{path.stat().st_size / 1e6:.1f} MB", f"{time:.2f} s", f"{time / times[0]:.1f}×"]
            for (name, (path, _)), time in zip(windows.items(), times, strict=True)
        ]
    print(
        f"{len(result.columns):,} points × {len(result.embeddings)} embeddings, written in {writing:.1f} s\n"
    )
    print_table(["Page", "Size", "First view", "Against bare"], rows)


if __name__ == "__main__":
    main()
