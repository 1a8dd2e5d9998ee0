# Cards as designers word them, for wordings.yaml.
format: 1
for: clue_it

cards:
  rooted: {kind: intrigue, text: Play when another player's question would move your pawn. Your pawn stays where it is.}
  veto: {kind: intrigue, text: Play when another player plays an intrigue card. Cancel it.}
  pardon: {kind: intrigue, text: Play when you make a wrong accusation. You are not out of the game.}
  rummage: {kind: intrigue, text: "On your turn, take a card from the intrigue discard pile."}
  gag: {kind: intrigue, text: "Choose an opponent. Until your next turn, that player may not make an accusation."}
  roll_call: {kind: intrigue, text: Play when you ask a question. Every player answers it.}
  about_turn: {kind: intrigue, text: Immediately reverse the order of play.}
  lucky_streak: {kind: personality, kid: ben, text: "1/game, after you roll, double your roll."}
  scatter: {kind: intrigue, text: Each other player moves up to 3 squares.}
  barter: {kind: intrigue, text: Choose an opponent and show them one rumor card. They show you two rumor cards.}
  second_try: {kind: intrigue, text: Reroll one die.}
  census: {kind: intrigue, text: Choose an opponent. They tell everyone how many location cards they hold.}
  go_on: {kind: intrigue, text: Play after a player shows you a card. Your question continues until one more card is shown.}
  aloud: {kind: intrigue, text: Play when you ask a question. Any card shown in answer is shown to all players.}
  come_clean: {kind: intrigue, text: "Play when you ask a question. If a player shows you a card, they must show you every named card they hold."}
  two_lures: {kind: intrigue, text: Ask about two items instead of a kid and an item.}
  follow_up: {kind: intrigue, text: Play after your question has been answered. Draw an intrigue card.}
  switch: {kind: intrigue, text: Swap your pawn with any other pawn.}
  trip: {kind: intrigue, text: "Play after another player rolls. Subtract 4 from their roll, to a minimum of 1."}
  linger: {kind: intrigue, text: "Instead of moving, stay in your location."}
  shortcut: {kind: intrigue, text: Move to any location that has a secret passage.}
  tit_for_tat: {kind: intrigue, text: Play after you show a card. The asker must show you a rumor card.}
  dash: {kind: intrigue, text: "On your turn, move to the Quarry."}
  foil: {kind: intrigue, text: "When another player plays a kept intrigue card, cancel it."}
  bait: {kind: intrigue, text: Move the paper boat to the Quarry. Every other player whose pawn is there shows you one rumor card.}
  sulk: {kind: intrigue, text: "When your question goes unanswered, take another turn."}
  gossip: {kind: intrigue, text: "Play at once. For each other player whose pawn is in the same location as yours: that player shows you 1 rumor card."}
  redo: {kind: intrigue, text: "Play after you roll, before you move. Reroll."}
