"""Reading files of words as people really have them."""
