# yaml-language-server: $schema=../../schemas/game.schema.json
advice:
  terms:
    par:
      about: What a box usually gets, and so what is given up by filling it.
      takes: {category: category}
      is: 2 * category.face if category.face > 0 else 20 if category is choice else 10

  positions:
    ahead_of_par:
      worth: 10 * (sum of me.entries - (sum of each category in me.filled giving par(category)))

  options:
    best_box:
      for: score
      takes: {category: category}
      worth: worth(category) - par(category)
    try_for_more:
      for: reroll
      worth: 8
    keep_the_most_alike:
      for: keep
      takes: {face: number}
      worth: 1 if (all other in dice satisfy 10 * showing(face) + face >= 10 * showing(other) + other) else -1
