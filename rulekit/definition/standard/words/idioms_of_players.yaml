# Other ways to say who does it, and what they may choose. Each must keep the meaning wherever it fits. docs/phrases.md explains the slots.
rephrasings:
  # Who
  how many {x} is in their/your hand: how many {x} they have
  how many {x} they/you is holding: how many {x} they have
  how many {x} they/you has/hold in (their/your) hand: how many {x} they have
  any player who holds/has {x} (must) {verb}: whoever holds {x} {verb}
  to you alone: to you
  the player with the most {x} {verb} {y} . if there is a tie , all (tied) (players) do:
    each player with the most {x} {verb} {y}
  "the player with the most {x} {verb} {y} . ties : all do": each player with the most {x} {verb} {y}
  the 2 of you (each): each of you
  everyone/everybody else: each other player
  all (the) other players: each other player
  each of the other players: each other player
  "{start} others": each other player
  everyone/everybody: each player
  all (the) players: each player
  all/each (of) (your) opponents: each opponent
  someone/somebody else: an other player
  someone/somebody: an other player
  to anyone/anybody (else): to an other player
  from anyone/anybody (else): from an other player
  anyone/anybody else who: each other player who
  any other player who: each other player who
  anyone/anybody else with: each other player with
  anyone/anybody with: each player with
  anyone/anybody who: each player who
  any player who: each player who
  each 1 who: each player who
  "{x} , who {all}": "{x}. they {all}"
  "{x} for them to {verb} {end}": ["{x}. they {verb} it", "{x}. they {verb} them"]
  "{start} left neighbour/neighbor/opponent/player": your left neighbour
  "{start} right neighbour/neighbor/opponent/player": your right neighbour
  whichever/whatever player (is) holds/has/holding {x}: whoever holds {x}
  the table: everyone
  all/the (the) other players ' {word}: each other player's {word}
  all/your (your) opponents ' {word}: each opponent's {word}
  you each/both {plain}: you {plain}. they {plain}
  each/both of you {plain}: you {plain}. they {plain}
  you each/both {plain} your {word} {end}: you {plain} your {word}. they {plain} their {word}
  each/both of you {plain} your {word} {end}: you {plain} your {word}. they {plain} their {word}
  whoever has the most: each player with the most
  whoever has the fewest: each player with the fewest
  1 of your opponents: an opponent
  the target player/opponent: that player
  the player sitting/seated: the player
  the player on/to your immediate: the player on your
  he/she: they
  him: them
  those 2/3/4: them
  each/every player who holds/has {x} must: whoever holds {x} must
  "{x} (,) if you/they has 1/any {end}": "{x}"
  "{x} (,) if they can": "{x}"
  topdeck(s) cards until they/you has {n} in hand:
    put cards from their hand onto their deck until they have {n} cards in hand
  (the) players on/to your left and right (each): each neighbour
  each/both (of) your neighbours/neighbors: each neighbour
  to the table: to everyone
  to all (other) players: to everyone
  to each (other) player: to everyone
  "{x} with/who (has) no {y} in play {verb} {all}": "{x} {verb} {all} if they have no {y} in play"
  "{x} with/who (has) a {y} in play {verb} {all}": "{x} {verb} {all} if they have a {y} in play"
  each player who has any {x} {verb} 1: each player {verb} a {x}
  player at/of your left: player on your left
  player at/of your right: player on your right
  of other player: of an other player
  everyone/everybody {verb} {x} (,) except (for) you: each other player {verb} {x}
  each player except (for) you: each other player
  each/every opponent/player who holds/has that card {verb}: whoever holds that card {verb}
  all the other: all other
  anybody/anyone/somebody/someone else's: an other player's
  somebody's: an other player's
  someone's: an other player's
  the person: the player
  friendly {word}: other {word}
  LH player/opponent: the player to your left
  RH player/opponent: the player to your right
  turn , any/each opponent who {verb} {x} (must) (also) gain(s) {y}: turn, whenever an opponent {verb} {x}, they gain {y}
  any/a player/opponent , not you/yourself: an other player
  you 2 swap/trade places: swap places with them
  if a other player holds/has {x} , they must: whoever holds {x} must

  # Must and may
  none of the other players is allowed to: each other player can't
  none of the other players may/can: each other player can't
  no other player may/can: each other player can't
  each other player {x} and may {y}: each other player {x}. they may {y}
  each player {x} and may {y}: each player {x}. they may {y}
  nobody may/can: each player can't
  no player may/can: each player can't
  has/need(s) to: must
  is forced/required to: must
  must then/now/first/either/each: must
  get(s) to: may
  is allowed/able/free to: may
  may/can then/now/first/either/each: may
  may (choose) to: may
  can/may just: may
  may now: may
  can {verb}: may {verb}
  "{x} (,) if you want/like/wish/choose (to) {end}": you may {x}
  "{x} (,) if desired": you may {x}
  feel free to: you may
  go/look/search through {x} , and if there is {y} in there (,) you may/can {verb} it:
    look through {x}. you may {verb} {y} from it
  there is no such {x} ,: you can't,
  "may/can {x} (,) if they want/like/wish (to) {end}": may {x}
  can/may {verb} also: may {verb}

  # Choices
  name/choose/pick a {x} and a {y} {end}: name a {x}. choose a {y}
  move/return {x} to the top in any order: put {x} back in any order
  select(s)/decide(s)/nominate(s)/designate(s): choose
  "{start} name(s)": choose
  pick(s)/single(s)/fish(es) out: choose
  point(s) at: choose
  "{start} find the": choose the
  choose/pick anyone/anybody (else): choose an other player
  "{x} choose(s)/pick(s)/decide(s) (for) (you) (1) : (either) {all}": "{all}, {x}'s choice"
  you get to choose/pick/decide who: choose who
  "{x} choose(s)/decide(s) whether you {y} or {z}": "{y}, or {z}, {x}'s choice"
  any/a {x} you want/like/wish/choose/please/pick: any {x}
  whichever/whatever {x} you want/like/wish/choose: a {x}
  anywhere you want/like/wish/choose: anywhere
  anywhere on the board/map: anywhere
  of your choosing: of your choice
  of your choice {y}: "{y} of your choice"
  of your choice from: from
  of their choice {y}: "{y} of their choice"
  (in) any way you like/want/wish/choose: [in any order, as you like]
  however/as you like/want/wish/choose/please: [in any order, as you like]
  (chosen/picked/selected/drawn) randomly: at random
  randomly chosen/selected/picked: random
  "{n} {x} (chosen/picked/selected) at random": "{n} random {x}"
  a {x} (chosen/picked/selected) at random: a random {x}
  "{start} your choice :/,": "choose 1:"
  "{start} choose/pick :": "choose 1:"
  "{start} do 1 :": "choose 1:"
  "{start} choose/pick (1) either": either
  "{start} choose/pick (1) between {x} and {y}": "{x} or {y}"
  ". they pick/choose/decide (which) (1) {end}": ", their choice"
  ". their choice {end}": ", their choice"
  ", which they choose/pick {stop}": ", their choice"
  ", of their (own) choosing/choice": ", their choice"
  ". or (,)": ", or"
  "; or": ";"
  choose {n} (,) which may be the same :/—/–/-: "{n} times, choose 1:"
  (must) choose/pick either to {x} or to {y}: either {x} or {y}
  (must) choose/pick to {x} or to {y}: either {x} or {y}
  the choice is yours: you choose
  ", and {x} either way {end}": ". {x}"
  "{n} cards , drawn/taken/picked at random": "{n} random cards"
  1 card , drawn/taken/picked at random: a random card
  either of the {word} next/adjacent to: a {word} adjacent to
  in a/the order of their choice/choosing: in any order
  in whichever/whatever order suits you: in any order
  in whatever/whichever order you please/prefer: in any order
  a hand that doesn't has either: a hand with neither
  any {word} on the board/map: any {word}
  or else: or
