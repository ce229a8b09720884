"""Compiling a model for OpenVINO, with the score threshold built in, and caching the result."""

import contextlib
import hashlib
import io
from pathlib import Path
from typing import Any

import numpy as np
import openvino
from openvino import opset13 as ops
from openvino.preprocess import PrePostProcessor
from platformdirs import user_cache_path

from dafne_geo.architecture import Architecture
from dafne_geo.errors import DafneError
from dafne_geo.files import replacing
from dafne_geo.openvino_core import CORE
from dafne_geo.runtimes.dafne import HEADS
from dafne_geo.runtimes.sparse import passing_locations
from dafne_geo.version import __version__

_MAX_CACHED = 16


def compile_graph(path: Path, architecture: Architecture, settings: dict[str, Any]) -> Any:
    """Compile a network that takes bytes (1, 3, H, W) and a minimum logit.

    For each level N it returns the row-major indices of the K locations that pass as
    `passed_pN_cells` (K,), and each head's values there as `passed_pN_logits` and so on,
    (channels, K).
    """
    graph = CORE.read_model(path)
    graph.reshape([1, -1, -1, 3])
    steps = PrePostProcessor(graph)
    steps.input().tensor().set_layout(openvino.Layout("NCHW"))
    steps.input().model().set_layout(openvino.Layout("NHWC"))
    graph = steps.build()
    heads = {
        name: output.get_node().input_value(0) for output in graph.outputs for name in output.names
    }
    min_logit = ops.parameter([], np.float32)
    outputs: dict[str, Any] = {}
    is_sparse = architecture.family == "lite" and architecture.tower_depth == 1
    for level in architecture.levels:
        own = {kind: heads[name] for kind in HEADS if (name := f"p{level}_{kind}") in heads}
        passed = passing_locations(own, min_logit, is_sparse)
        outputs |= {f"p{level}_{name}": values for name, values in passed.items()}
    thresholded = openvino.Model(list(outputs.values()), [*graph.get_parameters(), min_logit])
    for output, name in zip(thresholded.outputs, outputs, strict=True):
        output.set_names({f"passed_{name}"})
    thresholded.validate_nodes_and_infer_types()
    return CORE.compile_model(thresholded, "CPU", settings)


def compile_cached(path: Path, architecture: Architecture, settings: dict[str, Any]) -> Any:
    """`compile_graph` with a cache on disk, for a quantised graph, which is slow to compile.

    OpenVINO's own cache grows without limit, and writes in place while other workers may read.
    """
    processor = [
        CORE.get_property("CPU", n) for n in ("FULL_DEVICE_NAME", "OPTIMIZATION_CAPABILITIES")
    ]
    key = hashlib.sha256(
        repr(
            (__version__, HEADS, openvino.get_version(), processor, architecture, settings)
        ).encode()
    )
    for part in (path, path.with_suffix(".bin")):
        key.update(part.read_bytes())
    cached = user_cache_path("dafne-geo", False) / "compiled" / f"{key.hexdigest()}.blob"
    with contextlib.suppress(OSError, RuntimeError):
        content = cached.read_bytes()
        if hashlib.sha256(content[32:]).digest() == content[:32]:
            return CORE.import_model(io.BytesIO(content[32:]), "CPU", settings)
    compiled = compile_graph(path, architecture, settings)
    # If the cache cannot be written, the next run compiles again.
    with contextlib.suppress(OSError, DafneError), replacing(cached) as ready:
        compiled.export_model(blob := io.BytesIO())
        ready.write_bytes(hashlib.sha256(blob.getvalue()).digest() + blob.getvalue())
        newest_first = sorted(cached.parent.glob("*.blob"), key=lambda p: -p.stat().st_mtime)
        for old in newest_first[_MAX_CACHED - 1 :]:
            old.unlink()
    return compiled
