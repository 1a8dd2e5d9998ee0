# What a mission's text can wait for, besides the deeds in the other files of this folder.
rules:
  foo_surrounded:
    whenever: agents come to stand in both eras beside Foo's

hooks:
  # Our ruling: only a move that makes it true counts, so the agent must be the first on that side.
  closing_in:
    after: agent_moved
    when:
      - place in eras_beside(foo_era)
      - count of agents_in(place) is 1
      - all era in eras_beside(foo_era) satisfy has_agent(era)
    do: foo_surrounded
