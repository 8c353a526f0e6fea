"""The settings of the card table in the browser."""

import pytest

from bot import main
from cli import BadSettings
from cli.settings import load_settings


def settings_with(**values):
    return load_settings(
        {f"SKULLKING_{name.upper()}": value for name, value in values.items()}, []
    )


def test_the_page_is_off_and_on_loopback_until_told_otherwise():
    settings = settings_with()

    assert settings.web_url == ""
    assert (settings.web_host, settings.web_port) == ("127.0.0.1", 8470)


@pytest.mark.parametrize(
    ("written", "origin"),
    [
        ("https://cards.example.org", "https://cards.example.org"),
        (' "HTTPS://Cards.Example.ORG:443/" ', "https://cards.example.org"),
        ("https://cards.example.org:8443//", "https://cards.example.org:8443"),
        ("https://xn--bcher-kva.example", "https://xn--bcher-kva.example"),
        ("http://localhost:80", "http://localhost"),
        ("http://192.168.1.5:9000", "http://192.168.1.5:9000"),
        ("http://pi.local:9000", "http://pi.local:9000"),
        ("http://[0:0::1]:9000/", "http://[::1]:9000"),
    ],
)
def test_an_address_is_rewritten_as_a_browser_sends_its_origin(written, origin):
    assert settings_with(web_url=written).web_url == origin


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("cards.example.org", "starts with https://"),
        ("localhost:8470", "starts with https://"),
        ("ws://cards.example.org", "starts with https://"),
        ("https://example.org/cards", "no path"),
        ("https://example.org?table=1", "no path"),
        ("https://me:hunter2@example.org", "user name"),
        ("https://", "host name"),
        ("https://two words.example", "host name"),
        ("http://127.1", "host name"),
        ("https://[::1", "such as"),
        ("https://bücher.example", "xn--"),
        ("https://example.org:99999", "port"),
        ("https://example.org:0", "port"),
        ("http://0.0.0.0:8470", "a browser can open"),
        ("http://cards.example.org", "plain http"),
        ("http://8.8.8.8", "plain http"),
    ],
)
def test_a_bad_address_is_refused_with_its_cause(written, cause):
    with pytest.raises(BadSettings, match=f"SKULLKING_WEB_URL must be .*{cause}"):
        settings_with(web_url=written)


def test_the_port_follows_an_address_that_needs_no_proxy():
    assert settings_with(web_url="http://localhost:9000").web_port == 9000
    assert settings_with(web_url="https://example.org:9000").web_port == 8470
    assert settings_with(web_url="http://localhost:9000", web_port="81").web_port == 81


@pytest.mark.parametrize("port", ["0", "65536", "http", "8080"])
def test_a_port_that_cannot_work_is_refused(port):
    with pytest.raises(BadSettings, match="SKULLKING_WEB_PORT"):
        settings_with(web_url="https://example.org", web_port=port, health_port="8080")


@pytest.mark.usefixtures("database")
def test_the_doctor_says_where_the_page_is(monkeypatch, capsys):
    monkeypatch.setenv("SKULLKING_WEB_URL", "https://cards.example.org/")

    main(["doctor"])

    report = capsys.readouterr().out
    assert "https://cards.example.org, " in report
    assert "127.0.0.1:8470" in report
