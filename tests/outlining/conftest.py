import numpy as np
import pytest
from PIL import Image
from scipy import ndimage

from dafne_geo.outlining import prompts


class PaintSam:
    """Answers as SAM does, with a whole, a part and the object; it rates the whole highest.

    The object is the red blob nearest to the prompt, and the whole is all that is red.
    """

    def __init__(self, *_):
        self.encoded = 0

    def encode(self, rgb):
        self.encoded += 1
        red = Image.fromarray(np.ascontiguousarray(rgb[..., 0]))
        return (np.asarray(red.resize((128, 128), Image.Resampling.BOX), np.float32) - 150) / 9

    def masks(self, logits, prompt):
        x, y = (prompt.mean(axis=0) * 128).astype(int)
        blobs = ndimage.label(logits > 0)[0]
        own = ndimage.binary_dilation((blobs == blobs[y, x]) & (blobs > 0))
        whole = ndimage.binary_closing(np.pad(blobs > 0, 8), iterations=8)[8:-8, 8:-8] & own.any()
        part = own & (np.abs(np.arange(128) - x) < 2)
        masks = [np.where(whole, 9, -9), np.where(part, logits, -9), np.where(own, logits, -9)]
        return np.array(masks, np.float32), np.array([0.9, 0.3, 0.8])


@pytest.fixture
def sam(monkeypatch):
    stand_in = PaintSam()
    monkeypatch.setattr(prompts, "Sam", lambda *_: stand_in)
    return stand_in
