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
    seldom_bargain:
      for: bargain
      worth: -1
