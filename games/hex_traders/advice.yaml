# yaml-language-server: $schema=../../schemas/game.schema.json
advice:
  terms:
    income:
      takes: {player: seat}
      is: sum of each site in every site where site.owner is player giving count of site.hexes * (2 if site.building else 1)
    room:
      about: Whether there is a site for another post.
      is: any site in every site where is_free(site) and reaches(site)
    stock:
      about: The first of a good is worth more than a third.
      takes: {player: seat}
      is: sum of each good in every good giving [0, 6, 10, 12, 13][min(count of holding(player, good), 4) + 1]

  positions:
    standing:
      worth: 100 * points(me) + 10 * income(me) + stock(me) + (30 if room else 0)

  options:
    rich_sites:
      for: [settle, set_up_post, build_hall]
      takes: {site: site}
      worth: 100 + 10 * count of site.hexes + 5 * count of distinct of each land in site.hexes giving land.yields
    paths_to_new_sites:
      for: lay_path
      takes: {path: path}
      worth: -10 if room else 60 if (any site in path.corners where is_free(site)) else 20
    swap_a_surplus:
      for: swap
      takes: {sold: good, bought: good}
      worth: 5 if holding(me, bought) is empty else -5
    take_what_is_short:
      for: take
      takes: {good: good}
      worth: -count of holding(me, good)
    bargain_for_what_is_missing:
      for: bargain
      takes: {partner: seat}
      worth: |
        2 if (any good in every good where count of holding(me, good) is 2)
        and (any good in every good where holding(me, good) is empty and count of holding(partner, good) is 1) else -1
    offer_a_pair:
      for: offer
      takes: {ware: ware}
      worth: 1 if ware.good is first of (each good in every good where count of holding(me, good) is 2) else -1
    ask_for_what_is_missing:
      for: offer
      takes: {good: good}
      worth: 1 if holding(me, good) is empty else -1
    take_it_or_leave_it:
      for: trade
      takes: {answer: text}
      worth: -1 if answer is "counter" else 0
