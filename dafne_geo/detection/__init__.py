"""From one scene to one table of detections.

A scene goes through four steps, each in a module of its own:

1. `plan` chooses the windows to look at.
2. `window` runs the network on the pixels of one window, and returns its boxes. Where the
   imagery is coarse, `closer` chooses the parts of the window to enlarge.
3. `stitching` joins the boxes of all windows, so that each object appears once.
4. `table` measures them on the ground.

`Detector` takes a scene through these steps. Only the second needs the network, so a job can
hand it to other machines and save its results in between.
"""
