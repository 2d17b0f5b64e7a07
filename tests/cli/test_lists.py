import json

import pytest

from crobarium.cli.io.inputs import gather_rows
from crobarium.cli.io.lists import read_list
from crobarium.core.errors import InputError
from crobarium.mint.reading import link_in
from tests.samples import FXHASH, HASH, WALLET

A, B, TX = HASH, FXHASH, "0x" + "ab" * 32
LISTS = {
    "comments": f"# mine\n\n# {TX}\n#{TX}\n# 1 {TX}\n{A} # like {TX}\n'{B}',#{TX}\n\x1a",
    "comments with numbers": f"#2024 drop\n#1 was {TX}\n{A} #1 is my favourite\n{B}\n#3",
    "a comment like a header": f"# id, hash\n{A},\n{B},",
    "numbered": f"# mine\n#1 {A}\n#2: {B}",
    "numbered and named": f"#1 Koi {A}\n#2 Carp {B}",
    "partly numbered": f"{A}\n#2 {B}",
    "numbered cells": f'"#1","{A}"\n"#2","{B}"',
    "named": f"Crobarium #1,{A},{WALLET}\nCrobarium #2\t{B}",
    "ids": f"0;{A}\n1;{B}\n;\n",
    "one column": f"My hashes\nToken hash\n{A}\n{B}",
    "csv": f'id,name,hash\r\n1,"Koi, the ""first""",{A}\r\n,,\r\n2,"two\n#3 lines",{B},\r\n',
    "tsv": f"#\tHash\n#1\t{A}\n# 9\t{TX}\n#N/A\t{B}",
    "titles": f"sep=;\nMy hashes;;\n\nID;Tx Hash;Token Hash\n1;{TX};{A}\nID;Tx Hash;Token Hash\n2;{TX};{B}",
    "the surer column": f"hash,tokenHash\n{TX},{A}\n{TX},{B}",
    "any column but a transaction's": f"id,transaction,value\n1,{TX},{A}\n2,{TX},{B}",
    "a commented header": f"# id,tx,hash\n1,{TX},{A}\n2,{TX},{B}",
    "markdown": f"| # | Hash |\n|---|---|\n| #1 | `{A}` |\n| #2 | `{B}` |",
    "links": f"[one](https://x.org/?hash={A}&cells=40#v=2)\nhttps://x.org/#{B}",
    "broken": f"```\n{A[:60]}\n{A[60:]}\n{B}\n```",
    "json": json.dumps([A, f"https://x.org/?fxhash={B}"], indent=1),
    "json objects": json.dumps([{"id": 10**77, "txHash": TX, "hash": A}, {"seed": B}]),
    "json in an object": "```json\n" + json.dumps({"name": "mine", "tokens": [[0, A], [1, B]]}) + "\n```",
    "fenced json lines from a mac": "```jsonl\r" + "".join(f'{{"hash": "{token}"}}\r' for token in (A, B)) + "```",
    "json lines": "".join(json.dumps({"hash": token, "features": {}}) + "\n" for token in (A, B)),
}
BAD_LISTS = {
    "a bad first line": (f"nonsense\n{A}", "line 1"),
    "a first row with no hash": (f"1,no hash\n2,{A}", "line 1"),
    "a first name with no hash": (f"Ann,pending\nBob,{A}", "line 1"),
    "a cut-off numbered row": (f"{A}\n#2 {A[:-1]}", "line 2: .*too short"),
    "a number with no hash": (f"#1 {A}\n#2 pending\n#3 {B}", "line 2"),
    "an empty cell": (f"id,hash\n1,{A}\n2,\n3,{B}", "line 3: .*empty"),
    "two hashes": (f"{A}\n1,{TX},{B}", "line 2: .*2 different hashes"),
    "two hashes round a number": (f"{TX},#1,{A}", "2 different hashes"),
    "two hashes under vague names": (f"id,a,b\n1,{TX},{A}", "line 2: .*2 different hashes"),
    "one cut off beside a whole one": (f"1,{TX},{A[:-1]}", "too short"),
    "only a transaction's": (f"id,tx hash,hash\n1,{TX},", "line 2: .*column"),
    "shifted cells": (f"name,tx,hash\nKoi, too,{TX},{A}", "line 2: .*4 cells"),
    "an open quote": (f'hash,name\n{A},"Koi\n{B},Carp', "line 2: .*quote"),
    "an id that would complete a hash": (f"{A[:-1]}\n1,{B}", "line 1: .*too short"),
    "two halves that are no hash": (f"{'a' * 32}\n{'b' * 32}", "line 1: .*too short"),
    "null": (json.dumps([A, None]), "item 2: .*null"),
    "an object with no hash": (json.dumps([{"hash": A}, {"id": 2}]), "item 2: .*no hash"),
    "cut-off json": (json.dumps([A, B])[:-1], "line 1, column"),
    "a huge number": (f'["{A}", {"9" * 5000}]', "100 digits"),
    "deep json": ("[" * 999, "nested"),
    "json with a comment": (f'// mine\n["{A}"]', "line 1, column 1: .*not JSON"),
    "a row like a header": (f"name,hash\nAnn,no hash\nBob,{A}", "line 2"),
    "settings that are text": (json.dumps([{"hash": A, "settings": "world=seabed"}]), "item 1: .*an object"),
    "a workbook": ("PK\x03\x04", "CSV"),
}


@pytest.mark.parametrize("name", LISTS)
def test_a_list_gives_its_hashes_in_order(name):
    assert [row.hash for row in read_list(LISTS[name], "list")] == [A, B]


@pytest.mark.parametrize("name", BAD_LISTS)
def test_a_bad_row_is_named_and_never_dropped(name):
    text, cause = BAD_LISTS[name]
    with pytest.raises(InputError, match=cause):
        read_list(text, "list")


def test_arguments_are_read_as_the_page_reads_them():
    assert [row.hash for row in gather_rows([f"`{A}`.", f"https://x.org/#{B}"], None)] == [A, B]


@pytest.mark.parametrize(
    "text",
    [
        f"token_id,hash\n7,{A}\n3,{B}",
        f"#;id;Token ID;hash\n1;x;7;{A}\n2;y;3;{B}",
        f"hash\tNo.\n{A}\t7\n{B}\t3",
        f"token,hash\n7,{A}\n3,{B}",
        f"name,hash\nTide #7,{A}\nTide #3,{B}",
        f"#7 {A}\n#3: {B}",
        f'"7","{A}",Koi\n3. {B}',
        f"{A},7\nTide #3\t{B}",
        json.dumps([{"tokenId": 7, "hash": A}, {"id": "3", "hash": B}]),
        json.dumps([[7, A], [3, B]]),
    ],
    ids=range(10),
)
def test_a_list_gives_its_ids(text):
    assert [(row.id, row.hash) for row in read_list(text, "list")] == [("7", A), ("3", B)]


@pytest.mark.parametrize(
    "text",
    [
        f"{A} #1 is my favourite",
        f"2024-01-02 {A}",
        f"price,hash\n7,{A}",
        json.dumps({"tile": 7, "hash": A}),
        f"id\n{A}",
    ],
    ids=range(5),
)
def test_other_numbers_are_not_ids(text):
    assert [row.id for row in read_list(text, "list")] == [""]


LINK = f"https://x.org/?hash={A}&world=seabed&lock=Second+Hand:coil&palette=12343b,c8553d#brain=hands:comb,comb,coil;ruler&seed=2"


@pytest.mark.parametrize(
    "text",
    [
        LINK,
        f"{LINK} # the best",
        f"1,{LINK},Koi",
        f"#1 [Koi]({LINK})",
        LINK.replace("&", "&amp;"),
        f'id,link\n1,"{LINK}"',
        f"hash\turl\n{A}\t{LINK}",
        json.dumps([LINK]),
        json.dumps([[1, LINK]]),
        json.dumps({"hash": A, "link": LINK}),
    ],
    ids=range(10),
)
def test_a_link_in_a_list_is_whole(text):
    (row,) = read_list(text, "list")
    assert link_in(row.link) == link_in(LINK)
