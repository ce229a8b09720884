"""Rewriting a network's graph so that it gives only the locations that pass a threshold.

The class scores are needed everywhere, but the boxes only where a score passes, which is seldom. In
the lite model the box tower is a single 3 x 3 convolution, followed by layers that look at one
location. So that convolution is given only the neighbourhoods of the passing locations, side by
side. This saves an eighth of the network's work, and computes the same values.
"""

from typing import Any

import numpy as np
from openvino import opset13 as ops

# The number of locations is rounded up to a power of two, and at least this one, because the
# runtime prepares anew for each shape.
_MIN_LOCATIONS = 64


def passing_locations(heads: dict[str, Any], min_logit: Any, is_sparse: bool) -> dict[str, Any]:
    """The outputs of one pyramid level at the K locations where a class logit is over `min_logit`.

    Args:
        heads: The level's dense outputs (1, channels, H, W), by name.
        min_logit: A scalar input of the graph.
        is_sparse: Whether the box tower has the form described above. The graph is then changed.

    Returns:
        The row-major indices (K,) as `cells`, and each head's values (channels, K).
    """
    logits = _rows(heads["logits"])
    passing = ops.greater(ops.reduce_max(logits, [0]), min_logit)
    cells = ops.reshape(ops.non_zero(passing, "i32"), [-1], False)
    outputs = {"cells": cells, "logits": ops.gather(logits, cells, 1)}
    others = {name: head for name, head in heads.items() if name != "logits"}
    if not is_sparse:
        return outputs | {name: ops.gather(_rows(head), cells, 1) for name, head in others.items()}

    channels = {name: head.partial_shape[1].get_length() for name, head in others.items()}
    dense, count = _box_tower(heads["corners"]), ops.shape_of(cells, "i32")
    patches = _neighbourhoods(dense.input_value(0), _padded(cells, count))
    sparse = ops.convolution(patches, dense.input_value(1), [1, 3], [0, 0], [0, 0], [1, 1])
    dense.output(0).replace(sparse.output(0))
    for name, head in others.items():
        values = ops.reshape(head, [channels[name], -1], False)
        outputs[name] = ops.slice(values, _integers([0]), count, _integers([1]), _integers([1]))
    return outputs


def _rows(head: Any) -> Any:
    return ops.reshape(head, [head.partial_shape[1].get_length(), -1], False)


def _integers(values: Any) -> Any:
    return ops.constant(np.array(values, np.int32))


def _box_tower(corners: Any) -> Any:
    """The last 3 x 3 convolution before the corners."""
    node = corners.get_node()
    while node.get_type_name() != "Convolution" or node.input_value(1).shape[2] != 3:
        node = next(i for i in node.input_values() if i.partial_shape.is_dynamic).get_node()
    return node


def _padded(cells: Any, count: Any) -> Any:
    sizes = _integers(_MIN_LOCATIONS * 2 ** np.arange(20))
    exponent = ops.reduce_sum(ops.convert(ops.less(sizes, count), "i32"), [0], True)
    missing = ops.subtract(ops.gather(sizes, exponent, 0), count)
    return ops.concat([cells, ops.broadcast(_integers(0), missing)], 0)


def _neighbourhoods(features: Any, cells: Any) -> Any:
    """(1, C, 3, 3 K): the 3 x 3 features around each of the `cells`, with zeros beyond the edges."""
    channels = features.partial_shape[1].get_length()
    height, width = (ops.gather(ops.shape_of(features, "i32"), axis, 0) for axis in (2, 3))
    cells, steps = ops.reshape(cells, [1, -1, 1], False), np.arange(-1, 2)
    column = ops.floor_mod(cells, width)
    rows = ops.add(ops.divide(ops.subtract(cells, column), width), _integers(steps[:, None, None]))
    columns = ops.add(column, _integers(steps))
    is_inside = ops.logical_and(_is_within(rows, height), _is_within(columns, width))
    # An index past the end gives zeros. Multiplying by a mask would turn an INT8 graph's bytes to floats.
    indices = ops.select(
        is_inside, ops.add(ops.multiply(rows, width), columns), ops.multiply(height, width)
    )
    by_cell = ops.reshape(features, [1, channels, -1], False)
    patches = ops.gather(by_cell, ops.reshape(indices, [-1], False), 2)
    return ops.reshape(patches, [1, channels, 3, -1], False)


def _is_within(places: Any, size: Any) -> Any:
    return ops.logical_and(ops.greater_equal(places, _integers(0)), ops.less(places, size))
