# yaml-language-server: $schema=../../../schemas/locale.schema.json
# The game in Korean. It is model-written.
names:
  components: {trail: 오솔길, stream: 개울, ford: 여울목, track: 곧은 길, bend: 굽은 길, fork: 갈림길, cairn: 돌무더기,
               brook: 곧은 개울, meander: 굽은 개울, spring: 샘, landing: 나루, bank: 둑}
  zones: {stack: 타일 더미, drawn: 뽑은 타일, laid: 놓인 타일}
  variables: {must_extend: 이어야 함, camp: 야영지, camps: 남은 야영지}
  phases: {laying: 타일 놓기}
  actions: {lay: 놓기}

sentences:
  "Tile Trails": 타일 오솔길
  "Lay out a moor of trails and streams, and pitch your camps where the longest of them will run.":
    오솔길과 개울로 들판을 넓혀 가며, 가장 길게 이어질 곳에 야영지를 차리세요.
  "Where do you lay the tile?": 타일을 어디에 놓을까요?
  "turned": 회전
  "{me} lays {tile} at {spot}.": "{me:이/가} {spot}에 {tile:을/를} 놓았습니다."
  "Pitch a camp on it? It would score {prospect(tile)} now.": "여기에 야영지를 차릴까요? 지금은 {prospect(tile)}점입니다."
  "{me} pitches a camp at {tile.at}.": "{me:이/가} {tile.at}에 야영지를 차렸습니다."
  "The last tile is down. The most points win: {winners}.": "마지막 타일을 놓았습니다. 점수가 가장 높은 승자: {winners}"
  ? |
    Lay the tile that you draw so that every edge matches, and if it can, so that it carries on a trail or a stream.
    You may then pitch one of your camps on it, for good.
    When the tiles run out, each camp scores for the trail and the stream on its tile: a point for each tile that they run through, times {finished_bonus} if there is no open end.
    All the camps on one trail or stream split its points, rounding down.
  : |
    뽑은 타일을 모든 변이 맞게 놓습니다. 오솔길이나 개울을 이을 수 있다면 이어야 합니다.
    그다음 그 타일에 야영지를 하나 차릴 수 있습니다. 차린 야영지는 돌아오지 않습니다.
    타일이 다 떨어지면 야영지마다 그 타일의 오솔길과 개울로 점수를 얻습니다. 지나는 타일마다 1점이고, 열린 끝이 없으면 {finished_bonus}배입니다.
    한 오솔길이나 개울에 있는 야영지들은 그 점수를 나눠 가지며, 나머지는 버립니다.
  "{points(player)} point(s)": "{points(player)}점"
  "Camps": 야영지
  "Every edge must match, and a tile that can carry on a trail or a stream must.":
    모든 변이 맞아야 하고, 오솔길이나 개울을 이을 수 있다면 이어야 합니다.
  "{cards} fits nowhere, and leaves the game.": "{cards:은/는} 놓을 곳이 없어 게임에서 빠집니다."
  "A tile that fits somewhere must be laid.": "놓을 곳이 있는 타일은 놓아야 합니다."
  "You lay the tile that you drew.": "뽑은 타일만 놓을 수 있습니다."
  "A tile goes beside another.": "타일은 다른 타일 옆에 놓습니다."
  "A tile turns by quarters.": "타일은 90도씩 돌립니다."

  # On paper
  "Setting up": 게임 준비
  ? >
    Lay a ford on the table, and shuffle the other tiles face down. Each player takes {camps_each[2]} counters of
    one colour as camps, or {camps_each[3]} with more than two players. A tile that fits nowhere leaves the game.
  : >
    여울목 하나를 놓고 나머지 타일은 뒷면으로 섞습니다. 각자 야영지로 쓸 한 색의 말을 {camps_each[2]}개, 세 명
    이상이면 {camps_each[3]}개 가져갑니다. 놓을 곳이 없는 타일은 게임에서 빠집니다.
