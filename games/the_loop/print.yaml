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

  rules:
    Setting up: >
      Lay a mission face down in each era. Each player takes an agent, shuffles its starting cards and draws
      {hand_size}.

      Turn up {opening.eras} Foo card(s). Each of those eras gets {opening.rifts} rift(s), and its mission is turned
      up. Every other era gets {opening.energy} energy. Shuffle the Foo cards again.

      With {players} player(s), draw {starting_clones} clone(s) and {setup_table[players].artifacts} artifact(s),
      and put each in its era.

      You need {supply.rifts} red counters for rifts, {supply.energy} green ones for energy, and {supply.vortexes}
      marker(s) for vortexes.
