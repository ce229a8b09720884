"""Jobs over many scenes: saved work, workers, Dask and writing the results."""
