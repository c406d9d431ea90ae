"""What the machine gives: threads, memory, Dask, compilation, progress bars and safe writing."""
