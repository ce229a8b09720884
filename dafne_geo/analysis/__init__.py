"""From detections to answers.

Each command has a module of its name:

- `count` adds up stored objects by zone, class and date, and corrects the total from checked plots.
- `sample` draws those plots.
- `compare` finds what arrived, left or stayed between two rasters.

`report` writes their pages.
"""
