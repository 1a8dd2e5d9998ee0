format: 1
for: the_loop
name: Antiquity
about: An eighth era. It gets a Foo card and a mission like any other, so a cycle lasts eight turns.

components:
  era:
    antiquity: {name: Antiquity}
  clone:
    pharaoh_foo: {appears_in: antiquity, doom: medieval}
    oracle_foo: {appears_in: antiquity, doom: dawn_of_time}
    senator_foo: {appears_in: antiquity, doom: renaissance}
    spartan_foo: {appears_in: antiquity, doom: end_of_times}

place:
  components.era.antiquity: {after: dawn_of_time}

cards:
  trojan_horse:
    kind: artifact
    era: antiquity
    dimension: stripe
    text: Move to Foo's era. Destroy 2 clones in your era.
  aqueduct:
    kind: artifact
    era: antiquity
    dimension: spiral
    text: Add 2 energy to each adjacent era.
  great_library:
    kind: artifact
    era: antiquity
    dimension: star
    text: Look at the top 2 Foo cards. Draw 2 cards.

display:
  looks:
    antiquity: {colour: yellow, icon: landmark}
