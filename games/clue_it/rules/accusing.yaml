# Accusing, and how the game ends.
variables:
  solver: {type: seat, seen_by: everyone}

actions:
  accuse:  # You accuse in the centre. Our ruling: only on the turn that you enter it.
    name: Make your accusation
    about: If you are right you win. If you are wrong you take no more turns.
    during: arrival
    when: [here is centre, has_arrived]
    do: |
      make_accusation(me)
      finish

rules:
  make_accusation:
    takes: {accuser: seat}
    do: |
      let kid = ask accuser openly to accuse "Which kid will be taken?" from every kid
      let place = ask accuser openly to accuse "Where?" from every location
      let item = ask accuser openly to accuse "With which item as the lure?" from every item
      accusation_stated(accuser, kid, item, place)
      show envelope to accuser
      let named = [kid.rumor, place.rumor, item.rumor]
      if all card in named satisfy card in envelope:
        accuse_rightly(accuser)
      else:
        declare envelope has not all of named  # Play going on gives this away.
        accuse_wrongly(accuser)

  accusation_stated:
    takes: {accuser: seat, kid: kid, item: item, place: location}
    says: "{accuser} accuses: it is {kid}, at the {place}, with the {item}!"

  accuse_rightly:
    takes: {accuser: seat}
    do: |
      solver = accuser
      show envelope to everyone
      end game solved

  accuse_wrongly:  # You are out, but still answer. If everyone is out, nobody wins.
    takes: {accuser: seat}
    says: "{accuser} takes no more turns, but still answers questions."
    do: |
      accuser.out = true
      if all player in seats satisfy player.out:
        show envelope to everyone
        end game unsolved

  last_balloon:  # Our ruling: nobody wins, and the envelope is shown.
    do: |
      show envelope to everyone
      end game balloons

endings:
  solved:
    winners: solver
    says: "{winners} solved the mystery."
  unsolved:
    says: Every accusation was wrong. Nobody wins.
  balloons:
    says: The last red balloon floats up, and Pennywise strikes. Nobody wins.
