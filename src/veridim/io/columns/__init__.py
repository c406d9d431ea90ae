"""What each column holds, and whether it is a feature, an id or something to colour by."""
