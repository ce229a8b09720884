"""The settings of data augmentation, and the list of transforms that they stand for."""

from pydantic import Field, PositiveFloat

from dafne_geo.architecture import Strict
from dafne_geo.datasets import appearance
from dafne_geo.datasets import transforms as t
from dafne_geo.datasets.sensor import CoarseSensor


class Augmentation(Strict):
    """How the crops of a training patch vary.

    Attributes:
        zoom: The smallest and the largest zoom factor.
        zoom_share: The share of crops that are zoomed at all.
        zoom_choices: If given, one of these factors multiplies the zoom.
        short_side_px: If given, a zoom of 1 brings an image's short side to this.
        pixel_size_m: A range of working pixel sizes, for images whose own pixel size is known.
        pixel_size_share: The share of their crops that is zoomed to such a size instead.
        turn_share: The share of crops that are flipped and turned at all.
        free_turn_share: The share of those that are rotated by any angle.
        round_classes: Classes whose boxes stay axis-aligned under such a rotation.
        mosaic: Fill a patch with crops of several scenes, each just large enough for its object.
        longest_px: Longer objects are zoomed out, as detection's reduced passes will see them.
        appearance_share: The share of crops with strong changes of colour and tone. At 0, the
            slight changes that all other crops get are off too.
        texture_share: The share of crops of even surfaces, such as water, whose texture is amplified.
        sensor_share: The share of crops that are made to look like a coarser sensor's.
    """

    zoom: tuple[PositiveFloat, PositiveFloat] = (0.6, 1.6)
    zoom_share: float = Field(0.8, ge=0, le=1)
    zoom_choices: tuple[PositiveFloat, ...] = ()
    short_side_px: int | None = Field(None, gt=0)
    pixel_size_m: tuple[PositiveFloat, PositiveFloat] = (0.17, 0.4)
    pixel_size_share: float = Field(0.0, ge=0, le=1)
    turn_share: float = Field(1.0, ge=0, le=1)
    free_turn_share: float = Field(0.4, ge=0, le=1)
    round_classes: tuple[str, ...] = ()
    mosaic: bool = True
    longest_px: int | None = Field(224, gt=0)
    appearance_share: float = Field(0.45, ge=0, le=1)
    texture_share: float = Field(0.0, ge=0, le=1)
    sensor_share: float = Field(0.0, ge=0, le=1)

    def transforms(self) -> list[t.Transform]:
        """What is applied to each crop after it is read, in order."""
        share = self.appearance_share
        tones = (t.darken_midtones, t.add_haze, t.underexpose, t.stretch_contrast)
        degradations = (t.sharpen, t.compress, t.add_noise)
        steps: list[t.Transform] = [
            t.RandomApply(t.ColourJitter(appearance.SLIGHT_JITTER_STRENGTH), float(share > 0)),
            t.RandomApply(t.ColourJitter(1.0), share * appearance.STRONG_JITTER_SHARE),
            t.RandomApply(t.RandomChoice((*tones, t.darken_midtones, t.add_haze)), share),
            t.RandomApply(t.to_grey, share * appearance.GREY_SHARE),
            t.RandomApply(t.RandomChoice(degradations), share * appearance.DEGRADED_SHARE),
            t.RandomApply(CoarseSensor(), self.sensor_share),
        ]
        if self.texture_share:
            steps.insert(0, t.RandomApply(t.amplify_texture, self.texture_share))
        if self.longest_px:
            steps.append(t.DropLongObjects(1.5 * self.longest_px))
        return steps
