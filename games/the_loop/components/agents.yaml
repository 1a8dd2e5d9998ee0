# The agents. Their text is their power. The powers are ours, and so is every starting era but Time Prowler's.
kinds:
  agent:
    fields: {home: era}
    variables:
      era: {type: era, seen_by: everyone, says: "{it} is now in {value}."}
      player: {type: seat, seen_by: everyone}
      battery_full: {start: true, seen_by: everyone}
    text: standing
    in_play: this is you and phase is "actions"

components:
  agent:
    mr_time:
      name: Mr. Time
      home: renaissance
      text: Once a turn, when you loop, add 1 energy to your era.
    time_prowler:
      name: Time Prowler
      home: globalization
      text: Once a turn, when you move, you may pull a clone from an adjacent era to your era.
    v_girl:
      name: V-Girl
      home: medieval
      text: Whenever you remove the last rift from an era, add 1 energy there.
    robofinisher_404:
      name: Robofinisher 404
      home: age_of_robots
      text: Whenever you destroy a clone, remove 1 rift from that era.
    cztwyzzek:
      name: Cztwyzzek
      home: dawn_of_time
      text: Once a turn, when you loop, you may use a ready card in a teammate's hand.

variables:
  team: {name: Agents in play, type: list of agent, seen_by: everyone}
  # The agent whose turn it is: the "you" of every card.
  you: {name: Active agent, type: agent, seen_by: everyone}
