# Trade between players. It needs components of the kind "good", and a zone "wares" for each seat, which may be
# hidden. A "ware" is a card that stands for one of a good: the game says how many "copies" there are, and
# where they start.
kinds:
  good: {name: Asking for}
  ware:
    one_for_each: {good: good}

tables:
  largest_offer: 6  # Counting what is given and what is asked for.
  most_counteroffers: 2

rules:
  trade:
    about: Makes an offer, which the partner may accept, decline or counter. Gives whether they came to terms.
    takes: {partner: seat}
    gives: truth
    do: |
      let proposer = me
      let other = partner
      for counteroffers in 0..most_counteroffers:
        let terms = ask proposer to offer "What do you give to {other}, and what do you ask for?"
          for 1..largest_offer from wares[proposer] + wishes(other) or pass
        if terms is empty: return false
        let given = each item in terms where item is a ware
        let wanted = each item in terms where item is a good
        show given to everyone
        propose(proposer, other, given, wanted)
        let answers = ["accept", "decline", "counter"]
        if not can_pay(other, wanted): answers -= "accept"
        if counteroffers is most_counteroffers: answers -= "counter"
        let answer = ask other openly "You would get {given}, and give {wanted}. Do you agree?" from answers
        if answer is "decline": return false
        if answer is "accept":
          move given to wares[other]
          pay(other, wanted, wares[proposer])
          return true
        other = proposer
        proposer = partner if other is me else me
      return false

  propose:
    takes: {proposer: seat, other: seat, given: list of ware, wanted: list of good}
    says: "{proposer} offers {given} to {other}, and asks for {wanted}."

  wishes:
    about: What can be asked of a player. A good is listed once for each that can be asked for.
    takes: {player: seat}
    is: every good + every good + every good

  holding:
    about: A player's wares of one good.
    takes: {player: seat, good: good}
    is: each ware in wares[player] where ware.good is good

  can_pay:
    takes: {player: seat, price: list of good}
    is: all good in price satisfy count of holding(player, good) >= count of (each one in price where one is good)

  pay:
    about: Moves a ware of each of these goods.
    takes: {player: seat, price: list of good, payee: zone of ware}
    do: |
      for good in price: move first of holding(player, good) to payee
