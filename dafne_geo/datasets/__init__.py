"""TorchGeo datasets and samplers, and augmentation."""
