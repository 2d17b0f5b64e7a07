"""Every example of the API is run: the manual's, the docstrings' and the notebook."""

import doctest
import importlib
import re

import nbformat
import numpy as np
import pytest
from nbclient import NotebookClient

import crobarium
from crobarium.wild.rules.senses import SHAPE
from tests.samples import HASH
from tools.manual import DOCS
from tools.setup import ROOT


def run_examples(page):
    names = {}
    for example in re.findall(r"```python\n(.*?)```", page.read_text("utf-8"), re.S):
        exec(example, names)
    return names


def test_the_readmes_example_runs():
    assert run_examples(ROOT / "README.md")["world"].tick > 0


def test_the_manuals_examples_run_and_its_plain_network_makes_the_engines_moves(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rebuilt = run_examples(DOCS / "python.md")["rebuilt"]
    simulation = crobarium.open(
        HASH, rules="free", brain="shipped", learning=False, mutation=0
    )._instance.world.simulation
    same = []
    for _ in range(60):
        seen = simulation.observe()
        # The last column is for going its own way, which the engine calls -1.
        scores = np.where(seen.legal, rebuilt(seen.inputs(SHAPE) / 256), 0)
        scores = np.column_stack([scores, np.full(len(scores), 0.6)])
        moves = simulation.apply(seen, simulation.policy(seen)).reactions.move[seen.rows]
        # Among equals, the engine draws lots.
        same += (scores[np.arange(len(moves)), moves] == scores.max(axis=1)).tolist()
    assert len(same) > 2000
    assert all(same)


@pytest.mark.parametrize("module", ["crobarium", "crobarium.lab.brain", "crobarium.lab.newick"])
def test_the_docstrings_examples_run(module):
    results = doctest.testmod(importlib.import_module(module))
    assert results.failed == 0 < results.attempted


def test_the_notebook_runs_and_tells_selection_from_drift_and_its_fences_make_species():
    notebook = nbformat.read(ROOT / "examples" / "speciation.ipynb", 4)
    notebook.cells.append(nbformat.v4.new_code_cell("assert drift.fenced.iloc[-1] > 2 * drift.open.iloc[-1]"))
    notebook.cells.append(
        nbformat.v4.new_code_cell("assert min(welch.aggression, welch.strategy) > 3 > abs(welch.shade)")
    )
    NotebookClient(notebook).execute()
    shown = [kind for cell in notebook.cells for output in cell.get("outputs", []) for kind in output.get("data", [])]
    assert (shown.count("image/png"), shown.count("application/vnd.jupyter.widget-view+json")) == (6, 1)
