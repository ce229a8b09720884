"""Vector files: areas come in, detections go out."""
