# yaml-language-server: $schema=../../schemas/game.schema.json
display:
  emblem: anchor
  help: |
    Each turn a die is rolled. Every land with that number gives its good to each post on its corners, and two to a hall. On a 6, everyone takes any one good.
    A path costs {path_price}, and must join your posts or paths. A post costs {post_price}, and goes at the end of your path, but never next to another post.
    A hall costs {hall_price}, and replaces one of your posts. A post is worth 1 point, and a hall 2.
    The market swaps {market_rate} of one good for 1 of another. Once a turn you may make another player an offer.
    The game ends with the round in which someone has {goal[players]} points, or with round {last_round}.
  looks:
    timber: {colour: green, icon: tree}
    stone: {colour: grey, icon: mountain}
    wool: {colour: pink, icon: shirt}
    salt: {colour: cyan, icon: gem}
    hall: {mark: ⌂, icon: landmark}
    seat_0: {mark: A}
    seat_1: {mark: B}
    seat_2: {mark: C, colour: orange}
    seat_3: {mark: D, colour: purple}
  details:
    site:
      lands: {for: land in it.hexes, text: "{land.yields} {land.number}"}
  quiet: [market, has_offered]
  places:
    island:
      crop: {only: terminal, text: "{it.yields} {it.number}"}
      pictured: {only: browser, text: "{it.yields}", die: it.number}
  panels:
    standing:
      for: player in seats
      title: "{player}"
      lines:
        points: {text: Points, meter: points(player), out_of: "goal[players]"}
    prices:
      title: Prices
      lines: {path: "Path: {path_price}", post: "Post: {post_price}", hall: "Hall: {hall_price}"}
  moves:
    gained: {from: market, to: wares, says: "{to} gets {cards}."}
    traded: {from: wares, to: wares, says: "{from} hands {cards} to {to}."}
  reasons:
    can_pay(me, path_price): A path costs {path_price}.
    can_pay(me, post_price): A post costs {post_price}.
    can_pay(me, hall_price): A hall costs {hall_price}.
    is_free(site): A post cannot stand at or next to another.
    reaches(site): None of your paths leads there.
    not has_offered: You have made your offer for this turn.
    not path.owner: There is a path there already.
    (any site in path.corners where reaches(site)): A path must join your posts or paths.
    site.owner is me: A hall replaces a post of your own.
    not site.building: That is a hall already.
    count of holding(me, sold) >= market_rate: The market wants {market_rate} of one good.
    every good - sold: You swap for a different good.
    (any ware in market where ware.good is bought): The market has run out of {bought}.
    wares[me]: You have nothing to offer.
    others(me): You trade with another player.
    wares[partner]: They have nothing to trade.
