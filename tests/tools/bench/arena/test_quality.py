from itertools import pairwise

from tools.bench.arena.quality import LEVELS, grades, mean_figure


def test_the_figure_ranks_the_levels_and_gives_the_expert_full_marks():
    counts = {"random": 24, "easy": 24, "classic": 8, "expert": 2}
    figures = [mean_figure(grades(level, counts[level])).value for level in LEVELS]
    assert all(lower < higher for lower, higher in pairwise(figures)), figures
    assert figures[-1] == 100
