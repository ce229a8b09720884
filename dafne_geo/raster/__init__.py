"""A scene as the model wants it: working grid, bands, stretch, valid pixels and windows."""
