"""Tiny ONNX graphs with the inputs, outputs and metadata of Ultralytics' exports.

Each cell of 32 pixels reports a box of 24 x 8 pixels at its center, turned by 0.5 radians. The
cell's mean red is the score of class 0, and its mean blue that of class 1, less its mean green.
"""

import torch
from torch.nn import functional


class Cells(torch.nn.Module):
    def __init__(self, top):
        super().__init__()
        self.top = top

    def forward(self, images):
        red, green, blue = functional.avg_pool2d(images, 32).flatten(2)[0]
        y, x = (torch.cartesian_prod(torch.arange(8), torch.arange(8)).T + 0.5) * 32
        box, angle = [x, y, x * 0 + 24, x * 0 + 8], x * 0 + 0.5
        scores = torch.stack([red - green, blue - green]).clamp(min=0)
        if not self.top:
            return torch.stack([*box, *scores, angle])[None]
        best, classes = scores.max(dim=0)
        rows = torch.stack([*box, best, classes.float(), angle], dim=1)
        chosen = best.topk(self.top).indices[None, :, None]
        parts = rows[None, :, :4], rows[None, :, 4:]
        return torch.cat([p.gather(1, chosen.expand(-1, -1, p.shape[2])) for p in parts], dim=2)


def write_graph(path, top=0, **metadata):
    """With `top`, the graph gives only that many boxes, as an end-to-end model does."""
    program = torch.onnx.export(Cells(top).eval(), (torch.zeros(1, 3, 256, 256),), verbose=False)
    program.model.metadata_props.update(
        {
            "task": "obb",
            "names": """{0: 'red hut', 1: "pilot's boat"}""",
            "imgsz": "[256, 256]",
            "license": "AGPL-3.0 License",
            "args": "{'nms': False}",
            "end2end": str(bool(top)),
        }
        | metadata
    )
    program.save(path)
    return path
