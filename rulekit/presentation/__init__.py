"""What a seat is shown, as words and as frozen data that can be sent as JSON. Nothing here draws."""
