"""Running a model over labelled images."""

from collections.abc import Iterator, Sequence

import numpy as np
import shapely
from PIL import Image

from dafne_geo.detection.detector import Detector
from dafne_geo.detection.parallel import in_order
from dafne_geo.detection.stitching import stitch
from dafne_geo.evaluation.matching import Matched, match
from dafne_geo.geometry.boxes import Boxes
from dafne_geo.geometry.nms import batched_nms
from dafne_geo.geometry.quads import side_lengths
from dafne_geo.labels.records import LabelledImage
from dafne_geo.raster.pixels import Extent
from dafne_geo.raster.scene import Scene
from dafne_geo.runtimes.candidates import Runtime
from dafne_geo.zoo.card import Card

LEAST_SCORE = 0.05
_PAPER_CANDIDATES = 2000


def scoring_detector(card: Card, tta: bool = False) -> Detector:
    """The detector whose results are scored. The paper's protocol scores raw quadrilaterals."""
    return Detector(card, LEAST_SCORE, tta=tta, quads=card.inference.patch_overlap_px is not None)


def find_objects(detector: Detector, runtime: Runtime, image: LabelledImage) -> Boxes:
    """Detections on the whole image, as far as its labels are complete."""
    with Scene(image.source, image.reading) as scene:
        if detector.card.inference.patch_overlap_px is not None:
            boxes = _by_paper_protocol(detector, runtime, scene)
        else:
            scene.keep_reduced_copy()
            results = [
                (w, detector.detect(runtime, scene.read(w.extent, w.reduction), w, scene.grid))
                for w in detector.windows(scene, image.complete_px)
            ]
            results.sort(key=lambda result: -result[0].reduction)
            boxes = Boxes.join(stitch(detector, results))
    if image.complete_px is not None:
        boxes = boxes[shapely.intersects_xy(image.complete_px, *boxes.corners_px.mean(axis=1).T)]
    return boxes


def match_images(
    detector: Detector, runtime: Runtime, images: Sequence[LabelledImage]
) -> Iterator[Matched]:
    """Detect and match, in order. On large-only images, shorter detections than any label are left out."""
    partial = [side_lengths(image.labels.corners_px)[0] for image in images if image.large_only]
    shortest_px = np.concatenate([[np.inf], *partial]).min()

    def score(image: LabelledImage) -> Matched:
        boxes = find_objects(detector, runtime, image)
        if image.large_only:
            boxes = boxes[side_lengths(boxes.corners_px)[0] >= shortest_px]
        return match(boxes, detector.card.classes, image.labels)

    return in_order(score, images, runtime.parallel + 1)


def _by_paper_protocol(detector: Detector, runtime: Runtime, scene: Scene) -> Boxes:
    """NMS in each plainly overlapping patch, then over the whole scene."""
    inference, bounds = detector.card.inference, scene.bounds()
    patches = [bounds]
    if not inference.short_side_px:
        side = inference.window_px
        step = side - (inference.patch_overlap_px or 0)
        lefts, tops = ([*range(0, size - side, step), max(size - side, 0)] for size in bounds[2:])
        patches = [Extent(left, top, left + side, top + side) for top in tops for left in lefts]
    found = []
    for patch in patches:
        rgb, zoom = scene.read(patch).rgb, 1.0
        if inference.short_side_px:
            zoom = inference.short_side_px / min(patch.width, patch.height)
            size = (round(patch.width * zoom), round(patch.height * zoom))
            rgb = np.asarray(Image.fromarray(rgb).resize(size, Image.Resampling.BILINEAR))
        # The network subtracts its mean colour, so this is the paper's padding with zeros.
        padded = np.empty((-(-rgb.shape[0] // 32) * 32, -(-rgb.shape[1] // 32) * 32, 3), np.uint8)
        padded[:] = np.round(detector.card.architecture.normalisation.mean_rgb)
        padded[: rgb.shape[0], : rgb.shape[1]] = rgb
        boxes, _ = detector.candidates(runtime, padded, detector.min_score, _PAPER_CANDIDATES)
        kept = boxes[batched_nms(boxes, detector.iou_thresholds)]
        found.append(kept.transformed((1 / zoom, 0, patch.left, 0, 1 / zoom, patch.top)))
    boxes = Boxes.join(found)
    return boxes[batched_nms(boxes, detector.iou_thresholds)]
