from skillgauge.analysis.description.similarity import closest_neighbours


def test_comparisons_grow_linearly_when_every_skill_is_alike():
    compared = []

    def never(one, other):
        compared.append((one, other))
        return False

    def comparisons(size):
        compared.clear()
        skills = [
            (f"s{n}", f"Reviews diffs, branches, tags, hooks and merges x{n // 2}") for n in range(size)
        ]
        closest_neighbours(skills, never)
        return len(compared)

    assert 0 < comparisons(400) < 2.5 * comparisons(200)


def test_every_copy_learns_of_the_look_alike():
    text = "Reviews diffs, branches and merges"
    closest = closest_neighbours([("one", text)] * 50 + [("two", text)], lambda one, other: True)
    assert {closest[index].other for index in range(50)} == {50}
