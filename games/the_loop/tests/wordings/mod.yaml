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

components:
  mission:
    grand_tour: {text: Visit all seven eras.}
    thorough: {text: Remove the last rift from an era. (4 damage to complete.)}
