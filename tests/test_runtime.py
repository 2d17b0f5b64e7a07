from tools.bench.runtime import SAMPLE, run_tests


def test_a_sample_of_the_engines_tests_pass_in_the_trimmed_runtime(capfd):
    run_tests(SAMPLE)
    assert " passed" in capfd.readouterr().err
