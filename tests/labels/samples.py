"""Tiny data sets of blank 100 x 50 images."""

from PIL import Image

IMAGE = object()
BOX = [[10.5, 20], [10.5, 30], [50, 30], [50, 20]]
LINE = "10.5 20 50 20 50 30 10.5 30"
YOLO = "1 0.105 0.4 0.5 0.4 0.5 0.6 0.105 0.6"


def lay_out(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        if content is IMAGE:
            Image.new("RGB", (100, 50)).save(folder / name)
        else:
            (folder / name).write_text(content, "utf-8")
    return folder


def save_sideways(path):
    """A photograph that is stored as 50 x 100, and shown as 100 x 50."""
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.new("RGB", (50, 100)).save(path, exif=exif)
