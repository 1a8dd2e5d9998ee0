phrases:
  icons: {coin: 🪙, crate: []}
rules:
  gain:
    reads: gain {amount} coin(s)
    takes: {amount: number}
    gives: number
    whenever: you gain coins
    do: |
      me.coins += amount
      return amount
  pay:
    reads: pay {amount} coin(s)
    takes: {amount: number}
    gives: truth
    do: |
      if me.coins < amount: return false
      me.coins -= amount
      return true
  bribe:
    reads: bribe with {amount} coin(s)
    reads_as: price
    takes: {amount: number}
    gives: truth
    do: return pay(amount)
  earn:
    reads: score {amount} point(s)
    takes: {amount: number}
    do: me.score += amount
  rest: {reads: rest, do: me.score += 100}
  load:
    reads: take {amount} crate(s) from {place}
    takes: {amount: number, place: town}
    gives: number
    whenever: [you take crates, "you take crates from {place}"]
    do: |
      let taken = min(amount, place.crates)
      place.crates -= taken
      return taken
  unload:
    reads: add {amount} crate(s) to {place}
    example: Add 2 crates to your town.
    takes: {amount: number, place: town}
    do: place.crates += amount
  sail:
    reads: sail to {place}
    twice: anew
    whenever: [you sail, "you sail to {place}"]
    takes: {place: town}
    do: me.at = place
  sink:
    reads: sink {boat}
    twice: anew
    whenever: you sink {boat}
    takes: {boat: boat}
    do: move boat to box
  tow:
    reads: tow {boat} to {place}
    takes: {boat: boat, place: town}
    do: move boat to moored[place]
  parade:
    reads: parade {boats}
    takes: {boats: list of boat}
    do: me.score += count(boats) * count(boats)
  draw:
    reads: draw a chart
    reads_as: action
    gives: chart
    do: |
      let drawn = top(chest)
      move drawn to hand[me]
      return drawn
  burn:
    reads: burn {chart}
    takes: {chart: chart}
    do: move chart to box
  scuttle:
    reads: sink {chart}
    takes: {chart: chart}
    do: move chart to box
  hide:
    reads: hide {relic}
    takes: {relic: relic}
    do: shown -= relic
  play_card:
    whenever: you play {played}
    takes: {played: card}
    do: resolve played

  here: {reads: [your town, here], gives: town, is: me.at}
  upstream: {reads: the next town, gives: town, is: next of me.at}
  flagship: {reads: ["the flagship of {place}", "{place}'s flagship"], takes: {place: town}, gives: boat, is: "first of moored[place]"}
  towns: {reads: town(s), gives: list of town, is: every town}
  nearby: {reads: nearby town(s), gives: list of town, is: neighbours of me.at}
  elsewhere: {reads: other town(s), gives: list of town, is: "every town - [me.at]"}
  beside: {reads: "town(s) beside {place}", takes: {place: town}, gives: list of town, is: neighbours of place}
  boats_in: {reads: "boat(s) in {place}", takes: {place: town}, gives: list of boat, is: "moored[place]"}
  charts: {reads: chart(s) in your hand, gives: list of chart, is: "hand[me]"}
  flagged:
    reads: "{colour} {boats}"
    takes: {colour: colour, boats: list of boat}
    gives: list of boat
    is: each boat in boats where boat.flag is colour
  busy:
    reads: "{among} with a boat"
    takes: {among: list of town}
    gives: list of town
    is: each place in among where moored[place] is not empty
  farthest:
    reads: farthest {among}
    takes: {among: list of town}
    gives: list of town
    is: each place in among with highest distance(me.at, place)
  crates_in: {reads: "crate(s) in {place}", reads_as: noun, takes: {place: town}, gives: number, is: place.crates}
  purse: {reads: your purse, gives: number, is: "min(me.coins, 3)"}
  deserted: {reads: "{place} is deserted", takes: {place: town}, gives: truth, is: "moored[place] is empty"}
  away: {reads: "you are not in {place}", takes: {place: town}, gives: truth, is: me.at is not place}

  toll: {is: 2}
  cheaper:
    reads: your toll(s) cost(s) {amount} less
    adjusts: toll
    takes: {amount: number, result: number}
    gives: number
    is: max(0, result - amount)
