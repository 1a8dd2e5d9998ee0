# The sabotage tiles. The first five goals are published. The other five, the names and the slots are ours.
kinds:
  mission:
    fields:
      slots: {type: number, default: 0}
      # In place of `slots`, one slot for each of these eras, or for every era on the board:
      eras: {type: list of era, default: []}
      every_era: {type: truth, default: false}
    variables:
      damage: {start: 0, seen_by: everyone}
      marked: {type: list of era, seen_by: everyone}
    starts_in: mission_deck
    text: standing
    in_play: phase is "actions" and is_face_up(this)

components:
  mission:
    mend_the_timeline:
      name: Mend the Timeline
      every_era: true
      text: Whenever you remove a rift, mark that era on this mission.
    blow_the_fuses:
      name: Blow the Fuses
      slots: 6
      text: Whenever you add energy to Foo's era, deal that much damage to this mission.
    under_his_nose:
      name: Under His Nose
      slots: 5
      text: Whenever you loop in Foo's era, deal 1 damage to this mission.
    pincer_movement:
      name: Pincer Movement
      slots: 4
      text: Once a turn, when agents come to stand in both eras beside Foo's, deal 1 damage to this mission.
    echoes_of_history:
      name: Echoes of History
      eras: [medieval, industrial, age_of_robots]
      text: Whenever you loop in Medieval, Industrial or Age of Robots, mark that era on this mission.

    staff_cuts:
      name: Staff Cuts
      slots: 8
      text: Whenever you destroy a clone, deal 1 damage to this mission.
    family_reunion:
      name: Family Reunion
      slots: 5
      text: Whenever you move a clone into Foo's era, deal 1 damage to this mission.
    leave_no_trace:
      name: Leave No Trace
      slots: 8
      text: Whenever you remove the last rift from an era, deal 1 damage to this mission.
    anachronism_overload:
      name: Anachronism Overload
      slots: 10
      text: Whenever you use an artifact, deal 1 damage to this mission.
    double_take:
      name: Double Take
      slots: 6
      text: Whenever you loop, if you have looped at least 2 times this turn, deal 1 damage to this mission.

zones:
  mission_deck: {name: unused missions, holds: mission, layout: pile, seen_by: nobody}
  face_down: {name: face-down mission, holds: mission, per: era, seen_by: nobody}
  face_up: {name: mission, holds: mission, per: era, seen_by: everyone}
  archived: {name: archive, holds: mission, layout: row, seen_by: everyone}
  lost: {name: lost missions, holds: mission, seen_by: nobody}
