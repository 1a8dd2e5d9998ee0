from rulekit.presentation.display.section import Display
from rulekit.presentation.narration.narrator import Narrator

CARDS = """
    kinds: {card: {starts_in: deck, text: plain}}
    cards: {ace: {text: It wins.}, two: {copies: 2}, three: {}, four: {}, five: {}, six: {}}
    zones:
      deck: {holds: card, seen_by: nobody}
      hand: {holds: card, per: seat, seen_by: owner}
      table: {holds: card, seen_by: everyone}
    variables: {pot: {start: 0, seen_by: everyone}, scratch: {start: 0, seen_by: everyone, resets: turn}}
"""


def told(rules, seat, *choices):
    game = rules.start(seed=1)
    for choice in choices:
        game.choose(choice)
    sentences = Narrator(rules.compiled, rules.words, Display(rules.compiled)).tell(game.events(seat))
    return [sentence.text for sentence in sentences if not sentence.heading]


def test_a_run_of_moves_is_one_sentence_that_names_only_what_the_seat_saw(small_game):
    rules = small_game(CARDS, "setup: move copies(ace) + two to hand[0]", "actions: {wait: {}}")
    assert told(rules, 0) == ["Seat 0 gets Ace and Two ×2."]
    assert told(rules, 1) == ["Seat 0 gets 3 cards."]


def test_a_game_with_no_sentences_of_its_own_is_still_told(small_game):
    rules = small_game(
        CARDS,
        """
        setup: move ace to hand[0]
        actions:
          play: {pick: "card in hand[me]", do: move card to table}
          raise:
            pick: n in 1..2
            do: |
              pot += n
              scratch += 1
        endings: {high_pot: {when: pot > 0, score: pot if seat is active else 0}}
        """,
    )
    assert told(rules, 1, "play:ace", "raise:2")[1:] == [
        "Seat 0 puts Ace in Table.",
        "Seat 1 chooses: Raise 2.",
        "Pot: 2.",
        "The game is over: High Pot.",
        "Won by Seat 1.",
        "Scores: Seat 0: 0, Seat 1: 2.",
    ]


def test_who_you_are_is_not_announced_while_others_do_a_cards_steps(small_game):
    rules = small_game("""
        include: [standard/phrases]
        kinds:
          hero: {variables: {player: {type: seat, seen_by: everyone}, gems: {start: 0, seen_by: everyone}}}
        components: {hero: [ann, bob]}
        variables: {you: {start: ann, seen_by: everyone}}
        phrases: {terms: {players: {are: hero, you: you, seat: player}}}
        cards: {gift: {text: Each other hero gains 2 gems.}}
        setup: |
          ann.player = me
          bob.player = next(me)
        actions: {give: {do: resolve gift}}
    """)
    assert told(rules, 0, "give")[-2:] == ["Seat 0 chooses: Give.", "Gems (Bob): 2."]


def test_a_long_declaration_is_cut_short(small_game):
    rules = small_game(CARDS, "setup: declare hand[1] has none of every card", "actions: {wait: {}}")
    assert told(rules, 0) == ["Seat 1 has none of Ace, Two, Three and 3 more."]


def test_a_secret_choice_is_told_to_its_chooser_alone(small_game):
    rules = small_game("actions: {hide: {secret: true, pick: n in 1..2}}")
    assert told(rules, 0, "hide:2") == ["Seat 0 chooses: Hide 2."]
    assert told(rules, 1, "hide:2") == []


def test_an_asks_verb_is_not_mistaken_for_an_action(small_game):
    rules = small_game("""
        actions:
          look: {name: Look around, do: 'let n = ask me openly to look "Where?" from 1..2'}
    """)
    assert told(rules, 1, "look", "look:2") == ["Seat 0 chooses: Look around.", "Seat 0 chooses: Look 2."]


def test_hints_word_a_move_and_silence_the_rest(small_game):
    rules = small_game(
        CARDS,
        """
        setup: move ace to hand[0]
        actions: {play: {do: "move hand[me] to table\\npot += 1"}}
        display:
          moves: {played: {to: table, says: "{from} plays {count} card(s): {cards}. {text}"}}
          quiet: [hand, pot, play]
        """,
    )
    assert told(rules, 1, "play") == ["Seat 0 plays 1 card: Ace. It wins."]


def test_a_run_of_small_changes_is_one_line(small_game):
    rules = small_game("""
        components: {town: [ash, birch]}
        kinds: {town: {variables: {gold: {start: 0, seen_by: everyone, says: "{it} has {value} gold."}}}}
        variables: {fuses: {start: 3, seen_by: everyone, says: "From {was} to {value}!"}}
        rules:
          visit: {takes: {town: town}, says: "A cart reaches {town}."}
          cheer: {takes: {town: town}, says: "{town} cheers."}
        phases: {main: {repeat: true}}
        actions:
          mine: {do: "repeat 3 times: ash.gold += 1"}
          share: {do: "for town in every town: town.gold += 2"}
          tour: {do: "for town in [ash, birch, ash]: visit(town)"}
          feast: {do: "for town in every town: cheer(town)"}
          burn: {do: "repeat 2 times: fuses -= 1"}
        display: {quiet: [mine, share, tour, feast, burn]}
    """)
    game = rules.start()
    for choice in ("mine", "mine", "share", "tour", "feast", "burn"):
        game.choose(choice)
    sentences = Narrator(rules.compiled, rules.words, Display(rules.compiled), brief=True).tell(
        game.events(0)
    )
    assert [sentence.text for sentence in sentences if not sentence.heading] == [
        "Ash has 3 gold.",
        "Ash has 6 gold.",
        "Gold now: Ash 8, Birch 2.",
        "A cart reaches Ash ×2 and Birch.",
        "Ash cheers. Birch cheers.",
        "From 3 to 2!",
        "From 2 to 1!",
    ]
