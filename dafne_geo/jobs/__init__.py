"""Detecting many scenes, with saved work, workers and an output.

`job` checks the request and connects the parts. `runner` takes each scene through the steps of
`dafne_geo.detection`: it sends the windows to `workers` and saves what they find in the `store`.
Then `overlaps` finds the objects that two scenes share, and `delivery` writes the layer.
"""
