# yaml-language-server: $schema=../../schemas/game.schema.json
# Tips for the smart bot. It tries out ways to play its turn, and takes the one that ends best by these.
# No tip names a card, a mission or an agent, so new ones need no new tips.
advice:
  effort: 300

  terms:
    threat:
      about: How many rifts Foo is likely to drop from an era. He faces each era once a cycle.
      takes: {era: era}
      is: (rift_drop.base + rift_drop.per_clone * count of clones[era]) * (1 if era.foo_card in foo_played else 3)

    danger:
      takes: {era: era}
      gives: number
      do: |
        let exposure = threat(previous of era) + threat(era) + threat(next of era)
        let stakes = 5 if era.vortex else 3 if face_up[era] else 2
        return (1 + era.rifts) * (1 + era.rifts) * exposure * stakes / 6

    alike:
      about: How many of your cards share a card's dimension.
      takes: {card: card}
      is: |
        count(each other in draw_pile[me] where other.dimension is card.dimension)
          + count(each other in discards[me] where other.dimension is card.dimension)

    prospects:
      about: How much an agent could do in an era.
      takes: {era: era}
      is: |
        min(era.energy, 4) + era.rifts + (1 if artifacts[era] else 0)
          + 8 * count(each mission in face_up[era] where is_full(mission))

    progress:
      takes: {era: era}
      gives: number
      do: |
        let mission = first of face_up[era]
        let filled = 700 * mission.damage / slots_of(mission)
        if not is_full(mission): return filled
        if era is here and phase is not nothing: return 950
        return filled + 60 - 30 * min of each agent in team giving distance(agent.era, era)

  positions:
    archive_missions:
      worth: 1000 * count of archived

    work_on_missions:
      worth: sum of each era in every era where face_up[era] giving progress(era)

    keep_rifts_down:
      about: Above all where Foo may strike next, and where a vortex would do most harm.
      worth: -7 * (sum of each era in every era giving danger(era)) / 5

    avoid_vortexes:
      about: A vortex clears its era's rifts, but it is a long step towards losing.
      worth: -600 * count of vortex_eras

    destroy_clones:
      worth: 25 * count of clone_bag

    store_energy:
      worth: 18 * sum of each era in every era giving min(era.energy, 5)

    stand_by_energy:
      worth: 2 * sum of each agent in team giving min(agent.era.energy, 4)

    collect_artifacts:
      worth: -70 * (count of artifact_deck + count of destroyed + sum of each era in every era giving count of artifacts[era])

    end_on_an_artifact:
      when: [phase is "actions" or phase is "add_card", "artifacts[here]"]
      worth: 60

    keep_something_in_hand:
      about: Until the turn ends, a ready card and a full battery can still do some good.
      when: phase is "actions"
      worth: 45 * (count of each card in hand[you] where card.ready) + (15 if you.battery_full else 0)

  options:
    take_cards_that_loop_together:
      for: take
      takes: {artifact: artifact}
      worth: 1 + alike(artifact)

    give_cards_that_loop_together:
      for: give
      takes: {agent: agent}
      worth: 3 * count of each card in hand[agent] where card.dimension is last(turned_up).dimension

    give_the_turn_to_whoever_is_well_placed:
      about: In a solo game, the first agent to hold a full hand goes next.
      for: give
      takes: {agent: agent}
      worth: prospects(agent.era)

    any_agent_will_do:
      for: pick
      worth: 0
