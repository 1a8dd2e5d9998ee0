# Missions: turning them up, damaging them and archiving them.
rules:
  is_face_up:
    takes: {mission: mission}
    is: holder(mission) is not nothing and mission in face_up[holder(mission)]

  turn_up_mission:
    takes: {place: era}
    do: move face_down[place] to face_up[place]

  # While too few missions are face up, turn up another, looking clockwise from Foo's era.
  # Our ruling: a full mission still counts as face up.
  replenish_missions:
    do: |
      let era = foo_era
      repeat count of every era times:
        if count of eras_with_missions >= open_missions: stop
        if face_down[era]: turn_up_mission(era)
        era = next of era

  # A vortex takes its era's mission. Our ruling: a face-down one is lost unseen, and a full one is lost too.
  lose_mission:
    takes: {place: era}
    do: |
      move face_down[place] to lost
      move face_up[place] to lost

  listed_eras:
    takes: {mission: mission}
    is: (every era) if mission.every_era else mission.eras

  slots_of:  # How much damage fills a mission. Our ruling: one that lists eras has a slot for each.
    takes: {mission: mission}
    is: count of listed_eras(mission) if listed_eras(mission) else mission.slots

  is_full:
    takes: {mission: mission}
    is: mission.damage >= slots_of(mission)

  archive_mission:
    takes: {mission: mission}
    says: "{you} sabotages the machine: {mission} is done!"
    do: |
      mission.damage = 0
      mission.marked = empty
      move mission to archived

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
