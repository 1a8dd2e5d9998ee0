"""What is wrong here, what could come next, and what this means. A front end begins at `workbench.py`."""
