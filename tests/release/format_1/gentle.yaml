format: 1
for: the_loop
remove: [cards.stern_look]
cards:
  spare_fuse: {kind: starting_card, agent: mr_time, dimension: spiral, text: Add 1 energy to your era. Draw a card.}
hooks:
  free_escape: {adjust: move_cost, when: here.rifts >= 2, is: result - 1}
change:
  tables.hand_size: 4
  cards.patch_kit.text: Remove 3 rifts from an adjacent era.
place:
  components.era.medieval: {after: renaissance}
