# Dr. Foo's clones. Each appears in one era, and is destroyed when it is moved into its doom.
# Ours: the names, and the dooms, which lie one and two eras away on either side.
kinds:
  clone:
    fields: {appears_in: era, doom: era}
    starts_in: clone_bag

components:
  clone:
    cave_foo: {name: Cave Foo, appears_in: dawn_of_time, doom: medieval}
    shaman_foo: {name: Shaman Foo, appears_in: dawn_of_time, doom: end_of_times}
    mammoth_foo: {name: Mammoth Foo, appears_in: dawn_of_time, doom: renaissance}
    lava_foo: {name: Lava Foo, appears_in: dawn_of_time, doom: age_of_robots}

    knight_foo: {name: Knight Foo, appears_in: medieval, doom: renaissance}
    friar_foo: {name: Friar Foo, appears_in: medieval, doom: dawn_of_time}
    jester_foo: {name: Jester Foo, appears_in: medieval, doom: industrial}
    plague_foo: {name: Plague Foo, appears_in: medieval, doom: end_of_times}

    painter_foo: {name: Painter Foo, appears_in: renaissance, doom: industrial}
    doge_foo: {name: Doge Foo, appears_in: renaissance, doom: medieval}
    fencer_foo: {name: Fencer Foo, appears_in: renaissance, doom: globalization}
    bard_foo: {name: Bard Foo, appears_in: renaissance, doom: dawn_of_time}

    stoker_foo: {name: Stoker Foo, appears_in: industrial, doom: globalization}
    baron_foo: {name: Baron Foo, appears_in: industrial, doom: renaissance}
    chimney_foo: {name: Chimney Foo, appears_in: industrial, doom: age_of_robots}
    zeppelin_foo: {name: Zeppelin Foo, appears_in: industrial, doom: medieval}

    tourist_foo: {name: Tourist Foo, appears_in: globalization, doom: age_of_robots}
    broker_foo: {name: Broker Foo, appears_in: globalization, doom: industrial}
    selfie_foo: {name: Selfie Foo, appears_in: globalization, doom: end_of_times}
    disco_foo: {name: Disco Foo, appears_in: globalization, doom: renaissance}

    cyber_foo: {name: Cyber Foo, appears_in: age_of_robots, doom: end_of_times}
    drone_foo: {name: Drone Foo, appears_in: age_of_robots, doom: globalization}
    chrome_foo: {name: Chrome Foo, appears_in: age_of_robots, doom: dawn_of_time}
    beta_foo: {name: Beta Foo, appears_in: age_of_robots, doom: industrial}

    ghost_foo: {name: Ghost Foo, appears_in: end_of_times, doom: dawn_of_time}
    hermit_foo: {name: Hermit Foo, appears_in: end_of_times, doom: age_of_robots}
    ashen_foo: {name: Ashen Foo, appears_in: end_of_times, doom: medieval}
    last_foo: {name: Last Foo, appears_in: end_of_times, doom: globalization}

zones:
  clone_bag: {name: clone bag, holds: clone, seen_by: nobody}
  clones: {holds: clone, per: era, seen_by: everyone}
