"""A reader for each kind of file, and for arrays and data frames in memory."""
