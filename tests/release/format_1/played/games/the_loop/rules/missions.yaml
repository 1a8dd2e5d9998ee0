# Missions: turning them up, damaging them and archiving them.
rules:
  is_face_up:
    takes: {mission: mission}
    is: holder(mission) is not nothing and mission in face_up[holder(mission)]

  turn_up_mission:
    takes: {place: era}
    do: move face_down[place] to face_up[place]

  replenish_missions:  # L11. A full mission still counts as face up (L22).
    do: |
      let era = foo_era
      repeat count of every era times:
        if count of eras_with_missions >= open_missions: stop
        if face_down[era]: turn_up_mission(era)
        era = next of era

  lose_mission:  # L15. Ruling: a face-down one is lost unseen, and a full one is lost too.
    takes: {place: era}
    do: |
      move face_down[place] to lost
      move face_up[place] to lost

  listed_eras:
    takes: {mission: mission}
    is: (every era) if mission.every_era else mission.eras

  slots_of:  # L22
    takes: {mission: mission}
    is: count of listed_eras(mission) if listed_eras(mission) else mission.slots

  is_full:
    takes: {mission: mission}
    is: mission.damage >= slots_of(mission)

  archive_mission:  # L24
    takes: {mission: mission}
    says: "{you} sabotages the machine: {mission} is done!"
    do: |
      mission.damage = 0
      mission.marked = empty
      move mission to archived

  # What missions can say.

  damage_mission:
    reads: deal {amount} damage to {mission}
    example: Whenever you loop, deal 1 damage to this mission.
    takes: {amount: number, mission: mission}
    gives: number
    do: |
      let dealt = min(amount, slots_of(mission) - mission.damage)
      if dealt <= 0: return 0
      mission.damage += dealt
      mission_damaged(mission)
      return dealt

  mark_era:
    about: Fills that era's slot, if the mission lists the era and the slot is empty.
    reads: mark {place} on {mission}
    example: Whenever you move, mark your era on this mission.
    takes: {place: era, mission: mission}
    do: |
      if place in listed_eras(mission) and place not in mission.marked:
        mission.marked += place
        damage_mission(1, mission)

  mission_damaged:
    takes: {mission: mission}
    says: "{mission} is hit: {mission.damage} of {slots_of(mission)}."

  foo_surrounded:
    whenever: agents come to stand in both eras beside Foo's

hooks:
  # L22: only a move that makes it true counts, so the agent must be the first on that side.
  closing_in:
    after: agent_moved
    when:
      - place in eras_beside(foo_era)
      - count of agents_in(place) is 1
      - all era in eras_beside(foo_era) satisfy has_agent(era)
    do: foo_surrounded
