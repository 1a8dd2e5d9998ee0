"""Players that are programs, and what they reason with: the notebook and sampled worlds."""
