# How the game looks on paper. Nothing here is a rule. The icons are ours.
print:
  icons:
    energy: {picture: icons/energy.svg, beside: energy}
    rift: {picture: icons/rift.svg, beside: rift}
    clone: {picture: icons/clone.svg, beside: clone}
    spiral: icons/spiral.svg
    star: icons/star.svg
    stripe: icons/stripe.svg
    black_hole: icons/black_hole.svg
    mission: icons/mission.svg
    hourglass: icons/hourglass.svg

  back: {icon: hourglass}

  kinds:
    agent: {icon: hourglass, footer: "Starts in **{home}**"}
    mission:
      colour: cyan
      boxes: slots_of(it)
      labels: listed_eras(it)
      footer: []
    foo_card: {size: mini, colour: red, icon: clone, back: {icon: clone}}
    clone:
      layout: token
      size: 30 x 30 mm
      footer: ["From {appears_in}", "Doom: **{doom}**"]
      back: {icon: clone}

  summary: false  # These rules say it all.
  rules:
    What you need: >
      {supply.rifts} red counters for rifts, {supply.energy} green ones for energy, and {supply.vortexes}
      marker(s) for vortexes.

      A pawn for each agent, and a coin for its battery. A die, a marker for Dr. Foo, a bag for the clones, and a pencil
      to tick the missions' slots.

    Setting up: >
      Lay a mission face down in each era. Put the clones in the bag. Shuffle the artifacts, and the Foo cards.

      Each player takes an agent, and puts its pawn where it starts. Shuffle its starting cards into a draw pile,
      and draw {hand_size}. Hands lie face up, and batteries start full.

      Turn up {opening.eras} Foo card(s). Each of those eras gets {opening.rifts} rift(s), and its mission is
      turned up. Every other era gets {opening.energy} energy. Shuffle the Foo cards again.

      Draw clones and artifacts, and put each in the era that it is from:

      - 1 player: {setup_table[1].clones} clone(s) and {setup_table[1].artifacts} artifact(s)

      - 2 players: {setup_table[2].clones} clone(s) and {setup_table[2].artifacts} artifact(s)

      - 3 players: {setup_table[3].clones} clone(s) and {setup_table[3].artifacts} artifact(s)

      - 4 players: {setup_table[4].clones} clone(s) and {setup_table[4].artifacts} artifact(s)

    A turn: >
      **1. Dr. Foo.** Draw clones, and put each in its era: {clones_per_cycle[1]} in the first cycle,
      {clones_per_cycle[2]} in the second, and {clones_per_cycle[3]} in the third. Put {artifacts_per_turn}
      artifact(s) out in the same way.

      Turn up a Foo card. Dr. Foo faces that era, and drops {rift_drop.base} rift(s), and {rift_drop.per_clone}
      more for each clone there. Roll a die for each. On 1 or 2 it lands in the previous era, on 3 or 4 in his
      own, and on 5 or 6 in the next, which is clockwise.

      **2. Actions.** Do these as often as you can, in any order:

      - **Use** a ready card. Do as much of its text as you can, and turn it sideways: it is exhausted.

      - **Move** to an adjacent era. Pay {energy_costs.step} energy from your era, or empty your battery.

      - **Loop.** Ready all your exhausted cards of one dimension, but never Black Hole. A turn's first loop costs
      {energy_costs.first_loop} energy from your era, and each later one {energy_costs.each_further_loop} more
      than the last.

      **3. Add a card.** You may put an artifact from your era on top of your draw pile.

      **4. Archive.** If your era has a mission whose slots are full, you may archive it. Then turn up an artifact
      for each player, and {spare_rewards} more. Starting with you, each puts one on their draw pile. The rest are
      destroyed.

      **5. End.** Recharge your battery, and discard your hand. Everyone's cards become ready. If no Foo card is
      left, shuffle them all: a new cycle begins. Draw {hand_size} card(s), and shuffle your discards when your
      pile runs out. The player on your left is next.

    On the board: >
      **Vortexes.** An era holds {rifts_per_era} rift(s). One more makes a vortex there: the era loses its rifts,
      its mission and its artifacts, and later artifacts are destroyed as they come. Rifts go on landing there. No
      card or power can make a vortex.

      **Clones** move era by era. One that enters its doom is destroyed, and goes back in the bag.

      **Missions.** Each time that you do what a face-up mission says, during your actions, tick one of its slots.
      You can be anywhere. While fewer than {open_missions} are face up, turn up the next, looking clockwise from
      the era that Dr. Foo faces.

      **Powers** work only during their own agent's actions.

    Winning and losing: >
      You all win as soon as you archive {missions_to_win} mission(s).

      You all lose to a second vortex in one era, to more than {supply.vortexes} vortex(es) in all, or when cycle
      {cycles} ends.

    Other ways to play: >
      **Harder.** Start with {difficulties.year.extra_clones} more clone(s) as Employee of the Year, or
      {difficulties.eternity.extra_clones} more as Employee of Eternity. In both, you lose if an agent ends its
      turn in a vortex.

      **Alone.** Lead two to four agents, with all their cards in one draw pile. In place of drawing a hand, turn
      up cards one by one. A starting card goes to its agent, and you give out any other. The first agent to hold
      {hand_size} takes the turn, and only that agent discards after it.
