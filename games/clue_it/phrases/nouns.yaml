# The places and players that the sentences on the cards can name.
rules:
  free_places:
    reads: free place(s) in town
    gives: list of place
    is: (every place) - barred - [here]

  locations:
    reads: location(s)
    gives: list of location
    is: every location

  other_locations:
    reads: other location(s)
    gives: list of location
    is: each place in every location where place is not here

  opponents:
    reads: opponent(s)
    gives: list of seat
    is: others(me)

  answerer:
    about: Only while their card is being shown. At any other moment the step is skipped.
    reads: the player who answered
    gives: seat
    is: holder(shown_card) if shown_card else nothing
