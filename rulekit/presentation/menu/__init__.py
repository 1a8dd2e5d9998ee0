"""A decision as its seat is offered it, and why something is not on offer."""
