import platform
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import torch

from dafne_geo.demo.drawing import draw_scene
from dafne_geo.errors import DafneError
from dafne_geo.runtimes import compiled, devices
from dafne_geo.runtimes.canvas import Canvas, Crop
from dafne_geo.runtimes.devices import has_kernels, load_runtime
from dafne_geo.runtimes.pytorch import TorchRuntime, decode_batch
from dafne_geo.zoo.folder import INT8_GRAPH, open_model
from dafne_geo.zoo.weights import load_network, write_model

MODEL = open_model()


def surest(runtime, rgb, count=60):
    boxes = runtime.candidates(rgb, MODEL.card.inference, 0.2).boxes
    assert len(boxes) > count
    return boxes, boxes[np.argsort(-boxes.scores)[:count]]


def assert_same(runtime, other, rgb, pixels):
    everything, (_, best) = surest(runtime, rgb)[0], surest(other, rgb)
    apart = np.linalg.norm(
        best.corners_px[:, None, :, None] - everything.corners_px[None, :, None], axis=-1
    )
    assert apart.min(axis=3).max(axis=2).min(axis=1).max() < pixels


def test_openvino_and_pytorch_agree_to_a_tenth_of_a_pixel():
    pytorch = TorchRuntime(load_network(MODEL), "cpu", half=False)
    assert_same(load_runtime(MODEL, "cpu", "float32"), pytorch, draw_scene(), 0.1)


@pytest.mark.skipif(not torch.cuda.is_available(), reason="there is no GPU")
def test_cuda_at_half_precision_agrees_with_the_cpu():
    assert_same(
        load_runtime(MODEL, "cpu", "float32"), load_runtime(MODEL, "cuda:0"), draw_scene(), 1
    )


def test_a_compiled_model_is_kept_and_a_damaged_or_unwritable_cache_costs_only_time(
    tmp_path, monkeypatch
):
    def logits():
        return load_runtime(MODEL, "cpu", "int8").run(draw_scene()[352:480], -2)[0].logits.tolist()

    monkeypatch.setattr(compiled, "user_cache_path", lambda *_: tmp_path)
    wanted = logits()
    (blob,) = tmp_path.rglob("*.blob")
    with monkeypatch.context() as patch:
        patch.delattr(compiled, "compile_graph")
        assert logits() == wanted != []
    blob.write_bytes(blob.read_bytes()[:-5000] + bytes(5000))
    assert logits() == wanted
    monkeypatch.setattr(compiled, "user_cache_path", lambda *_: blob)
    assert logits() == wanted


def test_batches_shrink_when_memory_runs_out_and_the_network_stays_on_one_thread():
    network, sizes, threads = load_network(MODEL), [], set()

    def limit(_, inputs):
        sizes.append(len(inputs[0]))
        threads.add(threading.current_thread())
        if len(sizes) == len(windows) + 1:
            time.sleep(0.5)  # Meanwhile the other windows arrive.
        if sizes[-1] > 2:
            raise torch.OutOfMemoryError

    network.register_forward_pre_hook(limit)
    runtime = TorchRuntime(network, "cpu", half=False, batch=8)
    windows = [draw_scene()[352:480, left : left + 128] for left in range(0, 640, 64)]
    wanted = [runtime.run(window, -2)[0].logits for window in windows]
    with ThreadPoolExecutor(10) as pool:
        for levels, logits in zip(pool.map(runtime.run, windows, [-2] * 10), wanted, strict=True):
            np.testing.assert_allclose(levels[0].logits, logits, atol=1e-3)
    assert max(sizes) > 2 >= runtime.batch
    assert len(threads) == 1


@pytest.mark.parametrize(
    ("capability", "built_for", "runs"),
    [
        ((8, 9), ["sm_75", "sm_86", "sm_90"], True),
        ((6, 1), ["sm_75", "sm_86", "compute_90"], False),
        ((12, 0), ["sm_86", "sm_90"], False),
        ((12, 0), ["sm_86", "compute_90"], True),
        ((12, 1), ["sm_120"], True),
        ((10, 3), ["sm_100a", "compute_90a"], False),
    ],
)
def test_kernels_run_as_cudas_rules_of_compatibility_say(capability, built_for, runs):
    assert has_kernels(capability, built_for) == runs


def test_auto_passes_over_gpus_without_kernels_and_says_why(monkeypatch):
    cards = [(6, 1), (8, 6)]
    monkeypatch.setattr(devices, "nvidia_gpu_count", lambda: len(cards))
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch.cuda, "device_count", lambda: len(cards))
    monkeypatch.setattr(torch.cuda, "get_device_capability", cards.__getitem__)
    monkeypatch.setattr(torch.cuda, "get_arch_list", lambda: ["sm_75", "sm_80"])
    assert (devices.resolve_device("auto"), devices.unused_gpu_advice()) == ("cuda:1", None)
    cards.pop()
    assert devices.resolve_device("auto") == "cpu"
    assert "no kernels" in devices.unused_gpu_advice()
    with pytest.raises(DafneError, match="no kernels"):
        devices.resolve_device("cuda")


def test_a_batch_of_raw_outputs_decodes_to_the_objects_of_each_image():
    images = np.stack([draw_scene()[352:480, :256], np.full((128, 256, 3), 90, np.uint8)])
    network = load_network(MODEL).eval()
    cars, nothing = decode_batch(network(torch.from_numpy(images)), MODEL.card, 0.3)
    candidates = TorchRuntime(network, "cpu", False).candidates(
        images[0], MODEL.card.inference, 0.3
    )
    assert 0 < len(cars) < len(candidates.boxes) and len(nothing) == 0
    assert cars.scores[0] == pytest.approx(candidates.boxes.scores.max(), abs=1e-4)


def test_the_task_and_the_gpu_runtime_import_without_gis_libraries():
    code = (
        "import sys; sys.modules.update(dict.fromkeys(['rasterio', 'pyproj', 'shapely', 'geopandas']));"
        "import dafne_geo.training.task, dafne_geo.runtimes.pytorch, dafne_geo.zoo.weights"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_a_signal_is_handled_after_models_were_freed_in_the_order_of_loading():
    code = """
import gc, signal
from dafne_geo.runtimes.devices import load_runtime
from dafne_geo.zoo.folder import open_model

runtimes = [load_runtime(open_model(), "cpu") for _ in range(2)]
while runtimes:
    del runtimes[0]
    gc.collect()
signal.signal(signal.SIGINT, lambda *_: print("handled"))
signal.raise_signal(signal.SIGINT)
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "handled\n"


def test_pytorch_enlarges_crops_as_the_cpu_does():
    crops = [
        Crop((0, 10.3, 43.6, 39.4), slice(0, 64), slice(32, 128)),
        Crop((80, 64, 128, 96), slice(64, 128), slice(0, 96)),
    ]
    canvas = Canvas(draw_scene()[384:480, :128], (128, 128), crops, (120, 110, 100))
    runtime = TorchRuntime(load_network(MODEL), "cpu", half=False)
    drawn = runtime.draw(canvas).permute(1, 2, 0).numpy()
    assert np.abs(drawn - canvas.draw().astype(int)).max() <= 1
    on_device, given = runtime.run_canvas(canvas, -9)[0], runtime.run(drawn, -9)[0]
    assert on_device.logits.tolist() == given.logits.tolist() != []


def test_boxes_at_passing_locations_only_equal_those_of_the_whole_map_also_at_its_edges(tmp_path):
    rgb, pytorch = draw_scene()[384:448, :96], TorchRuntime(load_network(MODEL), "cpu", half=False)
    # Written anew, since the bundled files round their weights to float16 separately.
    openvino = load_runtime(
        write_model(load_network(MODEL), MODEL.card, tmp_path), "cpu", "float32"
    )
    for ours, wanted in zip(openvino.run(rgb, -99), pytorch.run(rgb, -99), strict=True):
        np.testing.assert_allclose(ours.corners, wanted.corners, atol=0.001)
    assert [len(level.corners) for level in openvino.run(rgb, 99)] == [0] * 3


@pytest.mark.skipif(platform.machine().lower() not in ("x86_64", "amd64"), reason="INT8 is for x86")
def test_in_int8_the_sparse_box_tower_stays_in_bytes_and_equals_the_dense_one():
    image = np.ascontiguousarray(draw_scene()[384:448, :96].transpose(2, 0, 1)[None])
    # Only towers of one layer are made sparse.
    sparse, dense = (
        compiled.compile_graph(
            MODEL.folder / INT8_GRAPH,
            MODEL.card.dafne.model_copy(update={"tower_depth": depth}),
            {"INFERENCE_PRECISION_HINT": "f32"},
        )
        for depth in (1, 2)
    )
    ours, wanted = (graph([image, np.array(-99, np.float32)]) for graph in (sparse, dense))
    for level in MODEL.card.dafne.levels:
        name = f"passed_p{level}_corners"
        np.testing.assert_allclose(ours[name], wanted[name], atol=0.01)

    def float_convolutions(graph):
        layers = [node.get_rt_info() for node in graph.get_runtime_model().get_ops()]
        kinds = [(i["layerType"].astype(str), i["runtimePrecision"].astype(str)) for i in layers]
        return kinds.count(("Convolution", "f32"))

    assert float_convolutions(sparse) == float_convolutions(dense)


def test_bfloat16_is_not_used_where_the_processor_is_held_to_avx2(monkeypatch):
    monkeypatch.setenv("ONEDNN_MAX_CPU_ISA", "avx2")
    with pytest.raises(DafneError, match="does not compute in bfloat16"):
        load_runtime(MODEL, "cpu", "bfloat16")
