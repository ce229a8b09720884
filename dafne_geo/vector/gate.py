"""The one place that decides what a command may write or replace."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from dafne_geo.errors import DafneError, UsageError
from dafne_geo.files import staged, writing
from dafne_geo.targets import Target
from dafne_geo.vector.output import Output
from dafne_geo.vector.protected import ProtectedFiles, file_id
from dafne_geo.vector.verdicts import has_verdicts


class Gate:
    """Checks all of a command's outputs on construction, and each again when it is written.

    An output may never be an input, an input's side file, a reviewed layer or another output.
    Anything else that exists is replaced only with `overwrite`, or if this job wrote it.

    Args:
        inputs: What the command reads: paths, `FILE|layername=NAME`, URLs and GDAL's dataset
            names. A folder stands for every file in it. Data in memory and None are skipped.
        outputs: What the command will write or delete. None is skipped.
        overwrite: Allow replacing existing files.
        is_own: Tells whether this same job, with the same inputs, wrote the target as it is now.

    Raises:
        DafneError: If an output may not be written. Nothing has been created by then.
    """

    def __init__(
        self,
        inputs: Iterable[object],
        outputs: Iterable[Target | None],
        overwrite: bool = False,
        is_own: Callable[[Target], bool] = lambda _: False,
    ) -> None:
        self._overwrite, self._is_own = overwrite, is_own
        inputs = list(inputs)
        self._inputs = ProtectedFiles(inputs)
        targets = [target for target in outputs if target is not None]
        self._listed = {target.path for target in targets}
        _refuse_collisions(targets)
        for target in targets:
            if isinstance(target, Output):
                target.refuse_inputs(inputs)
            self.check(target)

    def check(self, target: Target) -> None:
        """Raise a `DafneError` unless `target` may be written now."""
        if target.path not in self._listed:
            raise ValueError(f"{target.path} was not among the gate's outputs")
        layer = target.layer if isinstance(target, Output) and target.kind == "gpkg" else None
        with writing(target.path):
            self._inputs.refuse(target, layer)
            replaced = target.replaced()
            _refuse_unwritable(target.path)
        for path in replaced:
            if has_verdicts(path, layer):
                raise DafneError(
                    f"{path} holds review verdicts, which are never replaced. "
                    f"Give another output{' or --layer' if layer else ''}.",
                    "output_protected",
                )
        if replaced and not (self._overwrite or self._is_own(target)):
            raise DafneError(
                f"{replaced[0]} exists. Choose another output, or replace it with --overwrite.",
                "output_exists",
            )

    @contextmanager
    def writing(
        self, target: Target, before_publishing: Callable[[str], None] | None = None
    ) -> Iterator[Path]:
        """Yield a temporary path to write to, which takes the place of `target` on success.

        Args:
            target: One of the gate's outputs.
            before_publishing: Called with the `stamp` that the target is about to have, so that a
                job can recognise its own output even if it is killed right afterwards.
        """
        self.check(target)
        with staged(target.path) as ready:
            yield ready
            self.check(target)
            if before_publishing:
                before_publishing(target.stamp(ready))
            target.publish(ready)


def _refuse_collisions(targets: list[Target]) -> None:
    """Refuse two outputs that share a file, and an output inside what another one replaces."""
    # Names that differ only in letter case are one file on Windows, macOS and network shares.
    claims = [
        (target, path, Path(os.path.realpath(path).casefold()))
        for target in targets
        for path in target.paths()
    ]
    owners: dict[object, Target] = {}
    for target, path, real in claims:
        for key in filter(None, (real, file_id(path))):
            if owners.setdefault(key, target) is not target:
                raise UsageError(f"Two outputs would be written to {path}. Give each its own name.")
    for target, path, real in claims:
        for entry in (real, *real.parents[:-1]):
            owner = owners.get(entry.parent, target)
            if owner is not target and owner.covers(entry.name):
                raise UsageError(
                    f"{path} lies inside {owner.path}, which is another output. Put it elsewhere."
                )


def _refuse_unwritable(path: Path) -> None:
    """Find a wrong folder now, and not after hours of work."""
    folder = next((parent for parent in path.parents if parent.exists()), None)
    if folder and not (folder.is_dir() and os.access(folder, os.W_OK)):
        cause = "is read-only" if folder.is_dir() else "is a file, not a folder"
        raise DafneError(
            f"{path} cannot be written: {folder} {cause}. Choose another output.", "cannot_write"
        )
