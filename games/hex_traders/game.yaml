# yaml-language-server: $schema=../../schemas/game.schema.json
format: 1
name: Hex Traders
about: Set up trading posts around an island, link them by paths, and bargain for what your own land lacks.
players: {min: 2, max: 4, default: 3}
include: [standard/trading, display.yaml, print.yaml, advice.yaml]

tables:
  goal: {2: 10, 3: 8, 4: 7}  # By the number of players.
  last_round: 16
  path_price: [timber, stone]
  post_price: [timber, wool, salt]
  hall_price: [stone, stone, wool, salt]
  market_rate: 3

boards:
  island:
    hexes:
      - " o o o"
      - "o o o o"
      - " o o o"
    legend: {o: {each: land}}
    corners: site
    sides: path

components:
  good: [timber, stone, wool, salt]
  building: [hall]

kinds:
  ware: {copies: 12, starts_in: market}
  land:
    variables:
      yields: {type: good, seen_by: everyone}
      number: {start: 0, seen_by: everyone}
  site:
    variables:
      owner: {type: seat, seen_by: everyone}
      building: {type: building, seen_by: everyone}
  path:
    variables:
      owner: {type: seat, seen_by: everyone}

zones:
  market: {holds: ware, seen_by: everyone}
  wares: {holds: ware, per: seat, seen_by: everyone}

variables:
  has_offered: {start: false, resets: turn, seen_by: everyone}

dice:
  die: {faces: [1, 2, 3, 4, 5, 6]}

setup: |
  let bare = every land
  for place in 0..count of bare - 1:
    let land = random of bare
    bare -= land
    land.yields = (every good)[place mod 4 + 1]
    land.number = place mod 5 + 1
  for player in seats + reversed of seats:
    let site = ask player openly to settle "Where do you set up a post?" from each one in every site where is_free(one)
    site.owner = player

rounds:
  end: |
    if round is last_round or (any player in seats where points(player) >= goal[players]): end game most_points

phases:
  harvest:
    do: |
      let number = roll(die)
      if number is 6:
        for player in seats: gain(player, ask player openly to take "A fair! Which good do you take?" from every good)
      for land in every land where land.number is number:
        for site in land.corners where site.owner:
          repeat 2 if site.building else 1 times: gain(site.owner, land.yields)
  business: {repeat: true, may_pass: true}

actions:
  lay_path:
    name: Lay a path
    during: business
    when: can_pay(me, path_price)
    pick: path in every path where not path.owner and (any site in path.corners where reaches(site))
    says: "{me} lays a path at {path}."
    do: |
      path.owner = me
      pay(me, path_price, market)
  set_up_post:
    name: Set up a post
    during: business
    when: can_pay(me, post_price)
    pick: site in every site where is_free(site) and reaches(site)
    says: "{me} sets up a post at {site}."
    do: |
      site.owner = me
      pay(me, post_price, market)
  build_hall:
    name: Build a hall
    during: business
    when: can_pay(me, hall_price)
    pick: site in every site where site.owner is me and not site.building
    says: "{me} builds a hall at {site}."
    do: |
      site.building = hall
      pay(me, hall_price, market)
  swap:
    name: Swap three
    during: business
    pick: |
      sold in every good where count of holding(me, sold) >= market_rate,
      bought in every good - sold where (any ware in market where ware.good is bought)
    says: "{me} swaps {market_rate} {sold} for 1 {bought}."
    do: |
      repeat market_rate times: pay(me, [sold], market)
      gain(me, bought)
  bargain:
    name: Trade with
    during: business
    when: not has_offered and wares[me]
    pick: partner in others(me) where wares[partner]
    do: |
      has_offered = true
      trade(partner)

hooks:
  only_what_they_have:
    instead: wishes
    is: each ware in wares[player] giving ware.good

rules:
  gain:
    about: The market gives nothing once it has run out.
    takes: {player: seat, good: good}
    do: move first of (each ware in market where ware.good is good) to wares[player]
  is_free:
    takes: {site: site}
    is: not site.owner and (all other in neighbours(site) satisfy not other.owner)
  reaches:
    takes: {site: site}
    is: site.owner is me or (not site.owner and (any path in site.sides where path.owner is me))
  points:
    takes: {player: seat}
    is: sum of each site in every site where site.owner is player giving (2 if site.building else 1)

endings:
  most_points:
    score: points(seat)
    says: "The season ends. The most points win: {winners}."
