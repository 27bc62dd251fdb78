"""A third language needs no fork."""

import pickle
import re
import subprocess
import sys
from string import Formatter

import pytest

import jantrick as jt
from tests.helpers import card, cards, play, position, sweep
from tests.perspective.matches import PASSES, STARTS, after, dealt, match

ENGLISH = jt.Language.built_in("en").sentences
LATIN = "abcdefghijklmnopqrstuvwxyz"
TO_RUNES = str.maketrans(LATIN + LATIN.upper(), "ᚠᚢᚦᚨᚱᚲᚷᚹᚺᚾᛁᛃᛇᛈᛉᛊᛏᛒᛖᛗᛚᛜᛞᛟᚪᚫ" * 2)


def in_runes(sentence):
    """Leaves no Latin letter but in the placeholders, so any that shows is English left over."""
    return "".join(
        text.translate(TO_RUNES)
        + (f"{{{name}:{spec.translate(TO_RUNES) if '|' in spec else ''}}}" if name else "")
        for text, name, spec, _ in Formatter().parse(sentence)
    )


RUNIC = jt.Language({key: in_runes(sentence) for key, sentence in ENGLISH.items()})
GERMAN = jt.Language(
    {
        "card.rock": "Stein {rank}",
        "card.scissors": "Schere {rank}",
        "card.paper": "Papier {rank}",
        "join.and": " und ",
        "typed.one-card": "Nenne eine Karte.",
        "refusal.not-held": "{card} hast du nicht. {{Wirklich}}.",
    }
)
PLAYING = position("S7 P1 P12", "S6 S8 R1", "S3 R2 R4")


def few_or_many(number):
    return 0 if number == 1 else 1 if number < 5 else 2


def raised(call, *arguments, **options):
    with pytest.raises(jt.JantrickError) as caught:
        call(*arguments, **options)
    return caught.value


def all_that_is_said(lang):
    house = jt.Rules(3, deals=1, passing=False, all_bombs=9, tie="last", breaking=False)
    for rules in (*jt.Rules().readings(), house):
        yield from (clause.text(lang, rules=rules) for clause in jt.Clause)
    yield from (each.name(lang) for each in jt.DECK)
    wrong = [jt.Score(), jt.ChooseLeader(2), jt.Play(7, card("R1")), *PASSES]
    for state in [*[state for name in STARTS for state in match(name)[:50]], sweep(house)]:
        screen = jt.screen(state, (*jt.to_act(state), 0)[0], lang=lang)
        yield from (screen["status"], *screen["names"])
        yield from (each["message"] for each in screen["events"])
        yield from (each["reason"] or "" for each in screen["hand"])
        yield from (why.message(lang) for move in wrong if (why := jt.check(state, move)))
    for state, seat in (PLAYING, 0), (PLAYING, None), (dealt(), 0), (jt.new_match(), 0):
        for typed in "", "13":
            yield raised(jt.parse_move, typed, jt.view(state, seat), lang=lang).message(lang)
    yield raised(jt.submit, PLAYING, "", by=0, turn="").message(lang)
    token = jt.view(PLAYING, 0).turn
    yield raised(jt.submit, PLAYING, "1" * 1001, by=0, turn=token).message(lang)
    twice = [jt.Dealt(1, [], [12] * 3), jt.LeaderChosen(0)]
    twice += [jt.Played(seat, card("R1")) for seat in (0, 1)]
    yield raised(jt.view_from, twice, rules=jt.Rules(3, passing=False), seat=None).message(lang)


def test_a_made_up_language_leaves_no_english():
    assert {text for text in all_that_is_said(RUNIC) if re.search("[A-Za-z]", text)} == set()


@pytest.mark.parametrize(("tag", "plain"), [("en-US", "en"), ("ja_JP", "ja"), ("JA", "ja")])
def test_a_tag_may_name_a_region(tag, plain):
    language = jt.Language.built_in(tag)
    assert language == jt.Language.built_in(plain) == jt.Language(language.sentences)
    state = play(PLAYING, "S7")
    screens = [jt.screen(state, 1, lang=lang) for lang in (plain, tag, language)]
    assert screens == screens[:1] * 3
    error = raised(jt.read_record, "jantrick 1\nplayers: 5\n")
    assert error.message(tag) == error.message(language) == error.message(plain)


def test_a_tag_may_be_a_member_of_an_enum():
    ran = "import enum, jantrick; tag = enum.Enum('T', {'J': 'ja'}, type=str).J\n"
    ran += "assert jantrick.parse_card('S8').name(tag)[0] == '\\u30c1'"  # before "ja" is cached
    subprocess.run([sys.executable, "-c", ran], check=True)


def test_a_missing_sentence_falls_back_to_english_with_the_cards_translated():
    state = play(PLAYING, "S7")
    said = [jt.check(state, jt.Play(1, each)).message(GERMAN) for each in cards("R1 P2")]
    assert said == [
        "You hold scissors, so you must play Schere 8.",
        "Papier 2 hast du nicht. {Wirklich}.",
    ]


def test_plural_picks_a_numbers_form():
    sentences = {"clause.match.length/fixed": "{deals} {deals:rozdanie|rozdania|rozdań}"}
    polish = jt.Language(sentences, plural=few_or_many)
    said = [jt.Clause.MATCH_LENGTH.text(polish, rules=jt.Rules(deals=n)) for n in (1, 2, 5)]
    assert said == ["1 rozdanie", "2 rozdania", "5 rozdań"]
    assert jt.Clause.SCORE_CARDS.text(polish) == jt.Clause.SCORE_CARDS.text()
    by_list = jt.Language({"status.waiting-to-pass": "{seats} {seats:is|are} passing."})
    waiting = [jt.screen(after(dealt(), *PASSES[:n]), 0, lang=by_list)["status"] for n in (1, 2)]
    assert waiting == ["seat 1 and seat 2 are passing.", "seat 2 is passing."]


def test_a_large_number_takes_the_form_of_its_last_two_digits():
    def polish(number):
        return (
            0 if number == 1 else 1 if number % 10 in (2, 3, 4) and number % 100 // 10 != 1 else 2
        )

    lang = jt.Language({"event.ended": "{points:punkt|punkty|punktów}"}, plural=polish)
    for points in 1, 22, 101, 199, 201, 212, 1002, 22700:
        said = jt.MatchEnded([points, 0, 0], [0]).message(lang)
        assert said == ("punkt", "punkty", "punktów")[polish(points)]


def test_a_sentence_left_in_english_keeps_english_plurals():
    for plural in few_or_many, lambda number: 0:
        begun = jt.Language(ENGLISH | {"status.lead": "?"}, plural=plural)
        assert jt.Clause.SCORE_CARDS.text(begun) == jt.Clause.SCORE_CARDS.text()


def with_suits(rock, scissors, paper, more):
    return jt.Language({"suit.rock": rock, "suit.scissors": scissors, "suit.paper": paper} | more)


TURKISH = with_suits("taş", "makas", "kâğıt", {"join.and": " ile birlikte "})
CHINESE = with_suits("石头", "剪刀", "布", {"card.name": "{suit}{rank}", "join.and": "和"})
# Its P is our R, so no spelling of a P may be read as ours.
FRENCH = with_suits(
    *("pierre", "ciseaux", "feuille"),
    {"card.rock": "P{rank}", "card.paper": "F{rank}", "card.name": "{rank} de {suit}"},
)


@pytest.mark.parametrize(
    ("lang", "typed", "meant"),
    [
        (GERMAN, "Stein1, Papier 03", "R1 P3"),
        (GERMAN, "1 Stein 12 Schere", "R1 S12"),
        (GERMAN, "r 1 paper 2", "R1 P2"),
        (TURKISH, "KÂĞIT 1 İLE BİRLİKTE TAŞ 2", "P1 R2"),
        (CHINESE, "布 1和剪刀１２", "P1 S12"),
        (CHINESE, "S5和S6", "S5 S6"),
        (FRENCH, "P1 p 2", "R1 R2"),
        (FRENCH, "1p P02", "R1 R2"),
        (FRENCH, "11 de pierre, 1 paper", "R11 P1"),
        (jt.Language({"card.rock": ""}), "R1 S2", "R1 S2"),
        (jt.Language.built_in("ja"), "グ1 パー2", "R1 P2"),
    ],
)
def test_a_name_is_read_in_any_case_and_with_its_rank_on_either_side(lang, typed, meant):
    assert jt.parse_move(typed, jt.view(dealt(), 0), lang=lang) == jt.Pass(0, *cards(meant))


@pytest.mark.parametrize("lang", [GERMAN, RUNIC], ids=["German", "runic"])
def test_every_card_is_read_back_as_it_is_named(lang):
    view = jt.view(PLAYING, 0)
    for each in jt.DECK:
        in_a_sentence = re.sub(r"\.$", "", jt.Played(0, each).message(lang)).split(maxsplit=3)[-1]
        for typed in each.name(lang), in_a_sentence.upper(), str(each):
            assert jt.parse_move(typed, view, lang=lang) == jt.Play(0, each)


def test_a_pass_may_be_typed_with_the_languages_own_and():
    state, turn = dealt(), jt.view(dealt(), 0).turn
    passed = jt.submit(state, "stein  1 und Papier 3", by=0, turn=turn, lang=GERMAN)
    assert passed == jt.apply(state, PASSES[0])


def test_a_name_that_two_cards_share_is_not_guessed_at():
    vague = jt.Language({"card.rock": "Stein"})
    error = raised(jt.parse_move, "Stein", jt.view(PLAYING, 0), lang=vague)
    assert str(error).startswith("'stein' is not a card")


def test_a_language_and_an_error_survive_pickling():
    polish = jt.Language(GERMAN.sentences, plural=lambda number: min(number, 2))
    assert polish == jt.Language(GERMAN.sentences, plural=lambda number: min(number, 2))
    assert {pickle.loads(pickle.dumps(polish))} == {polish} != {GERMAN}
    assert repr(polish) == f"<Language with 6 of {len(ENGLISH)} sentences>"
    error = pickle.loads(pickle.dumps(raised(jt.parse_move, "", jt.view(PLAYING, 0))))
    assert error.message(GERMAN) == "Nenne eine Karte."


@pytest.mark.parametrize(
    ("key", "sentence", "fault"),
    [
        ("event.playd", "", "'event.playd' is not a key"),
        ("event.played", "{who}", "has no placeholder 'who': it has seat, card"),
        ("status.lead", "{}", "has no placeholder '': it has none"),
        ("event.played", "{card.__class__}", "has no placeholder 'card.__class__'"),
        ("event.played", "{card[0]}", "has no placeholder 'card[0]'"),
        ("event.played", "{card!r}", "has no placeholder 'card!r'"),
        ("event.played", "{card", "has a stray brace"),
        ("event.dealt", "{number:>999999999}", "can't show 'number' as '>999999999': write {n"),
        ("event.dealt", "{number:@suit}", "can't show 'number' as '@suit'"),
        ("event.played", "{card:one|many}", "it is neither a number nor a list"),
        ("event.dealt", "{number:a|b|c}", "`plural` calls for 2 plain forms"),
        ("event.dealt", "{number:{number}|b}", "`plural` calls for 2 plain forms"),
    ],
)
def test_a_sentence_can_reach_only_its_own_placeholders(key, sentence, fault):
    with pytest.raises(jt.InvalidValue, match=re.escape(fault)):
        jt.Language({key: sentence})


def test_the_place_of_a_fault_in_a_file_is_translated_and_its_cause_is_english():
    lang = jt.Language(
        {"error.at": "Zeile {line}: {cause}", "error.at/sheet": "Reihe {row}, {head}"}
    )
    assert raised(jt.loads, "\n?", jt.Move).message(lang).startswith("Zeile 2: can't be read")
    scores_alone = raised(jt.read_record, "Deal,Aki,Bo,Cy\n1,-3,-3,-3\n")
    assert scores_alone.message(lang) == "Reihe 2, 'Deal'"


def test_what_is_no_language_is_refused():
    with pytest.raises(TypeError, match="sentences must be a mapping, not str"):
        jt.Language("de")
    with pytest.raises(TypeError, match=r"the sentence 'join\.and' must be a str, not int"):
        jt.Language({"join.and": 1})
    with pytest.raises(TypeError, match="plural must be a function, not int"):
        jt.Language({}, plural=3)
    with pytest.raises(jt.InvalidValue, match=r"plural\(0\) must be a form's place, from 0"):
        jt.Language({}, plural=lambda number: "other")
    with pytest.raises(jt.InvalidValue, match="lang must be 'en' or 'ja', as in 'en-US', not 'de'"):
        jt.Language.built_in("de")
