"""The endless, seeded stream of augmented training patches."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import torch
from affine import Affine
from PIL import Image
from pydantic import Field, PositiveFloat
from torch import Tensor
from torch.utils.data import Dataset

from dafne_geo.architecture import Strict
from dafne_geo.datasets.appearance import own_look, vary_appearance
from dafne_geo.datasets.pasting import paste_decoys, paste_fixtures, paste_objects
from dafne_geo.datasets.paving import pave
from dafne_geo.datasets.sampler import Anchor, ObjectSampler, log_uniform
from dafne_geo.datasets.view import View
from dafne_geo.geometry.quads import side_lengths
from dafne_geo.network.dense import SIZE_LIMITS_PX, Targets
from dafne_geo.raster.pixels import Extent

_LEAST_PIECE_PX = 80
_COUNTED_PATCHES = 256


class Augmentation(Strict):
    """How patches vary. Flips and quarter turns are always on.

    Attributes:
        zoom: The least and the most enlargement.
        zoom_share: The share of pieces that are zoomed at all.
        zoom_choices: If given, one of these factors multiplies the zoom.
        short_side_px: If given, a zoom of 1 brings an image's short side to this.
        free_turn_share: The share of pieces turned by any angle.
        round_classes: Their boxes stay upright under such turns.
        mosaic: Fill a patch with pieces of several scenes, each just large enough for its object.
        longest_px: Longer objects are zoomed out, as detection's reduced passes will see them.
        appearance_share: The share of pieces with strong changes of colour, tone and sharpness.
        paste_share: The share of pieces that get objects of `paste_classes` from another scene.
        decoy_share: The share that get object-shaped cuttings of plain ground, as background.
        fixture_share: The share that get skylights and roof units, as background.
        paved_share: The share of patches that show objects of `paved_classes` on black asphalt.
    """

    zoom: tuple[PositiveFloat, PositiveFloat] = (0.6, 1.6)
    zoom_share: float = Field(0.8, ge=0, le=1)
    zoom_choices: tuple[PositiveFloat, ...] = ()
    short_side_px: int | None = Field(None, gt=0)
    free_turn_share: float = Field(0.4, ge=0, le=1)
    round_classes: tuple[str, ...] = ()
    mosaic: bool = True
    longest_px: int | None = Field(224, gt=0)
    appearance_share: float = Field(0.45, ge=0, le=1)
    paste_share: float = Field(0.0, ge=0, le=1)
    paste_classes: tuple[str, ...] = ()
    decoy_share: float = Field(0.0, ge=0, le=1)
    fixture_share: float = Field(0.0, ge=0, le=1)
    paved_share: float = Field(0.0, ge=0, le=1)
    paved_classes: tuple[str, ...] = ()


class PatchStream(Dataset[View]):
    """Patch number `n` depends on the sampler's seed and on `n` alone.

    So ranks and workers share the stream by number, and a continued run goes on where it was.
    """

    def __init__(self, sampler: ObjectSampler, augmentation: Augmentation) -> None:
        self.sampler, self.augmentation = sampler, augmentation
        self.dataset = dataset = sampler.dataset
        numbers = {name: number for number, name in enumerate(dataset.classes)}
        self._round = [numbers[n] for n in augmentation.round_classes if n in numbers]
        self._pasted = [numbers[n] for n in augmentation.paste_classes if n in numbers]
        self._paved = [numbers[n] for n in augmentation.paved_classes if n in numbers]
        partial = {n for image in dataset.images if image.large_only for n in image.labels.names}
        self._large_only = torch.tensor([name in partial for name in dataset.classes])
        self._class_weights = self._balancing_weights() if sampler.sampling.balance else None

    def _balancing_weights(self) -> Tensor:
        """Boats and cars come in crowds, and would drown out large ships and rare classes."""
        counts = np.full((len(SIZE_LIMITS_PX) + 1, len(self.dataset.classes)), 10.0)
        for patch in map(self.__getitem__, range(_COUNTED_PATCHES)):
            sizes = np.digitize(side_lengths(patch.corners_px)[0], SIZE_LIMITS_PX)
            np.add.at(counts, (sizes, patch.classes), 1)
        weights = counts**-self.sampler.sampling.balance
        return torch.from_numpy(weights / np.average(weights, weights=counts)).float()

    def __getitem__(self, index: int) -> View:
        random = np.random.default_rng([self.sampler.seed, index])
        side = self.sampler.size
        if self.augmentation.paved_share and random.random() < self.augmentation.paved_share:
            anchor = self.sampler.draw_among(random, self._paved)
            if anchor is not None:
                return self._car_park(random, anchor)
        image, known = Image.new("RGB", (side, side)), Image.new("L", (side, side))
        corners, classes = [], []
        free = [Extent(0, 0, side, side)]
        while free:
            room = free.pop()
            piece = self._piece(random, room)
            x, y = room.left + piece.image.width, room.top + piece.image.height
            rest = (Extent(x, room.top, room.right, y), room._replace(top=y))
            free += [extent for extent in rest if extent.width and extent.height]
            image.paste(piece.image, room[:2])
            known.paste(piece.known, room[:2])
            corners.append(piece.corners_px + room[:2])
            classes.append(piece.classes)
        return View(image, known, np.concatenate(corners), np.concatenate(classes))

    def collate(self, patches: Sequence[View]) -> tuple[Tensor, Targets]:
        """RGB bytes (N, H, W, 3) and their targets."""
        counts = torch.tensor([len(patch.classes) for patch in patches])
        return torch.from_numpy(np.stack([np.asarray(patch.image) for patch in patches])), Targets(
            torch.from_numpy(np.concatenate([patch.corners_px for patch in patches])).float(),
            torch.from_numpy(np.concatenate([patch.classes for patch in patches])),
            torch.repeat_interleave(counts),
            torch.from_numpy(np.stack([np.asarray(patch.known) for patch in patches])),
            self._large_only,
            self._class_weights,
        )

    def _piece(self, random: np.random.Generator, room: Extent) -> View:
        """A view that fills `room`, or its top left part."""
        settings = self.augmentation
        anchor = self.sampler.draw(random)
        zoom = self._zoom(random, anchor, room)
        size = np.array([room.width, room.height])
        if settings.mosaic:
            grid = self.dataset.grids[anchor.scene]
            wanted = anchor.length_px * zoom + random.uniform(96, 256, 2)
            wanted = np.minimum(wanted, max(grid.width, grid.height) * zoom).clip(_LEAST_PIECE_PX)
            size = np.where(size - wanted < _LEAST_PIECE_PX, size, wanted).astype(int)
        view = self._view(random, anchor, zoom, (int(size[0]), int(size[1])))
        if random.random() < settings.paste_share:
            donor = self.sampler.draw_of(random, self._pasted)
            if donor is not None:
                zoom = self._zoom(random, donor, Extent(0, 0, *view.image.size))
                view = paste_objects(
                    view, self._view(random, donor, zoom, view.image.size), self._pasted
                )
        if settings.decoy_share and random.random() < settings.decoy_share:
            ground, zoom = self.sampler.draw_anywhere(random), log_uniform(random, 0.4, 1.5)
            view = paste_decoys(view, self._view(random, ground, zoom, view.image.size), random)
        if settings.fixture_share and random.random() < settings.fixture_share:
            view = paste_fixtures(view, random)
        if anchor.is_mistake and settings.appearance_share and random.random() < 0.6:
            image = own_look(view.image, self.dataset.images[anchor.scene].source)
        else:
            image = vary_appearance(view.image, random, settings.appearance_share)
        return self._finished(view, image)

    def _car_park(self, random: np.random.Generator, anchor: Anchor) -> View:
        """A whole patch, since only its surroundings tell a car park from a marina."""
        size_px = (self.sampler.size, self.sampler.size)
        zoom = np.clip(log_uniform(random, 7, 48) / anchor.length_px, 0.45, 1.8)
        view = self._view(random, anchor, zoom, size_px)
        soil = self._view(random, self.sampler.draw_anywhere(random), 0.7, size_px)
        view = pave(view, soil, anchor.length_px * zoom, random)
        if random.random() < 4 * self.augmentation.fixture_share:  # A patch has about four pieces.
            view = paste_fixtures(view, random)
        share = self.augmentation.appearance_share / 2
        return self._finished(view, vary_appearance(view.image, random, share))

    def _finished(self, view: View, image: Image.Image) -> View:
        # Far longer objects are for a reduced pass. Here their parts are learned as nothing.
        fits = side_lengths(view.corners_px)[0] <= 1.5 * (self.augmentation.longest_px or math.inf)
        return replace(
            view, image=image, corners_px=view.corners_px[fits], classes=view.classes[fits]
        )

    def _zoom(self, random: np.random.Generator, anchor: Anchor, room: Extent) -> float:
        settings, grid = self.augmentation, self.dataset.grids[anchor.scene]
        zoom = log_uniform(random, *settings.zoom) if random.random() < settings.zoom_share else 1.0
        if settings.zoom_choices:
            zoom *= random.choice(settings.zoom_choices)
        if settings.short_side_px:
            zoom *= settings.short_side_px / min(grid.width, grid.height)
        if settings.longest_px is None:
            return zoom
        if not anchor.length_px:
            # The reduced passes, too, must know what plain ground looks like.
            return zoom / random.uniform(2, 4) if random.random() < 0.35 else zoom
        longest = min(settings.longest_px, 1.1 * min(room.width, room.height))
        if anchor.length_px * zoom > longest * random.uniform(0.7, 1):
            return log_uniform(random, min(44, longest / 2), longest) / anchor.length_px
        return max(zoom, min(9 / anchor.length_px, 1))

    def _view(
        self, random: np.random.Generator, anchor: Anchor, zoom: float, size_px: tuple[int, int]
    ) -> View:
        free_turn = random.random() < self.augmentation.free_turn_share
        degrees = random.uniform(0, 360) if free_turn else 90 * int(random.integers(4))
        turn = Affine.rotation(degrees) * Affine.scale(random.choice([-1, 1]) / zoom, 1 / zoom)
        size = np.array(size_px)
        slack = np.maximum(size - anchor.length_px * zoom * 0.8, 0) * 0.45
        center = anchor.xy_px + turn * tuple(random.uniform(-slack, slack))
        # Slide the view onto the scene where it fits, so that little of it is spent on black.
        grid = self.dataset.grids[anchor.scene]
        half = (size[::-1] if round(degrees / 90) % 2 else size) / zoom / 2
        far = np.array([grid.width, grid.height]) - half
        center = np.clip(center, np.minimum(half, far), np.maximum(half, far))
        corner = np.round(center - turn * tuple(size / 2))
        to_scene = Affine.translation(*corner) * turn
        return self.dataset.reader.view(anchor.scene, to_scene, size_px, self._round)
