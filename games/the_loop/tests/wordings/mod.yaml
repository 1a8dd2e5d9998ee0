# Cards as designers word them, for wordings.yaml.
format: 1
for: the_loop

cards:
  scatter: {dimension: star, text: Push up to 2 clones.}
  tug: {dimension: star, text: Pull 1 clone.}
  sweep: {dimension: star, text: Destroy 2 clones anywhere.}
  coach: {dimension: star, text: "Another agent draws 2, then discards 1."}
  both_draw: {dimension: star, text: Choose another agent. You each draw a card.}
  second_thought:
    dimension: star
    text: If your era has no rifts, add 1 energy here. If another agent is in your era, add 3 energy here instead.
  tune: {dimension: stripe, text: Choose a dimension. Ready all your cards of that dimension.}
  mill: {dimension: star, text: Reveal the top card of your draw pile and discard it.}
  echo_watch: {dimension: stripe, text: "This turn, after you use a Star card, remove 1 energy here."}
  idle_star: {dimension: star, text: Add 1 energy here.}
  idle_spiral: {dimension: spiral, text: Add 1 energy here.}
  convoy: {dimension: star, text: Move to an adjacent era. You may take one other agent from your era along with you.}
  long_stride: {dimension: star, text: "This turn, your free move may go 2 eras."}
  hoarder: {dimension: star, text: "This turn, whenever you leave an era, take 1 energy from it and put it in your era."}
  exchange: {dimension: star, text: Swap the energy in your era with the energy in the Renaissance.}
  changeover: {dimension: star, text: Swap the clones in your era with the clones in the Renaissance.}
  stalk: {dimension: star, text: Move 1 era toward Foo.}
  nudge: {dimension: star, text: Push a clone 1 era clockwise.}
  tally: {dimension: star, text: "Count the exhausted cards in your hand, including this one. Add that much energy here."}
  bet:
    dimension: star
    text: >-
      Name a dimension, then reveal the top card of your draw pile. If you guessed correctly, add that card to your hand.
      If you did not, discard it.
  even_out: {dimension: star, text: Move 1 rift from your era to an era that has none.}
  encore: {dimension: star, text: Take another turn.}
  jump_lead: {dimension: star, text: Pick a teammate. Recharge their battery.}
  tire: {dimension: star, text: Exhaust another card in your hand.}
  trail: {dimension: star, text: Move your agent 2 eras clockwise. Add 1 energy to the era you left.}
  surge: {dimension: star, text: "When you add energy, you may discard this card from your hand to draw a card."}

components:
  mission:
    grand_tour: {text: Visit all seven eras.}
    thorough: {text: Remove the last rift from an era. (4 damage to complete.)}
    deep_cut: {text: Remove a rift from an era that has 3 rifts. Do this 3 times.}
    again: {text: "Loop a second time in one turn: 1 damage. 3 slots."}
    big_loop: {text: Perform a loop that readies 2 or more cards. (2 slots)}
    variety: {text: Use cards of two different dimensions in one turn. Do this twice.}
