"""Reading data as people have it."""
