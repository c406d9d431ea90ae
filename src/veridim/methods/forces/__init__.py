"""The forces that move the points of a picture, shared by `faithful`, `tsne` and `mend`."""
