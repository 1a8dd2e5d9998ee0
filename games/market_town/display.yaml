# yaml-language-server: $schema=../../schemas/game.schema.json
# How the game looks, at the terminal and in the browser. Nothing here is a rule.
display:
  emblem: shop
  help: |
    A turn starts with 1 Action and 1 Buy. Spend Actions to play Action cards. Then play Treasures, and spend Buys and coins on cards from the supply. At the terminal, "Pass" ends a phase.
    What you buy or gain goes to your discard pile. After your turn, so do your hand and your cards in play, and you draw {hand_size} card(s). When your deck runs out, your discard pile is shuffled into a new one.
    A Duration stays in play until the end of your next turn. A Reaction is offered from your hand when its moment comes.
    The market closes after a turn in which the Castles, or any {piles_to_close} piles, have run out. The most VP wins.

  looks:
    action: {colour: white}
    treasure: {colour: yellow}
    victory: {colour: green}
    attack: {colour: red}
    reaction: {colour: blue}
    duration: {colour: orange}

    copper: {colour: brown, icon: coins}
    silver: {colour: grey, icon: coins}
    gold: {colour: yellow, icon: coins}
    cottage: {colour: green, icon: house}
    manor: {colour: green, icon: landmark}
    castle: {colour: green, icon: castle}
    curse: {colour: purple, icon: skull}

    alarm_bell: {icon: bolt}
    almshouse: {icon: heart}
    auctioneer: {icon: hammer}
    bailiff: {icon: sword}
    brewery: {icon: wheat}
    coaching_inn: {icon: door}
    cooper: {icon: cube}
    counting_room: {icon: book}
    covered_arcade: {icon: shop}
    encore: {icon: star}
    errand_boy: {icon: bike}
    glassblower: {icon: flask}
    gossip: {icon: ghost}
    herb_wife: {icon: leaf}
    jumble_sale: {icon: shirt}
    land_agent: {icon: map}
    lucky_dip: {icon: dice}
    mail_coach: {icon: arrow}
    pawnshop: {icon: gem}
    pickpocket: {icon: key}
    pie_stall: {icon: fire}
    promissory_note: {icon: scroll}
    rag_picker: {icon: wind}
    tinsmith: {icon: pickaxe}
    toll_keeper: {icon: lock}
    town_clerk: {icon: clock}
    town_crier: {icon: flag}
    town_wall: {icon: brick}
    watchdog: {icon: shield}
    weigh_house: {icon: anchor}
    well_digger: {icon: drop}

  faces:
    card:
      like: last of it.types
      corner: "{price(it)}"
      foot: "{it.types if it.types else [it]}"
      order: it.cost + (300 if it is a kingdom_card else 0 if treasure in it.types else 100 if it.types else 200)

  details:
    card:
      price: {topic: [buy, gain], text: "costs ${price(it)}"}

  panels:
    purses:
      for: player in seats
      title: "{player}"
      lines:
        coins: {when: player is active, text: Coins, value: player.coins, icon: coins, colour: yellow}
        actions: {when: player is active, text: Actions, value: player.actions, icon: bolt, colour: blue}
        buys: {when: player is active, text: Buys, value: player.buys, icon: shop, colour: pink}
        tokens: {when: player.tokens > 0, text: VP tokens, value: player.tokens, icon: shield, colour: green}
        piles:
          only: terminal
          text: "Hand {count of hand[player]}, deck {count of deck[player]}, discard pile {count of discard_pile[player]}"
        in_play: {only: terminal, when: "in_play[player]", text: "In play: {in_play[player]}"}
    hand:
      title: Hand
      only: terminal
      lines:
        cards: {for: "card in hand[me]", text: "{card}"}
    market:
      title: Supply
      only: terminal
      lines:
        piles:
          for: card in on_offer sorted by price(card)
          text: "${price(card)} {card} ×{count of in_supply(card)}"
    closing:
      lines:
        empty: {text: Empty piles, meter: empty_piles, out_of: piles_to_close, colour: red, icon: hourglass}

  moves:
    gained: {from: supply, says: "{to} gains {cards}."}
    left_out: {to: box}
    played: {to: in_play, says: "{from} plays {cards}."}
    drawn: {from: deck, to: hand, says: "{to} draws {cards}."}
    discarded: {from: [hand, deck, set_aside], to: discard_pile, says: "{from} discards {cards}."}
    put_on_deck: {from: hand, to: deck, says: "{from} puts {cards} back in their deck."}
    set_aside: {to: set_aside, says: "{from} sets aside {cards}."}
    taken_back: {from: [discard_pile, set_aside], to: hand, says: "{to} takes {cards} into their hand."}
    passed: {from: hand, to: hand, says: "{from} passes {cards} to {to}."}
    trashed: {to: trash, says: "{from} trashes {cards}."}

  warnings:
    unplayed_treasures:
      option: buy
      when: any card in hand[me] where is_playable(card)
      text: You still hold Treasures. Once you have bought a card, you cannot play them.

  reasons:
    hand[me]: You can only play a card that you hold.
    is_playable(card): An Action card is played in the action phase, for 1 Action. A Treasure is played in the buy phase, before you buy.
    any card in hand[me] where is_playable(card): You hold no Treasure, or you have already bought a card.
    me.buys > 0: You have no Buys left.
    on_offer: You can only buy a card that is in the supply.
    price(card) from me.coins: "{card} costs {price(card)} coin(s), and you have {me.coins}."

  spread: [supply, hand]
  quiet: [
    pass, play, play_treasures, supply, trash, deck, hand, discard_pile,
    actions, buys, coins, played, has_bought, ignoring, piles_at_start,
  ]
