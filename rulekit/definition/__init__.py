"""Files to one validated definition, in which every value knows where it was written."""
