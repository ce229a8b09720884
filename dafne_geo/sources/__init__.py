"""What the user named, as a list of scenes: folders, lists, URLs, STAC, deliveries and mosaics."""
