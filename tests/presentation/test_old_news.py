"""What a table has been told, and that still holds, is not told again."""

GAME = """
include: [standard/deck, standard/dealing]
turns: {next: 0}
actions:
  confess: {do: "declare hand[me] has none of each card in every card where card.suit is clubs"}
  take: {do: "move hearts_two to hand[me]"}
"""


def test_a_missing_suit_is_told_again_only_after_a_card_has_come(small_game, seated):
    def told(*options):
        log = seated(small_game(GAME).start(seed=1), *options).seat(1).log()
        return sum("has no" in line.text for line in log)

    assert told("confess", "confess", "confess") == 1
    assert told("confess", "confess", "take", "confess") == 2
