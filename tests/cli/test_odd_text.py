def test_a_stands_name_is_printed_in_any_encoding(crobarium, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    stand = tmp_path / "stand.json"
    stand.write_text(r'{"version": 1, "name": "Zo\u00eb \ud83d", "goal": "eat", "ticks": 2, "map": ["@ o"]}')
    result = crobarium("exam", "teacher", "--stand", stand, "--seed", "\udcff")
    assert result.returncode == 0, result.stderr
    assert r"Zo\xeb \ufffd" in result.stdout
