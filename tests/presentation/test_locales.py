import textwrap

import pytest

import rulekit
from rulekit.presentation.completeness import check_locales
from rulekit.presentation.messages import messages_in
from rulekit.presentation.words import words_in
from rulekit.problems import DefinitionError, RulekitError

GAME = """\
format: 1
name: Orchard
players: 2
include: [standard/phrases]
kinds:
  tree:
    variables:
      apples: {start: 3, seen_by: everyone}
components:
  tree: [russet, pippin]
cards:
  ladder: {text: You may take 2 apples from a tree.}
rules:
  take:
    reads: take {amount} apple(s) from {place}
    takes: {amount: number, place: tree}
    says: "{me} takes {amount} apple(s)."
    do: place.apples -= amount
  trees: {reads: tree(s), gives: list of tree, is: every tree}
actions:
  play: {pick: card in every card, do: resolve card}
endings:
  dusk: {when: turn > 2, says: Night falls.}
"""
KOREAN = """\
names:
  cards: {ladder: 사다리}
  components: {russet: 홍옥, pippin: 부사}
  kinds: {card: 카드}
  variables: {apples: 사과}
  phases: {play: 진행}
  actions: {play: 사용}
units: {tree: 그루}
phrases:
  "take {amount} apple(s) from {place}": "{place}에서 사과를 {amount:개} 따다"
  "tree(s)": 나무
sentences:
  Orchard: 과수원
  Night falls.: 밤이 됩니다.
  "{me} takes {amount} apple(s).": "{me:이/가} 사과를 {amount}개 땄습니다."
"""


@pytest.fixture
def load(tmp_path):
    def load(game=GAME, locale=KOREAN, file="ko.yaml", mod=None):
        for name, text in {"game.yaml": game, f"locales/{file}": locale}.items():
            (tmp_path / "orchard" / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "orchard" / name).write_text(text, encoding="utf-8")
        (tmp_path / "extra.yaml").write_text(f"for: orchard\n{mod}", encoding="utf-8")
        return rulekit.load(tmp_path / "orchard", [tmp_path / "extra.yaml"] if mod else [])

    return load


def spoken(rules, language="ko"):
    return words_in(language, rules.compiled, rules.bundle)


def report(rules, language=None):
    return "\n".join(map(str, check_locales(rules.compiled, rules.bundle, language)))


def taking(rules, words):
    return words.fill(rules.program.sayings["take"], {"me": 1, "amount": 1})


@pytest.fixture(scope="module")
def inflect():
    return messages_in("ko").locale.grammar.inflect


@pytest.mark.parametrize(
    ("form", "expected"),
    [
        (
            "을/를",
            "균열|을 에너지|를 벤|을 1|을 2|를 10|을 404|를 ‘검’|을 칼 (새것)|을",
        ),
        (
            "을/를",
            "Ben|을 Eddie|를 Time|을 Bill|을 Loop|를",
        ),
        ("이/가", "복제품|이 시대|가 3|이 5|가"),
        ("은/는", "빌|은 마이크|는"),
        ("과/와", "별|과 줄무늬|와 6|과 9|와"),
        (
            "으로/로",
            "약국|으로 중세|로 오락실|로 T18|로 Q16|으로 Q7|로 N9|로 V-Girl|로 Castle|로 Kingdom|으로",
        ),
    ],
)
def test_a_particle_follows_the_sound_before_it(inflect, form, expected):
    pairs = [each.split("|") for each in expected.replace(" (", "_(").split()]
    words = [word.replace("_", " ") for word, _ in pairs]
    assert [inflect(word, form) for word in words] == [
        w + end for w, (_, end) in zip(words, pairs, strict=True)
    ]


@pytest.mark.parametrize(
    ("verb", "forms"),
    [
        ("옮기다", "옮깁니다 옮기고 옮기면 옮길 옮긴"),
        ("뽑다", "뽑습니다 뽑고 뽑으면 뽑을 뽑은"),
        ("밀다", "밉니다 밀고 밀면 밀 민"),
        ("걷다", "걷습니다 걷고 걸으면 걸을 걸은"),
    ],
)
def test_a_verb_takes_its_endings(inflect, verb, forms):
    assert " ".join(inflect(verb, form) for form in ("ㅂ니다", "고", "면", "ㄹ", "ㄴ")) == forms


def test_a_verb_runs_into_the_ending_for_by_doing_so(inflect):
    verbs = "지불하다 버리다 뽑다 놓다 넣다 고르다 가져오다 주다 보다 옮기다 채우다 만들다 빼앗다 쓰다"
    joined = "지불하여 버려 뽑아 놓아 넣어 골라 가져와 주어 보아 옮겨 채워 만들어 빼앗아 써"
    assert [inflect(verb, "어") for verb in verbs.split()] == joined.split()


def test_names_sentences_cards_and_their_questions_are_translated(load):
    rules = load()
    words = spoken(rules)
    assert report(rules) == ""
    assert words.name(["russet", "pippin"], "component") == "홍옥과 부사"
    assert taking(rules, words) == "1번 플레이어가 사과를 1개 땄습니다."
    assert words.card_text("ladder") == "나무 1그루에서 사과를 2개 딸 수 있습니다."
    assert [words.prompt(question, {}) for question in rules.program.asks] == [
        "사다리: 나무 1그루에서 사과를 2개 딸까요?",
        "사다리: 나무 1그루에서 사과를 2개 땁니다. 나무를 고르세요.",
    ]
    assert taking(rules, spoken(rules, "en")) == "Seat 1 takes 1 apple."


@pytest.mark.parametrize(
    ("text", "korean"),
    [
        ("Take 3 apples from each tree.", "나무 각각에서 사과를 3개 땁니다."),
        (
            "Choose a tree. Take an apple from there twice.",
            "나무 1그루를 고릅니다. 그곳에서 사과를 1개 따기를 2번 반복합니다.",
        ),
        (
            "Take 1 apple from Russet and take 1 apple from Pippin, or take 3 apples from Russet.",
            "홍옥에서 사과를 1개 따고 부사에서 사과를 1개 따거나, 홍옥에서 사과를 3개 땁니다.",
        ),
        (
            "If there are at least 2 trees, take 1 apple from Russet.",
            "나무가 2그루 이상 있으면 홍옥에서 사과를 1개 땁니다.",
        ),
    ],
)
def test_an_edited_card_follows_by_itself(load, text, korean):
    assert spoken(load(mod=f"change:\n  cards.ladder.text: {text}")).card_text("ladder") == korean


def test_a_reworded_original_falls_back_and_is_listed(load):
    rules = load(
        GAME.replace("{me} takes", "{me} drops").replace("take {", "drop {").replace("may take", "may drop")
    )
    words = spoken(rules)
    assert taking(rules, words) == "1번 플레이어 drops 1 apple."
    assert words.card_text("ladder") == "You may drop 2 apples from a tree."
    assert 'game.yaml:17:12: notice: "{me} drops {amount} apple(s)." has no "ko" translation' in report(
        rules, "ko"
    )
    assert 'game.yaml:15:12: notice: "drop {amount} apple(s) from {place}" has no' in report(rules, "ko")
    assert report(rules).count("the game has no such text") == 2


def test_a_bare_noun_with_no_translation_is_listed_as_a_phrase(load):
    mod = """
rules:
  apples_in:
    reads: apple(s) in {place}
    reads_as: noun
    takes: {place: tree}
    gives: number
    is: place.apples
change:
  cards.ladder.text: Take 1 apple from a tree with an apple.
"""
    assert '"apple(s)" has no "ko" translation' in report(load(mod=mod), "ko")


def test_a_name_that_a_mod_changed_is_not_the_old_translation(load):
    rules = load(mod="change:\n  cards.ladder.name: Rope")
    assert spoken(rules).label("components", "ladder") == "Rope"
    assert 'extra.yaml:3:22: notice: the name of "ladder"' in report(rules)


def test_many_gaps_are_cut_short_unless_the_language_is_asked_for(load):
    rules = load(locale="{}", file="fr.yaml")
    assert '16 texts have no "fr" translation: "russet", "pippin", ' in report(rules)
    assert report(rules).count("notice") == 1
    assert report(rules, "fr").count('has no "fr" translation') == 16


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("{me:이/가}", "{you:이/가}", "ko.yaml:15:38: the original has no {you}"),
        ("{me:이/가}", "{me:가}", 'ko.yaml:15:41: there is no form "가"'),
        ("{place}에서 ", "", "ko.yaml:10:43: this translation leaves out {place}"),
        ("  cards:", "  card:", 'cannot have the key "card"'),
        ("units: {tree: 그루}", "units: {tree: 그루", "ko.yaml:8:8"),
        ("units: {tree: 그루}", "connectives: {mayy: x}", 'Did you mean "may"?'),
        ("names:\n", "names: 3\nrest:\n", '"names" should be'),
        (KOREAN, "[a]", "this file should be"),
    ],
)
def test_a_broken_locale_is_a_located_problem(load, old, new, said):
    rules = load(locale=KOREAN.replace(old, new))
    assert said in report(rules)
    with pytest.raises(DefinitionError):
        spoken(rules)
    assert spoken(rules, None).label("components", "ladder") == "Ladder"


def test_a_game_can_bring_a_language_of_its_own(load):
    french = """
        phrases:
          "take {amount} apple(s) from {place}": "prendre {amount} pommes sur {place}"
          "tree(s)": arbre
        connectives: {may: "tu peux {effect}", a: "un {noun}"}
        """
    words = spoken(load(locale=textwrap.dedent(french), file="fr/cards.yml"), "fr_CA.UTF-8")
    assert words.card_text("ladder") == "Tu peux prendre 2 pommes sur un arbre."


def test_an_unknown_language_names_the_known_ones(load):
    with pytest.raises(RulekitError, match='no translation into "kr". It can be: en, ko.'):
        spoken(load(), "kr")


def test_a_save_carries_its_locale(load, tmp_path):
    load().start(seed=1).save(tmp_path / "save.json")
    (tmp_path / "orchard" / "locales" / "ko.yaml").unlink()
    assert spoken(rulekit.resume(tmp_path / "save.json")._rules).label("components", "ladder") == "사다리"
