"""From a point or an upright box to an oriented box, with Segment Anything 2.1."""
