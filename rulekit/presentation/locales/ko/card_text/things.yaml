# yaml-language-server: $schema=../../../../../schemas/locale.schema.json
# What can be said of kinds and their fields: the templates of standard/words/things.yaml.
templates:
  kind.any_of: {plain: "{$kind}", 각: "각 {$kind}", 모든: "모든 {$kind}"}
  kind.one: "{$kind}"
  kind.other: "다른 {among}"
  kind.copy: {plain: "{card:과/와} 이름이 같은 {$kind}", 각: "{card:과/와} 이름이 같은 모든 {$kind}"}
  kind.alike: "{cards}의 이름이 모두 일치하다"
  kind.all_unlike: "{cards}의 이름이 모두 서로 다르다"
  kind.unlike: "이름이 서로 다른 {among}"
  kind.reveal: "{cards:을/를} 공개하다"
  kind.look: "{cards:을/를} 확인하다"
  kind.show_to: {plain: "{player}에게 {cards:을/를} 보여 주다", 동사: 보여 주다}
  kind.none_to_show: 없다면 없다고 알리다

  # A field that is a number
  amount.value: {plain: "{thing}의 {$name}만큼", 존재: "{thing}의 {$name}"}
  amount.total: {plain: "{things}의 {$name} 합계만큼", 존재: "{things}의 {$name} 합계"}
  amount.tally: "{thing}의 {$name}"
  amount.at_most: "{$name:이/가} {amount:존재} 이하인 {among}"
  amount.at_least: "{$name:이/가} {amount:존재} 이상인 {among}"
  amount.exactly: "{$name:이/가} 정확히 {amount:존재}인 {among}"
  amount.below: "{$name:이/가} {amount:존재} 미만인 {among}"
  amount.above: "{$name:이/가} {amount:존재 을/를} 넘는 {among}"
  amount.between: "{$name:이/가} {low:존재} 이상 {high:존재} 이하인 {among}"
  amount.either: "{$name:이/가} {low:존재} 또는 {high:존재}인 {among}"
  amount.up_to_more: "{$name:이/가} {other}의 {$name} + {amount:존재} 이하인 {among}"
  amount.exactly_more: "{other}보다 {$name:이/가} 정확히 {amount} 높은 {among}"
  amount.exactly_less: "{other}보다 {$name:이/가} 정확히 {amount} 낮은 {among}"
  amount.less: "{other}보다 {$name:이/가} 낮은 {among}"
  amount.more: "{other}보다 {$name:이/가} 높은 {among}"
  amount.no_more: "{other}보다 {$name:이/가} 높지 않은 {among}"
  amount.same: "{other:과/와} {$name:이/가} 같은 {among}"
  amount.highest: "{$name:이/가} 가장 높은 {among}"
  amount.lowest: "{$name:이/가} 가장 낮은 {among}"
  amount.cheaper: "{thing}의 {$name:이/가} {amount} 줄어들다"
  amount.dearer: "{thing}의 {$name:이/가} {amount} 늘어나다"
  amount.is_at_least: "{thing}의 {$name:이/가} {amount:존재} 이상이다"
  amount.is_at_most: "{thing}의 {$name:이/가} {amount:존재} 이하이다"
  amount.is_exactly: "{thing}의 {$name:이/가} 정확히 {amount:존재}이다"
  amount.is_above: "{thing}의 {$name:이/가} {amount:존재 을/를} 넘다"
  amount.is_below: "{thing}의 {$name:이/가} {amount:존재} 미만이다"

  # Any other field, and its values
  field.shared: "{thing:과/와} {other}의 {$name:이/가} 일치하다"
  field.overlaps: "{thing:과/와} {other}의 {$name:이/가} 하나 이상 겹치다"
  field.same: "{other:과/와} {$name:이/가} 같은 {among}"
  field.overlapping: "{other:과/와} {$name:이/가} 하나 이상 겹치는 {among}"
  field.of_sort: "{$name:이/가} {sort}인 {among}"
  field.is_of_sort: "{thing}의 {$name:이/가} {sort}이다"
  field.among_sorts: "{$name:이/가} {sort}인 {among}"
  field.has_sort: "{thing}의 {$name:이/가} {sort}이다"
  field.how_many: {plain: "{thing}의 {$name}", part: "{$name}"}
  field.variety: {plain: "{things} 중 서로 다른 {$name}", part: "서로 다른 {$name}"}
  value.those: {plain: "{$name} {among}", 각: "각 {$name} {among}", 모든: "모든 {$name} {among}"}
  value.others: "{$name:이/가} 아닌 {among}"
  value.alone: {plain: "{$name} {$kind}", 각: "각 {$name} {$kind}", 모든: "모든 {$name} {$kind}"}
  value.others_alone: "{$name:이/가} 아닌 {$kind}"
