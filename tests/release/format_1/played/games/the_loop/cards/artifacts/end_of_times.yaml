# The artifacts of the End of Times. All of them are ours.
cards:
  last_candle:
    name: Last Candle
    kind: artifact
    era: end_of_times
    dimension: spiral
    text: Remove 2 rifts from each vortex era. Add 2 energy to your era.

  entropy_siphon:
    name: Entropy Siphon
    kind: artifact
    era: end_of_times
    dimension: spiral
    text: Move 2 energy from each adjacent era to your era. Remove 2 rifts from your era.

  backward_hourglass:
    name: Backward Hourglass
    kind: artifact
    era: end_of_times
    dimension: star
    text: Remove 2 rifts from the previous era. You may move to the previous era.

  lost_property_box:
    name: Lost Property Box
    kind: artifact
    era: end_of_times
    dimension: star
    text: Either take the top card of the destroyed pile into your hand or add 2 energy to your era.
    flavor: Everything turns up in the end.

  doomsday_clock:
    name: Doomsday Clock
    kind: artifact
    era: end_of_times
    dimension: stripe
    text: Move to Foo's era. Remove 2 rifts from your era.

  final_curtain:
    name: Final Curtain
    kind: artifact
    era: end_of_times
    dimension: stripe
    text: Push a clone in any era 2 steps toward its doom.

  heat_death:
    name: Heat Death
    kind: artifact
    era: end_of_times
    dimension: black_hole
    text: Remove 1 rift from each era.
    flavor: At last, some peace and quiet.
