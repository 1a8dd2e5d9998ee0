"""The position as one viewer sees it, the notebook, and what can be looked up."""
