"""Bytes and workbooks become the text that was typed, or are refused with the cause."""

import io
import subprocess
import sys
import zipfile
from xml.sax.saxutils import escape

import pytest

import jantrick as jt
from jantrick.verify import fits, judge_record
from tests.records.records import SAMPLES, sample
from tests.records.tables import match, score_rows, scores_of, trick_rows

STATE = match()
JAPANESE = "ゲーム\t佐藤\t鈴木\t田中\n1\t▲ 12\t▲ 1\t4\n2\t▲ 6\t-\t▲ 3\n"
FRENCH = "Deal;Renée;François;Hélène\n1;-12;-1;4\n2;-6;0;-3\n"
WIDE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize("encoding", [*WIDE, "legacy"])
@pytest.mark.parametrize(("text", "legacy"), [(JAPANESE, "cp932"), (FRENCH, "cp1252")], ids="JF")
def test_the_encoding_is_detected_and_a_guess_is_told(text, legacy, encoding):
    saved_as = legacy if encoding == "legacy" else encoding
    report = judge_record(text.encode(saved_as))
    assert (report.names, report.totals) == (judge_record(text).names, (-18, -1, 1))
    is_evident = encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-32")
    assert (f"Guessed the encoding {saved_as}." in report.message()) != is_evident


def test_a_stated_encoding_overrules_the_guess():
    text = sample("mid-deal").replace(" S", " ﾁｮｷ")
    data = text.encode("euc-jp")
    assert jt.read_record(data, encoding="euc-jp") == jt.read_record(text)
    assert fits(data, [jt.Rules(3)], encoding="euc-jp") == {jt.Rules(3): None}
    assert "Guessed" not in judge_record(data, encoding="euc-jp").message()
    with pytest.raises(jt.InvalidValue, match="'klingon' is no encoding"):
        jt.read_record(data, encoding="klingon")


def test_a_byte_of_another_encoding_is_refused_by_its_place():
    with pytest.raises(jt.FormatError, match=r"^line 2, column 4: .* the encoding 'utf-8'"):
        jt.read_record(b"jantrick 1\ncaf\xe9", encoding="utf-8")


def test_the_detector_is_loaded_only_for_bytes():
    code = "import sys, jantrick; jantrick.read_record('deal 1'); print('chardet' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"


def workbook(**sheets):
    """An .ods file of text cells. The stored samples are whole workbooks of all three kinds."""
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    content = ""
    for name, rows in sheets.items():
        cells = ["".join(cell.format(escape(str(each))) for each in row) for row in rows]
        body = "".join(f"<table:table-row>{each}</table:table-row>" for each in cells)
        content += f'<table:table table:name="{name}">{body}</table:table>'
    book = io.BytesIO()
    with zipfile.ZipFile(book, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr("content.xml", f"<office:spreadsheet>{content}</office:spreadsheet>")
    return book.getvalue()


def test_the_one_sheet_with_a_game_is_read():
    data = workbook(About=[["Friday at the club"]], Game=trick_rows(STATE), Empty=[])
    assert jt.read_record(data, seed=1) == STATE
    assert judge_record(workbook(Game=score_rows(STATE))).scores == scores_of(STATE)


def test_a_fault_in_a_workbook_has_its_cell():
    rows = [["Friday"], [""], ["", "Ann", "Bo", "Cy"], ["", -12, "x", 4], ["", -3, -3, -3]]
    with pytest.raises(jt.FormatError, match=r"^row 4, column 'Bo': expected") as caught:
        judge_record(workbook(Game=rows))
    assert (caught.value.line, caught.value.column) == (4, 3)


@pytest.mark.parametrize("other", [score_rows(STATE), [["void_bomb", "forced"]]])
def test_several_sheets_with_a_game_or_a_rule_are_refused_by_name(other):
    with pytest.raises(jt.FormatError, match="the sheets 'May' and 'June' each hold"):
        judge_record(workbook(May=score_rows(STATE), Notes=[["fun"]], June=other))


@pytest.mark.parametrize(
    "sheets",
    [
        {"Markup": [[""] * 20] * 8000},
        {"Text": [["x" * 600_000]], "More": [["x" * 600_000]]},
        {"Area": [["x"] * 2000, *[["x"]] * 600]},
    ],
    ids=lambda sheets: next(iter(sheets)),
)
def test_the_limits_hold_for_what_a_workbook_unpacks_to(sheets):
    with pytest.raises(jt.FormatError, match="a workbook may unpack to at most"):
        judge_record(workbook(Game=score_rows(STATE), **sheets))


@pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])
def test_half_a_workbook_is_refused_as_that(kind):
    data = (SAMPLES.with_name("tables") / f"scores.{kind}").read_bytes()
    with pytest.raises(jt.FormatError, match="this workbook can't be opened"):
        judge_record(data[: len(data) // 2])


@pytest.mark.parametrize(("cell", "is_refused"), [(b"><v>1</v></c>", True), (b' s="0"/>', False)])
def test_a_far_cell_is_refused_before_the_sheet_is_laid_out(monkeypatch, cell, is_refused):
    row = b'<row r="500000"><c r="AZ500000"' + cell + b"</row></sheetData>"
    book = io.BytesIO()
    with (
        zipfile.ZipFile(SAMPLES.with_name("tables") / "scores.xlsx") as source,
        zipfile.ZipFile(book, "w") as archive,
    ):
        for name in source.namelist():
            archive.writestr(name, source.read(name).replace(b"</sheetData>", row))
    if is_refused:
        monkeypatch.setattr("python_calamine.load_workbook", None)
        with pytest.raises(jt.FormatError, match="a million cells"):
            judge_record(book.getvalue())
    else:  # an empty cell that only has a style
        assert judge_record(book.getvalue()).scores
