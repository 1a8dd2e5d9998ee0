"""The classics, played in step with OpenSpiel's own on the same chance and choices."""

import itertools
import json
import random
import re

import pytest

import rulekit
from rulekit.engine import views
from rulekit.engine.chance import Recording
from rulekit.engine.machine import Machine
from rulekit.engine.paused import Paused

pyspiel = pytest.importorskip("pyspiel")

COLOURS = {"R": "red", "Y": "yellow", "G": "green", "W": "white", "B": "blue"}


def hanabi_move(state, action):
    words, seat = state.action_to_string(action).strip("()"), state.current_player()
    if found := re.fullmatch(r"(Play|Discard) (\d)", words):
        return (f"{found[1].lower()}:hand[{seat}].{int(found[2]) + 1}",)
    offset, sort, value = re.fullmatch(r"Reveal player \+(\d) (color|rank) (\w)", words).groups()
    friend = f"seat{(seat + int(offset)) % state.num_players()}"
    if sort == "color":
        return f"hint_colour:{friend}", f"colour:{COLOURS[value]}"
    return f"hint_rank:{friend}", f"rank:{value}"


MOVES = {
    "tic_tac_toe": lambda state, action: (f"mark:{'abc'[action % 3]}{action // 3 + 1}",),
    "connect_four": lambda state, action: (f"drop:{action + 1}",),
    "kuhn_poker": lambda state, action: (["pass", "bet"][action],),
    "leduc_poker": lambda state, action: (["fold", "call", "raise"][action],),
    "hanabi": hanabi_move,
}
CARDS = {
    "kuhn_poker": lambda action: ["jack", "queen", "king", "ace"][action],
    "leduc_poker": lambda action: f"{['jack', 'queen', 'king'][action // 2]}#{action % 2 + 1}",
    "hanabi": lambda action: f"{[*COLOURS.values()][action // 5]}_{action % 5 + 1}",
}


def start(name, players):
    rules = rulekit.load(name)
    theirs = pyspiel.load_game(name, {"players": players} if name in ("kuhn_poker", "hanabi") else {})
    return Paused.at(rules.program, rules.opening(players)), theirs


def whole_moves(match):
    """A hint is two small decisions of ours, and one move of theirs."""
    for option in match.machine.menu:
        if option.startswith("hint"):
            yield from ((option, then) for then in match.choose(option).machine.menu)
        else:
            yield (option,)


def agreed_actions(name, ours, state):
    """Holds that both stand at the same point. Gives each of their actions as our steps."""
    if state.is_terminal():
        assert not ours.draw
        assert list(ours.machine.result[2]) == state.returns()
        return {}
    if state.is_chance_node():
        weights, steps = ours.draw.weights, {}
        for action, probability in state.chance_outcomes():
            card = CARDS[name](action)
            copies = [id for id in weights if card in (id, id.partition("#")[0])]
            assert sum(map(weights.get, copies)) / sum(weights.values()) == pytest.approx(probability)
            steps[action] = copies[:1]
        return steps
    assert not ours.draw
    assert ours.machine.result is None
    assert ours.machine.seat == state.current_player()
    steps = {action: MOVES[name](state, action) for action in state.legal_actions()}
    assert sorted(steps.values()) == sorted(whole_moves(ours))
    return steps


def follow(ours, steps):
    for step in steps:
        ours = ours.decide(step) if ours.draw else ours.choose(step)
    return ours


def walk(name, ours, state):
    yield ours, state
    for action, steps in agreed_actions(name, ours, state).items():
        yield from walk(name, follow(ours, steps), state.child(action))


def careful(state, actions, chooser):
    """Random Hanabi blows up within a few turns, so this peeks: it mostly plays only cards that fit."""
    lines = str(state).splitlines()
    fireworks = {word[0]: int(word[1]) for word in lines[2].split()[1:]}
    hand = [line[:2] for line in lines[lines.index("Cur player") + 1 :]]
    plays = {a: int(words[6]) for a in actions if (words := state.action_to_string(a)).startswith("(Play")}
    good = [a for a, slot in plays.items() if int(hand[slot][1]) == fireworks[hand[slot][0]] + 1]
    return chooser.choice(good or [a for a in actions if a not in plays or chooser.random() < 0.05])


@pytest.mark.parametrize(
    ("name", "players", "games"),
    [("connect_four", 2, 200), *(("hanabi", players, 15) for players in (2, 3, 4, 5))],
)
def test_random_games_go_in_step(name, players, games):
    root, theirs = start(name, players)
    chooser, endings = random.Random(1), set()
    for number in range(games):
        ours, state = root, theirs.new_initial_state()
        while steps := agreed_actions(name, ours, state):
            peek = name == "hanabi" and number % 3 and not state.is_chance_node()
            action = careful(state, [*steps], chooser) if peek else chooser.choice([*steps])
            ours = follow(ours, steps[action])
            state.apply_action(action)
        endings.add(ours.machine.result[0])
    assert endings >= ({"explosion", "out_of_cards"} if name == "hanabi" else {"four_in_a_line"})


def test_a_perfect_show_scores_25_in_both():
    ours, theirs = start("hanabi", 2)
    state, deck = theirs.new_initial_state(), [0, 2, 4, 6, 8, 1, 3, 5, 7, 9, *range(10, 25)]
    while steps := agreed_actions("hanabi", ours, state):
        action = (deck.pop(0) if deck else min(steps)) if state.is_chance_node() else 5
        ours = follow(ours, steps[action])
        state.apply_action(action)
    assert ours.machine.result == ("perfect_show", (0, 1), (25, 25))


def test_a_full_frame_is_a_draw_in_both():
    ours, theirs = start("connect_four", 2)
    state = theirs.new_initial_state()
    for column in "010101101010" + "232323323232" + "454545545454" + "666666":
        ours = follow(ours, agreed_actions("connect_four", ours, state)[int(column)])
        state.apply_action(int(column))
    assert agreed_actions("connect_four", ours, state) == {}
    assert ours.machine.result[0] == "draw"


def test_every_position_of_tic_tac_toe_agrees():
    root, theirs = start("tic_tac_toe", 2)
    seen, waiting = set(), [(root, theirs.new_initial_state())]
    while waiting:
        ours, state = waiting.pop()
        steps = agreed_actions("tic_tac_toe", ours, state)
        if str(state) not in seen:
            seen.add(str(state))
            waiting += [(follow(ours, steps[action]), state.child(action)) for action in steps]
    assert len(seen) == 5478


def test_there_are_255168_games_of_tic_tac_toe():
    counted = {}

    def games(game):
        """Two ways to one state of the machine go on alike, so each is counted once."""
        state = game._machine.step, *game._machine.cells
        if not game.over and state not in counted:
            counted[state] = 0
            for option in game.decision.options:
                after = game.copy()
                after.choose(option)
                counted[state] += games(after)
        return 1 if game.over else counted[state]

    assert games(rulekit.load("tic_tac_toe").start()) == 255_168


@pytest.mark.parametrize(
    ("name", "players", "each"), [("kuhn_poker", 2, 6), ("kuhn_poker", 3, 16), ("leduc_poker", 2, 468)]
)
def test_events_tell_apart_exactly_the_information_states(name, players, each):
    root, theirs = start(name, players)
    pairs = {seat: set() for seat in range(players)}
    for ours, state in walk(name, root, theirs.new_initial_state()):
        if (seat := state.current_player()) >= 0:
            pairs[seat].add((json.dumps(views.events(ours.machine, seat)), state.information_state_string()))
    for found in pairs.values():
        assert len(found) == len(dict(found)) == len({theirs for _, theirs in found}) == each


def hearts_card(action):
    ranks = "two three four five six seven eight nine ten jack queen king ace"
    return f"{['clubs', 'diamonds', 'hearts', 'spades'][action % 4]}_{ranks.split()[action // 4]}"


def test_single_deals_of_hearts_go_in_step():
    """In half of the deals one seat gets all the highest cards, so that some shoot the moon."""
    rules, theirs, chooser, moons = rulekit.load("hearts"), pyspiel.load_game("hearts"), random.Random(1), 0
    for number in range(40):
        state, cards = theirs.new_initial_state(), chooser.sample(range(52), 52)
        if number % 2:
            cards = [
                *itertools.chain(
                    *zip(*[sorted(cards)[::-1][n : n + 13] for n in (0, 13, 26, 39)], strict=True)
                )
            ]
        for action in (number // 2 % 4, *cards):
            state.apply_action(action)
        options = {"deals": "one", "first_pass": ["none", "left", "across", "right"][number // 2 % 4]}
        dealt = Recording(hearts_card(card) for seat in range(4) for card in cards[seat::4])
        ours = Machine(rules.program, rules.opening(4, options), 0, dealt).begin()
        while not state.is_terminal():
            steps = {
                f"{ours.question.name.replace('trick', 'play')}:{hearts_card(a)}": a
                for a in state.legal_actions()
            }
            assert (ours.seat, sorted(ours.menu)) == (state.current_player(), sorted(steps))
            option = chooser.choice([*steps])
            ours.choose(option)
            state.apply_action(steps[option])
        assert [26 + score for score in ours.result[2]] == state.returns()
        moons += sorted(ours.result[2]) == [-26, -26, -26, 0]
    assert moons
