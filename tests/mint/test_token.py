import pytest

from crobarium.core.errors import InputError
from crobarium.mint.token import parse_hash
from tests.samples import FXHASH, HASH, WALLET


@pytest.mark.parametrize(
    "spelling",
    [HASH, HASH[2:], HASH.upper(), HASH[2:].upper(), f"  {HASH}\r\n", f"\u00a0{HASH}\u200b", f"\ufeff{HASH}"],
)
def test_every_spelling_is_the_same_hash(spelling):
    assert parse_hash(spelling) == HASH


def test_an_fxhash_is_kept_as_it_is():
    assert parse_hash(f" {FXHASH} ") == FXHASH


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        (HASH[:-1], "too short: it has 63"),
        (HASH + "0", "too long: it has 65"),
        (WALLET, "wallet"),
        ("tz1" + "a" * 33, "wallet"),
        ("0x1234…abcd", "elided"),
        ("0x1234...abcd", "elided"),
        (HASH[:-1] + "g", "“g” is not a hex digit"),
        (FXHASH[:-1], "too short"),
        (FXHASH[:-1] + "0", "base58"),
        ("a\nb", "not a hex digit"),
        ("f" * 10**6, "1,000,000 characters"),
    ],
    ids=lambda text: text[:12],
)
def test_a_bad_hash_gets_one_line_that_names_the_cause(text, cause):
    with pytest.raises(InputError, match=cause) as caught:
        parse_hash(text)
    assert "\n" not in str(caught.value)
