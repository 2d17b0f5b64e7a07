import textwrap

import numpy as np
import pytest

from crobarium.brain.genes import ABSENT, SLOTS, WEIGHT_UNIT, Genetics, decode, read_genome, write_genome
from crobarium.brain.wiring import Wiring
from crobarium.core.dice import Dice
from crobarium.core.errors import InputError

GENOME = "84a64a29 558345e2 c4412e0f 018bbc43"
GENETICS = Genetics(7, 4, 12)


def test_the_articles_four_genes():
    source, target, weight = decode(read_genome(GENOME))
    assert source.tolist() == [SLOTS + 4, 85, SLOTS + 68, 1]
    assert target.tolist() == [SLOTS + 38, SLOTS + 3, 65, SLOTS + 11]
    assert list(weight / WEIGHT_UNIT) == [-0.579376220703125, -0.54595947265625, -0.359832763671875, 0.470794677734375]
    assert GENETICS.live(read_genome(GENOME)).tolist() == [False, False, True, True]


@pytest.mark.parametrize(
    "text",
    [
        GENOME.upper(),
        GENOME.replace(" ", ""),
        GENOME.replace(" ", ",\r\n"),
        "\ufeff0x" + GENOME.replace(" ", "\xa00x"),
        f"```text\r\n{GENOME}\r\n```",
        f"“{GENOME}”",
        f"```{GENOME}```",
        f"```hex {GENOME}```",
        f"```c\n{GENOME}.\n",
        "```" + GENOME.replace(" ", "\n") + "```",
        "```0x" + GENOME.replace(" ", "\r") + "```",
        GENOME.replace("5583", "558\n3"),
        *("\n".join(textwrap.wrap(GENOME.replace(" ", ""), width)) for width in range(1, 10)),
        "> " + "\n> ".join(textwrap.wrap(GENOME.replace(" ", ""), 11)),
    ],
)
def test_a_genome_loads_in_any_case_or_spacing(text):
    assert write_genome(read_genome(text)) == GENOME


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (GENOME.replace("c4412e0f", "c4412e0"), "Gene 3"),
        (GENOME.replace(" ", "").replace("5583", "55g3"), "Gene 2"),
        (" \n", "no genome"),
        (f"{GENOME} " * 17, "68 genes"),
        ("0" * 2_000_008, "limit"),
        ("18bbc43 " * 8, "Gene 1, “18bbc43”.*leading zero"),
        ("84a64a29 18bbc43 " * 8, "Gene 2.*leading zero"),
        ("0x84a64a29, 0x8bbc43, " * 4, "Gene 2.*leading zero"),
        ("```84g64a29\n558345e2```", "Gene 1"),
    ],
    ids=range(9),
)
def test_a_bad_genome_is_refused_with_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_genome(text)


def test_random_genes_are_live_and_children_gain_lose_and_flip():
    ids = np.arange(2000)
    parents = GENETICS.random(Dice.of("test"), ids, 24)
    assert GENETICS.live(parents).all()
    children = GENETICS.children(parents, parents, Dice.of("children"), ids)
    present = children != ABSENT
    assert set(present.sum(axis=1)) == {23, 24, 25}
    assert (present[:, :-1] >= present[:, 1:]).all()
    same_length = present.sum(axis=1) == 24
    assert set(np.bitwise_count(children[same_length, :24] ^ parents[same_length]).ravel()) == {0, 1}


def test_only_the_neurons_that_genes_touch_exist():
    assert Wiring(GENETICS, read_genome(GENOME)[None]).hidden.tolist() == [65, 68]


def test_a_gene_of_letters_is_not_a_fences_language():
    assert write_genome(read_genome("```deadbeef\nc4412e0f\n```")) == "deadbeef c4412e0f"
