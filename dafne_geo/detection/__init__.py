"""From scenes to a layer of detections."""
