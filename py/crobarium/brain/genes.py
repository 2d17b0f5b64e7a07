"""Genomes: lists of 4-byte genes, each one connection of a recurrent network.

bit 31      the source: 0 an input, 1 a hidden neuron       bits 30-24  its number
bit 23      the target: 0 a hidden neuron, 1 an output      bits 22-16  its number
bit 15      the sign: 1 is positive                         bits 14-0   the size, in 32,768ths
"""

import re
from dataclasses import dataclass
from itertools import accumulate

import numpy as np

from crobarium.core.arrays import Flags, Ints, counting
from crobarium.core.dice import Dice
from crobarium.core.errors import InputError, quoted
from crobarium.core.limits import BRAIN_LIMIT, MEGABYTE

SLOTS = 128
"""Neurons in each layer. Sources and targets run from 0 to 255, and those from SLOTS up are of the later layer."""
WEIGHT_UNIT = 32_768
LONGEST = 64
"""The most genes in a genome."""
FLIPS = 12
"""The odds that a gene has a bit flipped, in thousandths."""
RESIZES = 30
"""The odds that a genome gains a gene, in thousandths, and also that it loses one."""
ABSENT = -1
"""Pads a genome's row."""
_LANGUAGE = re.compile(r"```(?:[a-f]{1,3}(?=[\r\n])|[a-f]*+[g-z][a-z+-]*+\d{0,2}(?=\s))", re.IGNORECASE)
"""A code fence with its language, which is never a word that could be a gene."""
_DECORATION = re.compile(r"\b0[xX]|\.\s*+\Z|[\s,;>`\"'\[\]“”‘’\u200b-\u200f\u2060\ufeff\x1a]")  # noqa: RUF001
"""What may come with a paste: 0x, a full stop, quotes, brackets, separators and invisible characters."""
_GENE_DIGITS = 8
_NEARLY_A_GENE = 6
"""The fewest digits that most genes are left with, once their leading zeros are lost."""


def decode(genes: Ints) -> tuple[Ints, Ints, Ints]:
    """Each gene's source, target and signed weight, as three arrays in the shape of `genes`."""
    source = genes >> 24
    target = genes >> 16 & 0xFF
    sign = (genes >> 14 & 2) - 1
    return source, target, (genes & 0x7FFF) * sign


def write_genome(genome: Ints) -> str:
    """One genome as words of hex, without its padding."""
    return " ".join(f"{gene:08x}" for gene in genome[genome != ABSENT].tolist())


def read_genome(text: str) -> Ints:
    """Reads a genome from hex, in any case or spacing. Raises InputError if it can't.

    Example:
        >>> write_genome(read_genome("0x018BBC43, 0xC4412E0F"))
        '018bbc43 c4412e0f'
    """
    if len(text) > BRAIN_LIMIT:
        raise InputError(f"That text is over the limit for a genome, which is {BRAIN_LIMIT // MEGABYTE} MB.")
    words = _DECORATION.sub(" ", _LANGUAGE.sub(" ", text)).split()
    digits = "".join(words)
    if not digits:
        raise InputError("There is no genome in that text.")
    if digits.lower().startswith("crobe"):
        raise InputError("That is a brain of another world. The trials take genes, such as 018bbc43.")
    if len(digits) % _GENE_DIGITS or not re.fullmatch("[0-9a-fA-F]+", digits) or _are_short_genes(words):
        # Spacing may be anywhere, but when something is wrong it is the best guide to where.
        genes = (word[at : at + _GENE_DIGITS] for word in words for at in range(0, len(word), _GENE_DIGITS))
        place, gene = next(pair for pair in enumerate(genes, 1) if not re.fullmatch("[0-9a-fA-F]{8}", pair[1]))
        hint = " It may have lost a leading zero." if gene in words and re.fullmatch("[0-9a-fA-F]+", gene) else ""
        raise InputError(f"Gene {place}, {quoted(gene)}, is not eight hex digits.{hint}")
    count = len(digits) // _GENE_DIGITS
    if count > LONGEST:
        raise InputError(f"That genome has {count:,} genes, and the most is {LONGEST}.")
    return np.frombuffer(bytes.fromhex(digits), ">u4").astype(np.int64)


def _are_short_genes(words: list[str]) -> bool:
    """Whether these are a gene each, some short of digits, so that running them together would make other genes."""
    lengths = [len(word) for word in words]
    ends = accumulate(lengths)
    straddles = any(0 < end % _GENE_DIGITS < length for end, length in zip(ends, lengths, strict=True))
    gene_sized = max(lengths) <= _GENE_DIGITS and 2 * sum(size >= _NEARLY_A_GENE for size in lengths) >= len(words)
    evenly_wrapped = len(set(lengths[:-1])) == 1 and lengths[-1] <= _GENE_DIGITS // 2
    return straddles and gene_sized and not evenly_wrapped


@dataclass(frozen=True)
class Genetics:
    """Makes and breeds genomes for networks with this many inputs and outputs.

    Genomes are the rows of an (n, width) array, padded at the end with ABSENT.
    """

    inputs: int
    hidden: int
    """How many hidden slots random genes use. Any may be pasted, or reached by mutation."""
    outputs: int

    def live(self, genes: Ints) -> Flags:
        """Which genes do anything. One from an input that is no sense, or to an output that is no action, does not."""
        source, target, _ = decode(genes)
        has_source = (source < self.inputs) | (source >= SLOTS)
        has_target = target < SLOTS + self.outputs
        return np.asarray((genes != ABSENT) & has_source & has_target)

    def random(self, dice: Dice, ids: Ints, length: int) -> Ints:
        """A genome of `length` live genes for each id."""
        keys = ids[:, None] * LONGEST + counting(length)
        source = dice.below("source", self.inputs + self.hidden, keys)
        target = dice.below("target", self.hidden + self.outputs, keys)
        source = np.where(source < self.inputs, source, source - self.inputs + SLOTS)
        target = np.where(target < self.hidden, target, target - self.hidden + SLOTS)
        return np.asarray(source << 24 | target << 16 | dice.below("weight", 1 << 16, keys))

    def children(self, mothers: Ints, fathers: Ints, dice: Dice, ids: Ints) -> Ints:
        """One child for each pair. Each gene comes from either parent. Then bits flip, and one may be lost or added."""
        keys = ids[:, None] * LONGEST + counting(mothers.shape[1])
        paternal = (dice.below("parent", 2, keys) == 1) & (fathers != ABSENT) & (mothers != ABSENT)
        genes = np.where(paternal, fathers, mothers)
        flipped = (dice.below("flip", 1000, keys) < FLIPS) & (genes != ABSENT)
        genes = genes ^ flipped << dice.below("bit", 32, keys)

        # One more column makes room for a new gene.
        genes = np.column_stack([genes, np.full(len(ids), ABSENT)])
        length = (genes != ABSENT).sum(axis=1)
        resize = dice.below("resize", 1000, ids)

        gaining = np.flatnonzero((resize < RESIZES) & (length < LONGEST))
        genes[gaining, length[gaining]] = self.random(dice, ids[gaining], 1)[:, 0]
        # The last gene fills the gap, so that the rest still line up with a mate's.
        losing = np.flatnonzero((resize >= 1000 - RESIZES) & (length > 1))
        genes[losing, dice.below("lost", length[losing], ids[losing])] = genes[losing, length[losing] - 1]
        genes[losing, length[losing] - 1] = ABSENT
        return genes[:, : (genes != ABSENT).sum(axis=1).max()]
