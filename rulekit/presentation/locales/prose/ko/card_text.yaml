# The Korean for the commonest refusals of card text, and their advice. It is model-written.
# A key is matched against the finished English, and braces stand for whatever is there. The first that fits is used.

problems:
  "\"{name}\" is carried out by hand: {problem}": "\"{name}\" 카드는 직접 처리합니다: {problem}"
  "{where} I expected {words}, not \"{word}\"": "{where} \"{word}\" 대신 다음이 와야 합니다: {words}"
  "{where} I expected {words}, but the sentence ends": "{where} 문장이 끝났지만 다음이 와야 합니다: {words}"
  "{where} I cannot read \"{word}\"": "{where} \"{word}\" 부분을 읽을 수 없습니다"
  "{where} the sentence ends too soon": "{where} 문장이 너무 일찍 끝납니다"
  "{where} a word such as \"a\" or \"each\" must come before \"{word}\"":
    "{where} \"{word}\" 앞에 \"a\"나 \"each\" 같은 말이 와야 합니다"
  "no {thing} comes before \"{word}\" for it to mean": "\"{word}\" 앞에 그것이 가리킬 대상({thing})이 없습니다"
  "nothing comes before \"{words}\"": "\"{words}\" 앞에 아무 내용이 없습니다"
  "\"{words}\" can be read in two ways": "\"{words}\" 부분은 두 가지로 읽힙니다"
  "this card has no number called \"{name}\"": "이 카드에는 \"{name}\" 수치가 없습니다"
  "What fits here: {words}": "여기에 올 수 있는 말: {words}"
  "The nearest phrases:": "가장 가까운 표현:"
  "{phrase}, as in \"{example}\"": "{phrase}, 예: \"{example}\""
  "With \"a\" or \"an\", the player picks one. With \"each\", the step is done for every one.":
    "\"a\"나 \"an\"을 쓰면 플레이어가 하나를 고르고, \"each\"를 쓰면 모두에 적용합니다."
  "To share a number among several, write \"... split among ...\".":
    "수량을 여러 대상에 나누려면 \"... split among ...\"으로 쓰세요."
  "Name it in this step, with \"a\" or \"each\", or bring one in first with \"Choose ... .\"":
    "이 동작에서 \"a\"나 \"each\"로 대상을 밝히거나, 먼저 \"Choose ... .\"로 고르게 하세요."
  "Words that only describe something else, as those after \"with\" do, bring nothing in.":
    "\"with\" 뒤의 말처럼 다른 것을 꾸미기만 하는 말은 가리킬 수 없습니다."
  "Add it to the card: {example}": "카드에 추가하세요: {example}"
  "\"rulekit cards GAME --phrases\" lists every phrase. For a new one, give a rule a \"reads\".":
    "\"rulekit cards GAME --phrases\"로 모든 표현을 볼 수 있습니다. 새 표현은 규칙에 \"reads\"를 넣어 만듭니다."
  "To have the players carry it out instead, give it \"by_hand: true\", or add --drafts.":
    "플레이어가 직접 처리하게 하려면 \"by_hand: true\"를 넣거나 --drafts를 붙이세요."
  "a card's text can have at most {count} words and marks":
    "카드 문구에는 낱말과 기호를 {count}개까지만 쓸 수 있습니다"
  "Shorten it, or give the card an effect in code.": "문구를 줄이거나 효과를 코드로 쓰세요."
  "this sentence can be read in too many ways": "이 문장은 읽는 방법이 너무 많습니다"
  "this sentence has too many phrases one inside another": "이 문장은 표현이 너무 여러 겹입니다"
  "too many sentences depend on one another here": "서로 얽힌 문장이 너무 많습니다"
  "Split it into shorter sentences, or give the card an effect in code.":
    "짧은 문장으로 나누거나 효과를 코드로 쓰세요."
  'Split it in two, such as "Choose ... . Then ... there."': '"Choose ... . Then ... there."처럼 둘로 나누세요.'
  "Use another wording on the card, or change one of these phrases so that they differ.":
    "카드에 다른 표현을 쓰거나, 두 표현이 구별되도록 하나를 고치세요."
  'Further on, "{words}": {problem}': '뒤쪽의 "{words}": {problem}'

  # Advice on words that have no use
  'Write "A. If ..., B instead." for one of the card''s own steps, or "If you would ..., B instead." for what the game does. For any other rule, write a hook.':
    '카드 자신의 동작을 바꾸려면 "A. If ..., B instead.", 게임의 동작을 바꾸려면 "If you would ..., B instead."로 쓰세요. 그 밖의 규칙에는 훅을 쓰세요.'
  'Write "... equal to the number of ...", or "that many" for how much the step before did.':
    '"... equal to the number of ..."로 쓰세요. 앞 동작의 수량은 "that many"입니다.'
  'Compare with a number: "2 or more", "fewer than 2" or "exactly 2". Two counts are compared only in a test: "If ... has more A than B" or "If there are fewer A in ... than B in ...".':
    '"2 or more", "fewer than 2", "exactly 2"처럼 숫자와 비교하세요. 두 수량은 "If ... has more A than B"나 "If there are fewer A in ... than B in ..." 같은 조건에서만 비교합니다.'
  'Narrow a noun with "with", "in" or "other than". Or write "Choose ... ." and test it with "If it ...,".':
    '"with", "in", "other than"으로 대상을 좁히세요. "Choose ... ."로 고른 뒤 "If it ...,"로 확인해도 됩니다.'
  'For the opposite of a test, write "A unless ...". To forbid something, write "You can''t ... this turn."':
    '조건을 뒤집으려면 "A unless ...", 금지하려면 "You can''t ... this turn."으로 쓰세요.'
  'Write "The first time ... each turn, ...", or count: "If you have ... 2 or more ... this turn, ...".':
    '"The first time ... each turn, ..."으로 쓰거나 "If you have ... 2 or more ... this turn, ..."처럼 횟수를 세세요.'
  "Card text cannot pretend. Write what happens, step by step.":
    '"~인 것처럼"은 쓸 수 없습니다. 실제로 일어나는 일을 차례대로 쓰세요.'
  'After "until" can come a time, such as "your next turn". To repeat a step, write "Up to 3 times, ...".':
    '"until" 뒤에는 "your next turn" 같은 시점이 옵니다. 반복하려면 "Up to 3 times, ..."로 쓰세요.'
  "Nothing is played once the game is over. Say what the card is worth, or use another moment.":
    "게임이 끝난 뒤에는 아무것도 처리하지 않습니다. 카드의 점수를 적거나 다른 시점을 쓰세요."

  # What a word stands for
  'nothing comes before "{word}" for it to mean': '"{word}" 앞에 그것이 가리킬 대상이 없습니다'
  "nothing comes before this to be the rest of": '앞에 "나머지"가 가리킬 묶음이 없습니다'
  'It can follow a step that takes some of a group: "Put one of them ... ."':
    '"Put one of them ... ."처럼 묶음에서 일부를 고르는 동작 뒤에 쓰세요.'
  'no step before "{words}" does that': '"{words}" 앞에 그 일을 하는 동작이 없습니다'
  "Use the verb of an earlier step of this card.": "이 카드의 앞 동작에 쓴 동사를 쓰세요."
  "Use the verb of an earlier step of this card. Card text has no memory of other cards.":
    "이 카드의 앞 동작에 쓴 동사를 쓰세요. 다른 카드가 한 일은 기억하지 못합니다."
  '"{words}" could mean "{one}" or "{other}"': '"{words}" 부분은 "{one}"일 수도, "{other}"일 수도 있습니다'
  '"{words}" means "{meant}"': '"{words}" 부분은 "{meant}"의 뜻으로 읽습니다'
  'For "{meant}", write those words again.': '"{meant}"의 뜻이라면 그 말을 다시 쓰세요.'
  'For "{meant}", write "{words}".': '"{meant}"의 뜻이라면 이렇게 쓰세요: "{words}"'
  'For "{meant}", move the step with "{words}" to after this one.':
    '"{meant}"의 뜻이라면 "{words}" 동작을 이 뒤로 옮기세요.'
  "Or name what you mean.": "가리키는 것을 직접 밝혀도 됩니다."
  "Or write a number.": "숫자로 써도 됩니다."
  'Write "them", or "For each ..., ...".': '"them"이나 "For each ..., ..."로 쓰세요.'
  '"{words}" is only one thing': '"{words}" 부분은 하나만 가리킵니다'
  'Pick it beforehand, in a sentence of its own: "Choose ... ."': '"Choose ... ." 문장으로 먼저 고르게 하세요.'
  'Pick it first: "Choose ... ." Then write "there", "it" or "them".':
    '"Choose ... ."로 먼저 고르게 한 뒤 "there", "it", "them"을 쓰세요.'
  'nothing uses what "{words}" picks': '"{words}"에서 고른 것을 쓰는 동작이 없습니다'
  '"{words}" leaves nothing to choose': '"{words}"에는 고를 것이 없습니다'
  '"{one}" can never be "{other}"': '"{one}" 부분은 "{other}"일 수 없습니다'
  '"{words}" joins different kinds of thing': '"{words}" 부분은 서로 다른 종류를 묶고 있습니다'
  "They are different kinds of thing.": "서로 종류가 다릅니다."
  '"{words}" does not fit here: it is of the kind "{kind}"':
    '"{words}" 부분은 종류가 "{kind}"여서 여기에 맞지 않습니다'
  'it is unclear what "{words}" counts': '"{words}" 부분이 무엇을 세는지 분명하지 않습니다'
  'it is unclear where "{words}" is': '"{words}" 부분이 어디인지 분명하지 않습니다'
  'Add "from ...", or first say which are meant.': '"from ..."을 붙이거나 어느 것인지 먼저 밝히세요.'
  '"{words}" can be anywhere on the board': '"{words}" 부분은 판 위의 어디든 될 수 있습니다'

  # Hidden cards
  '"{words}" is picked at random, since the player cannot see those':
    '플레이어가 볼 수 없으므로 "{words}" 부분은 무작위로 정합니다'
  'Write "at random" or "of their choice", or look at them first.':
    '"at random"이나 "of their choice"를 쓰거나, 먼저 보게 하세요.'
  'nobody can find "{words}" without looking': '보지 않고는 "{words}" 카드를 찾을 수 없습니다'
  'Write "Search ... for ...", or "Reveal cards from ... until you reveal ...".':
    '"Search ... for ..."나 "Reveal cards from ... until you reveal ..."로 쓰세요.'
  'nobody can see "{words}"': '"{words}" 부분은 아무도 볼 수 없습니다'
  "Look at them first.": "먼저 보게 하세요."

  # How far a word reaches
  'the end of "{last}" does not apply to "{first}"': '"{last}"의 끝부분은 "{first}"에는 적용되지 않습니다'
  '"{words}" depends on how this sentence begins': '"{words}" 부분에도 문장 앞머리의 조건이 적용됩니다'
  '"{words}" is part of what is optional': '"{words}" 부분도 선택 사항에 들어갑니다'
  '"{words}" is always done': '"{words}" 부분은 항상 처리합니다'
  'Put it first to cover both: "If ..., A and B".': '둘 다에 적용하려면 "If ..., A and B"처럼 앞에 쓰세요.'
  "If it is not, give it a sentence of its own.": "그렇지 않다면 따로 한 문장으로 쓰세요."
  "Give it a sentence of its own.": "따로 한 문장으로 쓰세요."
  "Put the part that should always happen in a sentence of its own.": "항상 처리할 부분은 따로 한 문장으로 쓰세요."
  "Name the place in both steps.": "두 동작에 모두 장소를 쓰세요."
  'the choice is only between "{one}" and "{other}"': '"{one}", "{other}" 둘 사이에서만 고릅니다'
  'A comma makes it wider: "A and B, or C".': '"A and B, or C"처럼 쉼표를 넣으면 범위가 넓어집니다.'
  'it is unclear how "and" and "or" group in "{words}"':
    '"{words}"에서 "and"와 "or"가 어떻게 묶이는지 분명하지 않습니다'
  'Put "or" or ";" between the things to choose from.': '선택지 사이에 "or"나 ";"를 넣으세요.'
  'the step just before has no "if" or "may" for this to answer': '바로 앞 동작에 이 말이 받을 "if"나 "may"가 없습니다'
  'Write "If you can''t, ..." after a step, or "If ..., A. Otherwise, B." for a test.':
    '동작 뒤에는 "If you can''t, ...", 조건에는 "If ..., A. Otherwise, B."를 쓰세요.'
  'it is unclear what "instead" replaces': '"instead"가 무엇을 대신하는지 분명하지 않습니다'
  'Write the whole step before "instead".': '"instead" 앞에 동작 전체를 쓰세요.'
  'what follows "{words}" happens only if that is paid': '"{words}" 뒤의 내용은 그 비용을 냈을 때만 처리합니다'
  'what follows "{words}" would happen even if that cannot be paid':
    '"{words}" 비용을 낼 수 없어도 뒤의 내용이 처리됩니다'
  'Write "{words}". If it is only a drawback, put it last.':
    '이렇게 쓰세요: "{words}". 단순한 불이익이라면 맨 뒤에 쓰세요.'
  "If it is only a drawback, put it last.": "단순한 불이익이라면 맨 뒤에 쓰세요."
  '"{words}" is chosen anew each time': '"{words}" 부분은 매번 새로 고릅니다'
  '"{words}" is picked anew each time': '"{words}" 부분은 매번 새로 고릅니다'
  '"{words}" is chosen anew for "{each}"': '"{words}" 부분은 "{each}"마다 새로 고릅니다'
  '"{words}" is chosen once for "{each}"': '"{words}" 부분은 "{each}" 전체에 대해 한 번만 고릅니다'
  'For once, begin with "Choose ... ."': '한 번만 고르려면 "Choose ... ."로 시작하세요.'
  'For anew, write "For each ..., ...".': '매번 고르려면 "For each ..., ..."로 쓰세요.'
  '"{words}" is rounded down': '"{words}" 값은 소수점 아래를 버립니다'
  'Add ", rounded down" or ", rounded up" after it.': '뒤에 ", rounded down"이나 ", rounded up"을 붙이세요.'
  "words in brackets are a reminder, so these do not change what the card does":
    "괄호 안의 말은 참고 문구여서 카드의 효과를 바꾸지 않습니다"
  "If they should, leave out the brackets. If not, put them after the full stop.":
    "효과에 넣으려면 괄호를 빼고, 아니라면 마침표 뒤로 옮기세요."

  # When it happens
  '"{words}" always holds, so it cannot be one of several steps':
    '"{words}" 부분은 항상 적용되므로 여러 동작 중 하나일 수 없습니다'
  '"{words}" cannot stand inside another step': '"{words}" 부분은 다른 동작 안에 넣을 수 없습니다'
  'this text holds while it is in play, so nothing says when to "{words}"':
    '계속 적용되는 문구인데 "{words}" 동작을 언제 하는지 적혀 있지 않습니다'
  'Begin with "Whenever ...," or "Once per turn,", or give its kind "text: played".':
    '"Whenever ...,"나 "Once per turn,"으로 시작하거나, 그 종류에 "text: played"를 넣으세요.'
  'nothing says when to "{words}"': '"{words}" 동작을 언제 하는지 적혀 있지 않습니다'
  'Say when it happens, with "whenever" or "at".': '"whenever"나 "at"으로 시점을 밝히세요.'
  "this card is played once, so it cannot be used again and again": "한 번 쓰는 카드여서 되풀이해 쓸 수 없습니다"
  'Give its kind "text: standing", or leave that out.': '그 종류에 "text: standing"을 넣거나 그 말을 빼세요.'
  '"{words}" happens once, so it cannot last "{time}"':
    '"{words}" 부분은 한 번만 일어나므로 "{time}" 동안 이어질 수 없습니다'
  '"{words}" lasts until this turn ends': '"{words}" 부분은 이번 차례가 끝날 때까지 이어집니다'
  "this happens once, as your next turn starts": "다음 자기 차례가 시작될 때 한 번 일어납니다"
  '"{words}" happens when the sentence before does, and not now':
    '"{words}" 부분은 지금이 아니라 앞 문장과 같은 때에 일어납니다'
  "Put it first to do it now.": "지금 하려면 앞에 쓰세요."
