"""The same denoiser under onnxruntime-web on one thread: what compiled vector code can do."""

import importlib.util
import json
import logging
import shutil
import subprocess
import tempfile
import warnings
from pathlib import Path

from playwright.sync_api import Playwright

from bench.browser import new_profile
from bench.model import in_python
from bench.server import Server
from bench.table import Row, header
from textcond.models.model import SHIPPED

PACKAGE = "onnxruntime-web@1.31.1"
INSTALL_SECONDS = 120
FILES = ("ort.wasm.min.mjs", "ort-wasm-simd-threaded.mjs", "ort-wasm-simd-threaded.wasm")
PASSES = """async ({ runtime, model, passes }) => {
  const ort = await import(runtime);
  ort.env.wasm.numThreads = 1;
  window.session ??= await ort.InferenceSession.create(model);
  const filled = (type, dims, value) =>
    new ort.Tensor(type, Array(dims.reduce((a, b) => a * b)).fill(value), dims);
  const feeds = {
    noisy: filled("float32", [2, 8, 16, 16], 0.5),
    t: filled("float32", [2], 0.5),
    text: filled("float32", [2, 9, 64], 0.5),
    real: filled("bool", [2, 9], 1),
  };
  const times = [];
  for (let pass = 0; pass <= passes; pass++) {
    const start = performance.now();
    await session.run(feeds);
    times.push(performance.now() - start);
  }
  return times.slice(1);
}"""


def measure(playwright: Playwright, server: Server, runs: int) -> list[object]:
    if not importlib.util.find_spec("onnxscript"):
        return ["\nonnxruntime-web: left out. `test --full` installs what its export needs."]
    with tempfile.TemporaryDirectory() as scratch, new_profile(playwright) as context:
        npm = [shutil.which("npm") or "npm", "install", "--silent", "--prefix", scratch, PACKAGE]
        subprocess.run(npm, check=True, timeout=INSTALL_SECONDS)
        folder = Path(scratch, "node_modules", "onnxruntime-web", "dist")
        _export(folder / "denoiser.onnx")
        server.add(folder, [folder / name for name in (*FILES, "denoiser.onnx")])
        request = {"runtime": "/ort.wasm.min.mjs", "model": "/denoiser.onnx", "passes": 5}

        page = context.new_page()
        run = in_python(page, server)
        theirs, ours = [], []
        for _ in range(runs):
            theirs += page.evaluate(PASSES, request)
            ours += json.loads(run("time_passes(5)"))
    return [
        header("onnxruntime-web", "textcond", "Ratio", "Goal"),
        Row("A denoiser pass, both branches", "ms", theirs, ours),
    ]


def _export(path: Path) -> None:
    import torch

    from textcond_train.weights import load

    networks, _ = load(SHIPPED)
    shapes = [(2, 8, 16, 16), (2,), (2, 9, 64)]
    example = (*map(torch.rand, shapes), torch.ones(2, 9, dtype=torch.bool))
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            networks.denoiser.eval(), example, path, external_data=False, verbose=False
        )
