"""What each picture was made from, and so what it is scored against."""
