# yaml-language-server: $schema=../../../../../schemas/locale.schema.json
phrases:
  "swap rifts with {place}": "현재 시대와 {place}의 균열을 맞바꾸다"
  "you swap rifts": 균열을 맞바꾸다

names:
  components:
    madame_paradox: 마담 패러독스
  cards:
    sleight_of_hand: 날랜 손재주
    hall_of_mirrors: 거울의 방
    smoke_bomb: 연막탄
    crystal_ball: 수정 구슬
    vanishing_act: 사라지는 마술
    trapdoor: 비밀 문

sentences:
  "Madame Paradox": 마담 패러독스
  "A sixth agent, who makes two eras trade their troubles.":
    두 시대의 골칫거리를 맞바꾸는 여섯 번째 에이전트입니다.
