"""The tables that a server holds, and what their pages and the lobby send and are sent."""
