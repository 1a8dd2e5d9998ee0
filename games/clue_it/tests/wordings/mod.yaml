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
  lucky_streak: {kind: personality, kid: ben, text: "Once per game, after you roll, double your roll."}
  scatter: {kind: intrigue, text: Each other player moves up to 3 squares.}
  barter: {kind: intrigue, text: Choose an opponent and show them one rumor card. They show you two rumor cards.}
