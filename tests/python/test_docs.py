"""The examples in the manual and in the docstrings."""

import doctest

import pytest

import mazekit


def test_the_manual_shows_what_happens(root, desk):
    # A fence would be taken for the last line of an example's output.
    text = (root / "docs/python.md").read_text(encoding="utf-8").replace("```", "\n")
    failed, tried = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(text, {}, "manual", "", 0)
    )
    assert (failed, tried > 20) == (0, True)


@pytest.mark.parametrize("name", ["", *mazekit.__all__])
def test_a_docstring_shows_what_happens(name):
    text = getattr(mazekit, name, mazekit).__doc__
    examples = doctest.DocTestParser().get_doctest(text, dict(vars(mazekit)), name, "", 0)
    assert doctest.DocTestRunner().run(examples).failed == 0
