# yaml-language-server: $schema=../../../../../schemas/locale.schema.json
# The words that most games have, and how things are counted. A game's own names and words win.
words:
  card: 카드
  player: 플레이어
  die: 주사위
  hand: 손패
  deck: 덱
  discard: 버린 카드 더미
  discard pile: 버린 카드 더미
  trash: 폐기장
  supply: 공급처
  hand size: 손패 장수

units:
  default: 개
  card: 장
  seat: 명
  player: 명
  times_done: 번
  piece.any_pawn: 개
