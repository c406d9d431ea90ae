"""Where a picture lies: at points, and between groups."""
