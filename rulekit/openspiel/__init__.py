"""Any definition as an OpenSpiel game. Needs the `openspiel` extra."""

try:
    from rulekit.openspiel.adapter import as_game
except ModuleNotFoundError as error:
    if error.name != "pyspiel":
        raise
    raise ModuleNotFoundError(
        'rulekit.openspiel needs OpenSpiel. In the checkout, run: pip install ".[openspiel]"', name="pyspiel"
    ) from None

__all__ = ["as_game"]
