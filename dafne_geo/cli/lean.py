"""Sparing a command the imports that libraries make only in case they are needed."""

import sys
from importlib.abc import MetaPathFinder

# pyogrio and pyarrow try the first two, and OpenVINO its model converter. All do without them.
_UNUSED = ("pandas", "geopandas", "openvino.tools.ovc")


class _Absent(MetaPathFinder):
    def find_spec(self, fullname: str, *_: object, **__: object) -> None:
        if fullname in _UNUSED:
            raise ModuleNotFoundError(f"{fullname} is left out of this process", name=fullname)


def leave_out_unused_libraries() -> None:
    """Save a quarter of the start-up. The process can then read no vector layer."""
    sys.meta_path.insert(0, _Absent())
