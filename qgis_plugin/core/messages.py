"""The engine's errors and warnings in the plugin's words, chosen by their codes.

The engine's own messages give advice in terms of command-line options. Where that advice would not
help in QGIS, the plugin has its own text, and keeps the engine's as the detail.
"""

from __future__ import annotations

from .i18n import tr
from .watcher import Failure

_ERRORS = {
    "too_coarse": tr(
        "The imagery is too coarse for this model. Use finer imagery, or type 'native' as the "
        "pixel size to try anyway."
    ),
    "too_large": tr("That is too much at once. Choose a smaller area, or a coarser pixel size."),
    "area_misses": tr("The area lies outside the imagery. Move the map, or choose another area."),
    "not_georeferenced": tr(
        "This needs imagery with a place on the map. Georeference it, or set its CRS in the "
        "layer's properties."
    ),
    "wrong_crs": tr(
        "A layer's CRS does not fit its coordinates. Set the right one in its properties."
    ),
    "bad_bands": tr(
        "The bands cannot be used. Show the layer in three colour bands or one grey band."
    ),
    "not_aligned": tr(
        "The two images cannot be aligned: too little in them looks alike. Check that they show the "
        "same place. If they show only water, untick 'Align the images'."
    ),
    "missing_extra": tr(
        "The engine was set up without this part. On the Setup tab, choose 'Detect and train'."
    ),
    "output_exists": tr("The output exists already. Choose another name."),
    "no_device": tr("The graphics card cannot be used. Choose the processor as the device."),
    "out_of_memory": tr(
        "There is too little memory. Close other programs, or choose another device."
    ),
}


def failure_of(code: str, message: str) -> Failure:
    """An error that the engine reported."""
    return Failure(_ERRORS[code], code, message) if code in _ERRORS else Failure(message, code)


def device_name(device: str) -> str:
    """The engine's description of a device, such as `cuda:0 (...)`, without its details."""
    return tr("the graphics card") if device.startswith("cuda") else tr("the processor")


def objects(count: int) -> str:
    """A number of objects, in words."""
    return tr("1 object") if count == 1 else tr("{count:,} objects").format(count=count)
