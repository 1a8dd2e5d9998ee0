# How the game looks, at the terminal and in the browser. Nothing here is a rule.
display:
  emblem: hourglass
  help: >
    You win together by archiving {missions_to_win} mission(s). Fill a mission's slots by doing what it
    says, then end your actions in its era.

    Each turn Dr. Foo adds clones ({clones_this_turn} in this cycle), faces an era and drops
    {rift_drop.base} rift(s) on and beside it, and {rift_drop.per_clone} more for each clone there. An era
    holds {rifts_per_era} rift(s), and one more makes it a vortex.

    You lose to a second vortex in one era, to more than {supply.vortexes} vortex(es) in all, or when Dr.
    Foo ends cycle {cycles}. In each cycle he faces every era once.
    {"You also lose by ending a turn in a mega vortex." if difficulties[difficulty].mega_vortexes else ""}

    On your turn, use your cards, move, and loop to ready your used cards of one dimension. A move costs
    {move_cost} energy from your era, or your battery. A turn's first loop costs {energy_costs.first_loop},
    and each later one {energy_costs.each_further_loop} more. A full hand is {hand_size} card(s).

    A clone is destroyed when it is moved into the era that it shows. At the terminal, that era follows an
    arrow, "!" marks a mission and "+" an artifact, and "Pass" ends your actions.

  seat: first of each agent in team where agent.player is seat and players > 1
  pieces: team
  leads: you if players is 1 else nothing

  looks:
    mr_time: {colour: yellow, icon: clock}
    time_prowler: {colour: green, icon: eye, short: Prowler}
    v_girl: {colour: pink, icon: rocket}
    robofinisher_404: {colour: cyan, icon: hammer, short: Robo}
    cztwyzzek: {colour: orange, icon: ghost}

    spiral: {colour: blue, icon: spiral}
    star: {colour: orange, icon: star}
    stripe: {colour: purple, icon: stripes}
    black_hole: {colour: grey, icon: circle}

    dawn_of_time: {colour: orange, icon: fire, short: Dawn}
    medieval: {colour: green, icon: castle}
    renaissance: {colour: pink, icon: palette, short: Renaiss.}
    industrial: {colour: brown, icon: factory, short: Industr.}
    globalization: {colour: blue, icon: globe, short: Global.}
    age_of_robots: {colour: cyan, icon: bot, short: Robots}
    end_of_times: {colour: purple, icon: hourglass, short: End}

  faces:
    card: {like: it.dimension, turned: not it.ready}
    clone: {like: it.doom, token: "Clone: dies in {it.doom}"}
    mission:
      lines:
        slots: {meter: it.damage, out_of: slots_of(it), colour: cyan, icon: flag}

  pointers:
    timeline:
      text: Dr. Foo
      icon: flask
      colour: red
      at: foo_era
      reach: "[previous of foo_era, foo_era, next of foo_era]"

  previews:
    loop:
      text: "{loop_cost} energy: readies {each card in hand[you] where card.dimension is dimension and not card.ready}"
      lights: each card in hand[you] where card.dimension is dimension and not card.ready
    move: {text: "{move_cost} energy"}

  labels:
    card: "{it.dimension}"
    clone: "in {holder(it)}, dies in {it.doom}"
    agent: "{it.era if it.era else it.home}"
    era: '{("MEGA VORTEX" if difficulties[difficulty].mega_vortexes else "VORTEX") if it.vortex else ""}'

  details:
    era:
      rifts: {topic: [rift, move to], text: "{it.rifts} rift(s)"}
      energy: {topic: [energy, move to], text: "{it.energy} energy"}
      clones: {topic: clone, text: "{count of clones[it]} clone(s)"}
      artifacts: {topic: artifact, for: "artifact in artifacts[it]", text: "{artifact}"}
      mission: {topic: mission, for: "mission in face_up[it]", text: "{mission}"}
      agents: {topic: [agent, teammate], for: agent in agents_in(it), text: "{agent}"}

  warnings:
    mega_vortex:
      option: pass
      when: phase is "actions" and here.vortex and difficulties[difficulty].mega_vortexes
      text: "{you} is in a mega vortex. Ending your actions here loses the game for everyone."

  reasons:
    hand[you]: You can only use a card in {you}'s hand.
    card.ready: "{card} is exhausted. A loop or another card can ready it."
    dimensions_to_loop:
      A loop must ready an exhausted card in your hand, and Black Hole cards cannot be looped.
    loop_cost from here.energy: This loop costs {loop_cost} energy, and {here} has {here.energy}.
    move_cost from here.energy: A move costs {move_cost} energy, and {here} has {here.energy}.
    you.battery_full: Your battery is empty. It is recharged when your turn ends.
    adjacent_eras: You can only go to an era next to yours, which means {adjacent_eras}.
    artifacts[here]: You can only take an artifact that lies in your era.
    face_up[here]: You can only archive a mission that lies face up in your era.
    is_full(mission): "{mission} still has empty slots."

  places:
    timeline:
      rifts: {text: Rifts, meter: it.rifts, out_of: rifts_per_era, colour: red}
      energy: {text: "Energy {it.energy}", colour: green, icon: bolt}
      foo: {only: terminal, when: foo_era is it, text: DR. FOO, colour: red}
      in_range:
        only: browser
        when: foo_era and it in [previous of foo_era, foo_era, next of foo_era]
        text: In Foo's range
        colour: red
        icon: target
        outline: true
      not_yet_faced:
        only: browser
        when: foo_played and it not in (each card in foo_played giving card.era)
        text: Foo will face it
        icon: flask
      vortex:
        when: it.vortex and not difficulties[difficulty].mega_vortexes
        text: VORTEX
        colour: purple
        icon: vortex
        outline: true
      mega_vortex:
        when: it.vortex and difficulties[difficulty].mega_vortexes
        text: MEGA VORTEX
        colour: red
        icon: vortex
        outline: true
      agents: {only: terminal, for: agent in agents_in(it), text: "@{agent}"}
      clones: {for: "clone in clones[it]", text: "Clone→{clone.doom}"}
      mission: {for: "mission in face_up[it]", text: "!{mission}", colour: cyan}
      artifacts: {for: "artifact in artifacts[it]", text: "+{artifact}"}

  panels:
    missions:
      for: era in every era where face_up[era]
      title: "{first of face_up[era]}"
      lines:
        progress:
          for: mission in face_up[era]
          text: "{era}"
          meter: mission.damage
          out_of: slots_of(mission)
          icon: flag
          card: mission
        unmarked:
          for: mission in face_up[era] where mission.marked and not is_full(mission)
          text: "still to mark: {listed_eras(mission) - mission.marked}"
    hands:
      for: agent in [you] + (team - [you]) where agent
      title: "{agent}"
      lines:
        acting: {only: terminal, when: agent is you and count of team > 1, text: to play, colour: yellow}
        battery: {text: Battery, meter: 1 if agent.battery_full else 0, out_of: 1, colour: green, icon: battery}
        power: {when: agent is you, card: agent}
        ready: {for: "card in hand[agent] where card.ready", text: "{card} ({card.dimension})", card: card if agent is you else nothing}
        used: {for: "card in hand[agent] where not card.ready", text: "{card} ({card.dimension}, used)", colour: grey}
    progress:
      lines:
        archived: {text: Sabotaged, meter: count of archived, out_of: missions_to_win, colour: cyan, icon: flag}
        vortexes: {text: Vortexes, meter: count of vortex_eras, out_of: supply.vortexes, colour: purple, icon: vortex}
        cycle: "Cycle {cycle} of {cycles}"
        loop: {when: phase is "actions", text: "A loop costs {loop_cost}"}
        draw_pile: {only: terminal, text: "Draw pile {count of draw_pile[me]}"}
        seen: {for: era in every era, when: era.foo_card in foo_deck, text: "Seen in the Foo deck: {era}", colour: red}
        faced:
          only: terminal
          when: foo_played and foo_deck
          text: "Foo has yet to face {(every era) - (each card in foo_played giving card.era)}"
    turned_up:
      title: Turned up
      lines:
        cards: {for: card in turned_up, text: "{card} ({card.dimension})", card: card}

  moves:
    clone_appears: {from: clone_bag, to: clones, says: "A clone appears in {to}."}
    clone_moves: {from: clones, to: clones, says: "A clone goes from {from} to {to}."}
    artifact_appears: {to: artifacts, says: "New in {to}: {cards}."}
    mission_opens: {to: face_up, says: "A mission opens in {to}: {cards}."}
    mission_lost: {from: face_up, to: lost, says: "The mission {cards} is lost."}
    drawn: {to: hand, says: "{to} gets {cards}."}
    gained: {from: [artifacts, turned_up], to: draw_pile, says: "{to} puts {cards} on the draw pile."}
    discarded: {to: just_discarded, says: "{from} discards {cards}."}
    destroyed: {to: destroyed, says: "Destroyed: {cards}."}

  spread: [turned_up]
  quiet: [
    pass, machine,
    clone_bag, draw_pile, discards, just_discarded, turned_up, artifact_deck, destroyed, foo_deck, foo_played,
    mission_deck, face_down, archived, lost,
    team, you, player, battery_full, ready, readied, in_use, loops_made, vortex, damage, marked, era,
  ]
