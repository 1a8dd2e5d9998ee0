"""The phrases that come of what a game declares, and the rules that stand behind them."""
