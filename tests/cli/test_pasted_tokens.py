"""Set-up finds the token in what people paste, and names what is not one."""

import pytest

from cli.setup.pasted import NotAToken, token_in

TOKEN = "made-up_ID000.stamp0.not-a-real_signature"


@pytest.mark.parametrize(
    "paste",
    [
        "{}",
        "  {}\t\r\n",
        '"{}"',
        "“{}”",
        "`{}`",
        "||{}||",
        "<{}>",
        "{}.",
        "Bot {}",
        "'bot\u00a0{}'",
        "Authorization: Bot {}",
        "Bot token: {}",
        "DISCORD_TOKEN={}",
        'export discord_token = "Bot {}"  # mine',
        'set "DISCORD_TOKEN={}"',
        "$env:DISCORD_TOKEN='{}'",
        "\ufeff\u200b{}\u200e\u2060",
        "\x1b[200~{}\x1b[201~",
        "\x16{}",
        "{0}{0}",
        "{0} {0} {0} ",
        "DISCORD_TOKEN={0}DISCORD_TOKEN={0}",
        TOKEN.replace("real", "re\u00adal "),
    ],
)
def test_the_token_is_found_in_what_was_copied_with_it(paste):
    assert token_in(paste.format(TOKEN)) == TOKEN


@pytest.mark.parametrize(
    ("paste", "named"),
    [
        ("1234567890123456789", "Application ID"),
        ("Application ID: 1234567890123456789", "Application ID"),
        ("12345678901234567891234567890123456789", "Application ID"),
        ("0123456789abcdef" * 3 + "fedcba9876543210", "Public Key"),
        ('"Zq3v-made_up-client_secret-00000"', "Client Secret"),
        ("https://discord.com/oauth2/authorize?client_id=1", "a link"),
        ("\n", "Nothing was pasted"),
        ("\x16", "right click"),
        ("DISCORD_TOKEN=", "Nothing was pasted"),
        ("made-up_ID000.stamp0", "not a whole token"),
        (TOKEN.replace("a", "ä"), "not a whole token"),
        ("x" * 1001, "1,000 characters"),
    ],
)
def test_anything_else_is_named_and_not_repeated(paste, named):
    with pytest.raises(NotAToken, match=named) as mistake:
        token_in(paste)

    assert paste not in str(mistake.value)
