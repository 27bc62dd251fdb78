"""The pictures that tricks and views draw of themselves."""

from xml.etree import ElementTree

import pytest

import jantrick as jt
from tests.helpers import cards, first, play, position, walk


def parse(value):
    return ElementTree.fromstring(value._repr_svg_())


def drawn(picture):
    """Each card's drawing, by the card's name."""
    return {group.findtext("{*}title"): group for group in picture.findall("{*}g")}


def labels(picture):
    return [text.text for text in picture.findall("{*}text")]


def corner(group):
    return tuple(map(int, group.get("transform").removeprefix("translate(")[:-1].split()))


def test_a_trick_shows_its_cards_its_winner_and_the_reason():
    trick = jt.Trick(2, cards("S5 S9 R1"))
    picture = parse(trick)
    assert list(drawn(picture)) == ["S5", "S9", "R1"]
    ringed = [name for name, g in drawn(picture).items() if g.find("{*}rect") is not None]
    assert ringed == ["R1"]
    assert labels(picture)[:4] == ["Seat 2", "Seat 0", "Seat 1", "Seat 1 takes it for -2."]
    assert " ".join(labels(picture)[4:]) == trick.verdict.message()


def test_a_card_alone_has_the_face_that_it_has_in_a_trick():
    trick = jt.Trick(0, cards("S5 S9 R1"))
    assert jt.svg.trick(trick) == trick._repr_svg_()
    for each in trick.cards:
        title, *face = ElementTree.fromstring(jt.svg.card(each))
        [within] = drawn(parse(trick))[str(each)].findall("{*}g")
        assert title.text == each.name()
        assert list(map(ElementTree.tostring, face)) == list(map(ElementTree.tostring, within))


@pytest.mark.parametrize("name", ["card", "trick", "view"])
def test_a_picture_of_something_else_is_refused(name):
    with pytest.raises(TypeError, match=f"^{name} must be a"):
        getattr(jt.svg, name)("S8")


def test_suits_and_bombs_differ_by_shape_as_well_as_colour():
    faces = drawn(parse(jt.Trick(0, cards("R1 S1 P1 R3"))))
    shapes = {name: tuple(part.get("d") for part in face.iter()) for name, face in faces.items()}
    assert len(set(shapes.values())) == 4


def test_a_view_puts_each_card_under_its_seat_and_dims_what_cannot_be_played():
    state = play(position("S8 S6 P1", "R1 R2 R4", "S7 P2 P4", leader=2), "S7")
    picture = parse(jt.view(state, 0))
    faces = drawn(picture)
    opacity = {name: face.get("opacity") for name, face in faces.items()}
    assert opacity == {"S7": "1", "S6": "0.4", "S8": "1", "P1": "0.4"}
    seats = {text.text: text for text in picture.findall("{*}text")}
    assert corner(faces["S7"])[0] == int(seats["Seat 2"].get("x"))
    assert [seats[f"Seat {seat}"].get("font-weight") for seat in range(3)] == ["bold", None, None]
    assert labels(picture)[0] == "Seat 0, deal 1: playing"
    assert 0 < int(seats["led"].get("x")) - corner(faces["S7"])[0] < 56
    assert {face.get("opacity") for face in drawn(parse(jt.view(state, 1))).values()} == {"1"}


def test_a_view_tells_of_the_break_and_the_totals():
    state = play(position("S3", "R1", "P2"), "S3")
    assert labels(parse(jt.view(state, None)))[0] == "Spectator, deal 1: playing, broken"
    over = first(jt.Finished, state)
    assert labels(parse(jt.view(over, 0)))[2::2] == ["0", "-2", "0"]


@pytest.mark.parametrize("players", [3, 4])
def test_every_view_draws_the_cards_that_it_sees_and_inside_the_picture(players):
    for state in walk(jt.new_match(jt.Rules(players, deals=1), seed=1)):
        for seat in (0, None):
            view = jt.view(state, seat)
            picture = parse(view)
            assert list(drawn(picture)) == [str(c) for c in (*view.current_trick, *view.hand)]
            for x, y in map(corner, drawn(picture).values()):
                assert x + 56 < int(picture.get("width"))
                assert y + 80 < int(picture.get("height"))


def test_every_card_differs_without_its_text_and_keeps_its_name():
    """SDL's loader draws no `<text>`."""
    drawings = set()
    for card in jt.DECK:
        title, *face = picture = ElementTree.fromstring(jt.svg.card(card))
        assert (picture.get("role"), title.text) == ("img", card.name())
        assert picture.find(".//{*}text") is None
        drawings.add(tuple(map(ElementTree.tostring, face)))
    assert len(drawings) == 36


def test_pictures_follow_house_rules():
    rules = jt.Rules(3, bomb_points=-3, tie="last", breaking=False)
    told = " ".join(labels(parse(jt.Trick(0, cards("R3 S3 P3"), rules=rules))))
    assert "Seat 2 takes it for -9. P3 wins" in told
    state = play(position("S3", "R1", "P2", rules=rules), "S3")
    assert labels(parse(jt.view(state, 0)))[0] == "Seat 0, deal 1: playing"
