# The eras that the rules speak of. Our ruling: "adjacent" is always seen from your era.
rules:
  here:
    reads: [your era, here, your/the current era]
    example: Add 1 energy to your era.
    gives: era
    is: you.era

  adjacent_eras:
    about: Next to your era, whatever else the card has picked. For another, write "era beside ...".
    reads: adjacent era(s)
    example: Remove 1 rift from each adjacent era.
    gives: list of era
    is: neighbours of here

  vortex_eras:
    reads: [vortex era(s), vortex(es)]
    example: Remove 1 rift from each vortex era.
    gives: list of era
    is: each era in every era where era.vortex

  eras_with_missions:
    is: each era in every era where face_up[era]
