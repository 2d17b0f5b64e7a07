import html
import json
import time
from contextlib import suppress
from urllib.parse import quote, urlencode

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from crobarium.core.errors import InputError
from crobarium.core.limits import LINK_LIMIT
from crobarium.mint.reading import Link, hash_in, link_in, read_link
from tests.samples import FXHASH, HASH, WALLET

OTHER = "0x" + "ab" * 32
SITE = "https://example.org/art/"
SETTINGS = [("palette", "Koi Parliament"), ("aspect", "4:3"), ("picture_size", "40")]


def escaped(link):
    return quote(link, safe="")


def redirected(link):
    return f"https://out.example/l.php?u={escaped(link)}&hash=AT0&v=9"


HANDS = {
    "none": lambda link: link,
    "html": html.escape,
    "html twice": lambda link: html.escape(html.escape(link)),
    "numbered entity": lambda link: link.replace("&", "&#38;"),
    "json": lambda link: json.dumps(link).replace("&", r"\u0026").replace("/", r"\/"),
    "backslashes": lambda link: link.replace("&", r"\&").replace("_", r"\_").replace("=", r"\=").replace("#", r"\#"),
    "second question mark": lambda link: link.replace("&", "?", 1),
    "added in front": lambda link: link.replace("?", "?creator=tz1&viewer=?"),
    "added behind": lambda link: f"{link}?creator=tz1",
    "escaped": escaped,
    "escaped twice": lambda link: escaped(escaped(link)),
    "escaped query": lambda link: SITE + "?" + escaped(link.partition("?")[2]),
    "escaped after the hash": lambda link: SITE + "?hash=" + escaped(link.partition("=")[2]),
    "escaped #": lambda link: link.replace("#", "%23"),
    "escaped fragment": lambda link: link.partition("#")[0] + "#" + escaped(link.partition("#")[2]),
    "escaped # and fragment": lambda link: link.partition("#")[0] + escaped("#" + link.partition("#")[2]),
    "redirect": redirected,
    "two redirects": lambda link: redirected(redirected(link)),
    "html in a redirect": lambda link: redirected(html.escape(link)),
    "redirect in html": lambda link: html.escape(redirected(link)),
    "brackets": lambda link: f"({link}).",
    "angles": lambda link: f"<{link}>,",
    "quotes": lambda link: f"“{link}”!",
}


@pytest.mark.parametrize("token", [HASH, FXHASH], ids=["hex", "fxhash"])
@pytest.mark.parametrize(
    "form",
    [
        *(
            '"{}"',
            "“{}”",
            "`{}`",
            "```\n{}\n```",
            "**{}**",
            "hash:{}",
            "Token hash: {}.",
            "hash={}",
            "Crobarium #12 {}",
        ),
        *("?hash={}", "x.org/?fxhash={}&fxiteration=3#0xabcd", "x.org/#{}", "x.org/%23{}", "x.org/?hash=&fxhash={}"),
        *("ipfs://Qm/live/index.html?hash={}", "x.org/previews/{}.png", "<https://x.org/#{}|mine>", "x.org/?hash={}."),
        *("[x.org/?hash=0x9f…](https://x.org/?hash={})", '<a href="x.org/?a=1&amp;hash={}">mine</a>'),
        *("See x.org/help#top for {}", f"{WALLET} owns {{}}", f"Paid in {OTHER}: x.org/?hash={{}}"),
        "https://out.example/?q=https://x.org/%23{}&sa=D",
    ],
)
def test_a_hash_is_found_in_whatever_surrounds_it(form, token):
    assert hash_in(form.format(token)) == token


@pytest.mark.parametrize("token", [HASH, FXHASH], ids=["hex", "fxhash"])
@pytest.mark.parametrize("gap", ["\n", " \r\n  ", "\n> ", "-\n"])
def test_a_hash_may_be_broken_anywhere(gap, token):
    for at in range(1, len(token)):
        broken = token[:at] + gap + token[at:]
        assert hash_in(f"Mine is\n{broken}\nand yours?") == token
        assert link_in(f"{SITE}?hash={broken}&cells=40") == Link(token, [("cells", "40")])


def test_a_one_line_box_may_have_made_the_break_a_space():
    assert hash_in(f"{HASH[:40]} {HASH[40:]}") == HASH


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{SITE}?hash=<img src=x>", "“<” is not a hex digit"),
        ("<img src=x>", "“<img src=x>” is not a hash"),
        (f"{SITE}?hash={HASH[:-3]}&cells=40", "too short: it has 61"),
        (f"({SITE}#{HASH[:-3]}).", "too short: it has 61"),
        (redirected(f"{SITE}?hash={HASH[:-3]}"), "too short: it has 61"),
        (f"My hash: `{HASH[:-3]}`.", "too short: it has 61"),
        (f"1 {HASH[2:-1]}", "too short: it has 63"),
        (f"“{FXHASH[:-1]}”", "too short: it has 50"),
        (f"{HASH}0.", "too long"),
        (f"{HASH[:-1]}g", "“g” is not a hex digit"),
        (f"{SITE}?hash={HASH[:20]}...", "elided"),
        (f"hash: {HASH[:6]}…{HASH[-4:]}", "elided"),
        (f'"{WALLET}"', "wallet"),
        (f"{HASH} {OTHER}", "2 different hashes"),
        (f"{SITE}?hash={HASH} {SITE}#{OTHER}", "2 different hashes"),
        ("hash: ", "empty"),
        ("\ud83d", "not a hash"),
        (10**5000, "not a number"),
        (" " * (LINK_LIMIT + 1), "limit"),
    ],
    ids=range(19),
)
def test_text_without_one_hash_is_refused_for_its_real_fault(text, cause):
    with pytest.raises(InputError, match=cause):
        hash_in(text)


@pytest.mark.parametrize("hand", HANDS)
@given(name=st.text("ab3&#=?%\\\"'+ .!)<é😀", min_size=1))
@example(name="R&amp;D 100%25 %26 #1 Jr.")
@example(name=f"{SITE}?hash={OTHER}#v=1")
def test_a_link_comes_whole_through_other_hands(hand, name):
    fragment = [("v", "2"), ("challenge", "Crobe1x"), ("name", name)]
    address = HANDS[hand](f"{SITE}?{urlencode([('hash', HASH), *SETTINGS])}#{urlencode(fragment)}")
    for link in (read_link(address), link_in(f"Beat this: {address} (if you can)")):
        assert link.hash == HASH
        assert [pair for pair in link.parameters if pair[0] != "creator"] == SETTINGS + fragment


@pytest.mark.parametrize(
    ("address", "link"),
    [
        (SITE, Link(None, [])),
        ("file:///Crobarium%20%231/index.html?cells=40", Link(None, [("cells", "40")])),
        (f"{SITE}?hash=<img src=x>", Link("<img src=x>", [])),
        (f"{SITE}?hash=%3Cimg%20src%3Dx%3E", Link("<img src=x>", [])),
        (f"{SITE}?hash={HASH[:30]}#{OTHER}", Link(HASH[:30], [])),
        (f"{SITE}?fxhash={FXHASH}&hash={HASH}&hash={OTHER}#top", Link(HASH, [])),
        (f"{SITE}?cells=40#{HASH}?ref=a", Link(HASH, [("cells", "40"), ("ref", "a")])),
        (f"{SITE}?hash={HASH}&aspect=4%253A3%22.&ref=a", Link(HASH, [("aspect", "4:3"), ("ref", "a")])),
        (f"?hash={HASH}&ref={escaped('a/?b=1&cells=40#c=2')}", Link(HASH, [("ref", "a/?b=1&cells=40#c=2")])),
        ("#" + urlencode({"name": f"?hash={OTHER}"}), Link(None, [("name", f"?hash={OTHER}")])),
        (
            "#was=5:painting:&painting=a-_&seed=0bad.",
            Link(None, [("was", "5:painting:"), ("painting", "a-_"), ("seed", "0bad")]),
        ),
        ("#seed=\ud83d", Link(None, [("seed", "\ufffd")])),
        (f"{redirected(f'{SITE}?hash={HASH}')}#v=2", Link(HASH, [("v", "2")])),
    ],
    ids=range(13),
)
def test_an_address_says_just_this(address, link):
    assert read_link(address) == link


def test_a_label_or_a_number_is_not_a_link():
    assert link_in(f"hash={HASH}") is link_in(f"Crobarium #12 {HASH}") is link_in(f"{SITE}#top") is None


@pytest.mark.parametrize(
    "unit", ["a", "a\n", " ", ".", "?", "#", "%25", "%23a", "&amp;", "hash=", "?hash%3D", "0x1 ", "]("]
)
def test_long_text_takes_no_more_than_linear_time(unit):
    text = f"?hash=a{unit * (100_000 // len(unit))}z"
    began = time.process_time()
    read_link(text)
    with suppress(InputError):
        hash_in(text)
    assert time.process_time() - began < 3
