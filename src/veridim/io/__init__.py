"""From bytes to a table. Nothing here looks at a picture."""
