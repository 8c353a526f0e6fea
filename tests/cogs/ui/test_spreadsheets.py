"""Every export comes as an Excel file for people, and as a CSV file for programs."""

import threading
from datetime import date

import pytest
import xlsxwriter

from club.clocks.units import DAY
from club.servers.settings import configure
from cogs.ui.parts import download_files
from cogs.ui.workbooks import CellFormat, Column, as_xlsx
from presentation import i18n
from tests.support.events import Event
from tests.support.games import ratings, short_game
from tests.support.messages import text_of
from tests.support.pad import Pad
from tests.support.titles import end_season
from tests.support.workbooks import open_sheet, rows_in

MEGABYTE = 1024 * 1024


@pytest.mark.parametrize(
    "name",
    [
        "=1+1",
        "{=SUM(A1)}",
        "+49",
        "@Ada",
        "007",
        "1/2",
        "TRUE",
        "'Ada",
        "a;b,c",
        "https://example.com",
        "mailto:ada@example.com",
        "<r>Ada & Ben</r>",
        "さくら 🌸",
    ],
)
def test_a_name_is_a_text_cell_that_holds_just_that_name(name):
    xlsx_file = as_xlsx("Names", [Column("Name", CellFormat.TEXT)], [[name]])

    cell = open_sheet(xlsx_file)["A2"]

    assert cell.value == name
    assert cell.data_type == "s"
    assert cell.hyperlink is None


def test_numbers_dates_and_gaps_keep_their_types():
    columns = [Column("a"), Column("b"), Column("c", CellFormat.DATE)]

    xlsx_file = as_xlsx("Types", columns, [[-1.5, None, date(2026, 3, 1)]])

    _headings, (number, gap, day) = open_sheet(xlsx_file).values
    assert (number, gap, day.date()) == (-1.5, None, date(2026, 3, 1))


@pytest.mark.parametrize("language", i18n.catalogues())
@pytest.mark.parametrize("title", ["Standings", "Score pad"])
def test_excel_allows_the_name_of_each_sheet_in_each_language(title, language):
    with i18n.using_language(language):
        translated = i18n._(title)

    xlsx_file = as_xlsx(translated, [Column("a")], [])

    assert open_sheet(xlsx_file).title == translated


def test_a_file_over_discords_limit_is_left_out_with_a_note():
    files = {"big.csv": bytes(MEGABYTE + 1), "small.xlsx": bytes(MEGABYTE)}

    shown = download_files("Rating", files).without_files_over(MEGABYTE)

    assert list(shown.attachments) == ["small.xlsx"]
    assert "attachment://big.csv" not in str(shown.to_components())
    assert "`big.csv` is left out" in text_of(shown.to_components())


async def test_a_pad_has_real_names_and_the_readers_headings_beside_the_same_csv(
    server,
):
    (ada,) = server.crew(1)
    await configure(server.bot.club, server.guild.id, zone="America/Chicago")
    pad = await Pad.new(server, [ada], "=Jo", sizes="1")
    await pad.play("1 1", "1 0")
    menu = await pad.more()

    with server.speaking("de"):
        download = (await ada.tap(menu, "pad_csv")).message

    assert download.files["skullking-pad-2026-01-01.csv"].decode() == (
        "\ufeffround,cards,name,bid,won,cannonball,"
        "for the bid,bonus,loot,wager,points,total\r\n"
        "1,1,'Ada,1,1,0,20,0,0,0,20,20\r\n"
        "1,1,'=Jo,1,0,0,-10,0,0,0,-10,-10\r\n"
    )
    _adas_row, jos_row = rows_in(download)
    assert (jos_row["Runde"], jos_row["Name"], jos_row["Punkte"]) == (1, "=Jo", -10)
    assert date(2025, 12, 31) in jos_row.values()


async def test_an_events_standings_are_numbers(server):
    event = await Event.new(server, 4, kind="league", sizes="1")
    await event.set_format(rounds=["1"])
    await event.confirm("next_round")
    await event.play_round()

    download = await event.organiser.tap(event.podium, "event_csv")

    csv_rows = await event.rows()
    for row, csv_row in zip(rows_in(download.message), csv_rows, strict=True):
        assert row["Name"] == csv_row["name"].removeprefix("'")
        assert row["Place"] == int(csv_row["place"])
        assert row["Points"] == row["Round 1"] == float(csv_row["points"])
        assert row["Lead over the mean"] == float(csv_row["lead"])
        assert row["Place in the final"] is None
        assert row["Date"] == date(2026, 1, 1)


async def test_a_leaderboard_is_written_off_the_event_loop_with_its_seasons_days(
    server, monkeypatch
):
    await short_game(server, [server.member("a;b"), server.member("007")])
    threads = []
    close = xlsxwriter.Workbook.close

    def note_thread_and_close(workbook):
        threads.append(threading.current_thread())
        close(workbook)

    monkeypatch.setattr(xlsxwriter.Workbook, "close", note_thread_and_close)

    export = await server.member("Boss", manager=True).admin("export")

    rows = rows_in(export.message)
    exported_ratings = {row["Name"]: row["Rating"] for row in rows}
    assert exported_ratings == pytest.approx(ratings(server, scope=1))
    assert rows[0]["First day"] == date(2026, 1, 1)
    assert rows[0]["Last day"] == date(2026, 1, 31)
    (thread,) = threads
    assert thread is not threading.current_thread()


async def test_an_empty_season_points_a_manager_to_the_last_one_with_games(server):
    crew = ada, _ben = server.crew(2)
    boss = server.member("Boss", manager=True)
    before_any_game = await boss.admin("export")
    await short_game(server, crew)
    await end_season(boss)
    await boss.command("leaderboard")
    await server.wait(35 * DAY)

    empty = await boss.admin("export", by="wins")
    earlier = await boss.tap(empty.message, "export_board")
    refusal = await ada.forge(server.public[-1], empty.message.ids("export_board")[0])

    assert not before_any_game.message.ids()
    assert "**Season 2026-01**" in empty.text
    assert rows_in(empty.message) == []
    assert "skullking-wins-2026-01.xlsx" in earlier.message.files
    assert {row["Name"] for row in rows_in(earlier.message)} == {"Ada", "Ben"}
    assert not earlier.message.ids()
    assert "Manage Server" in refusal.text
