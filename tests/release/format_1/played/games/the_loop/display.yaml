# How the game looks at the terminal. Nothing here is a rule.
display:
  help: >
    You win together by archiving enough missions. Fill a mission's slots by doing what it says, then end your
    actions in its era.

    Each turn Dr. Foo adds clones, faces an era and drops rifts on and beside it: one more for each clone
    there. An era with too many rifts becomes a vortex. You lose to a second vortex in one era, to a fourth
    anywhere, or when his last cycle ends.

    On your turn, use your cards, move, and loop: pay energy from your era to ready your used cards of one
    dimension. A clone is destroyed when it is moved into the era after its arrow. "Pass" ends your actions.

  seat: first of each agent in team where agent.player is seat and players > 1

  looks:
    mr_time: {colour: yellow}
    time_prowler: {colour: green}
    v_girl: {colour: pink}
    robofinisher_404: {colour: cyan}
    cztwyzzek: {colour: orange}
    spiral: {colour: blue}
    star: {colour: orange}
    stripe: {colour: purple}

  labels:
    card: "{it.dimension}"
    clone: "in {holder(it)}, dies in {it.doom}"
    agent: "{it.era if it.era else it.home}"
    era: "{it.rifts} rift(s), {it.energy} energy"

  places:
    timeline:
      rifts: {text: Rifts, meter: it.rifts, out_of: rifts_per_era, colour: red}
      energy: {text: "Energy {it.energy}", colour: green}
      foo: {when: foo_era is it, text: DR. FOO, colour: red}
      vortex: {when: it.vortex, text: VORTEX, colour: purple}
      agents: {for: agent in agents_in(it), text: "@{agent}"}
      clones: {for: "clone in clones[it]", text: "Clone→{clone.doom}"}
      mission: {for: "mission in face_up[it]", text: "!{mission}", colour: cyan}
      artifacts: {for: "artifact in artifacts[it]", text: "+{artifact}"}

  panels:
    hands:
      for: agent in [you] + (team - [you]) where agent
      title: "{agent}"
      lines:
        acting: {when: agent is you and count of team > 1, text: to play, colour: yellow}
        battery: {text: Battery, meter: 1 if agent.battery_full else 0, out_of: 1, colour: green}
        power: {when: agent is you, card: agent}
        ready: {for: "card in hand[agent] where card.ready", text: "{card} ({card.dimension})", card: card if agent is you else nothing}
        used: {for: "card in hand[agent] where not card.ready", text: "{card} ({card.dimension}, used)", colour: grey}
    missions:
      for: era in every era where face_up[era]
      title: "{first of face_up[era]}"
      lines:
        progress:
          for: mission in face_up[era]
          text: "{era}"
          meter: mission.damage
          out_of: slots_of(mission)
          card: mission
        unmarked:
          for: mission in face_up[era] where mission.marked and not is_full(mission)
          text: "still to mark: {listed_eras(mission) - mission.marked}"
    progress:
      lines:
        archived: {text: Sabotaged, meter: count of archived, out_of: missions_to_win, colour: cyan}
        vortexes: {text: Vortexes, meter: count of vortex_eras, out_of: supply.vortexes, colour: purple}
        cycle: "Cycle {cycle} of {cycles}"
        loop: {when: phase is "actions", text: "A loop costs {loop_cost}"}
        draw_pile: "Draw pile {count of draw_pile[me]}"
        seen: {for: era in every era, when: era.foo_card in foo_deck, text: "Seen in the Foo deck: {era}", colour: red}
        faced:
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

  quiet: [
    pass, machine,
    clone_bag, draw_pile, discards, just_discarded, turned_up, artifact_deck, destroyed, foo_deck, foo_played,
    mission_deck, face_down, archived, lost,
    team, you, player, battery_full, ready, readied, loops_made, vortex, damage, marked, era,
  ]
