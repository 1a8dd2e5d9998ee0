format: 1
for: the_loop
name: Grand Tour
about: An eleventh mission, to set foot in every era.

components:
  mission:
    grand_tour:
      every_era: true
      text: Whenever you move, mark your era on this mission.
