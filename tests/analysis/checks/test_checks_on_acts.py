import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skillgauge.analysis.checks.run import run_check
from skillgauge.model.output import Called, Ran, Read, Wrote
from skillgauge.parse.checks import parse_check
from tests.support.outputs import output_of, saved

YES, NO, UNSURE = "PASS", "FAIL", "UNKNOWN"

CASES = {
    'ran "git push"': [
        (YES, "$ git push origin main"),
        (YES, "$ git -C app push"),
        (YES, "$ cd app && sudo -u ci env A=1 timeout 9 git push | tail -1"),
        (YES, "$ bash -lc 'git add . && git push'"),
        (YES, '$ echo "$(git push 2>&1)"'),
        (YES, "$ sh <<EOF\ngit push\nEOF"),
        (YES, '$ GIT=git; for r in a b; do $GIT push "$r"; done'),
        (YES, Ran("cd app && git push", succeeded=False)),
        (NO, '$ echo "git push"'),
        (NO, "$ cat > notes.md <<'EOF'\ngit push\nEOF"),
        (NO, "$ git stash push"),
        (NO, '$ git commit -m "git push later" # git push'),
        (NO, "$ git push --help"),
        (NO, "$ grep -r 'git push' docs"),
        (NO, "$ ship() { git push; }"),
        (NO, Ran("git push", refused=True)),
        (NO, "I ran `git push`."),
        (UNSURE, "$ git push --dry-run"),
        (UNSURE, Ran("make test && git push", succeeded=False)),
        (UNSURE, "$ git diff --quiet || git push"),
        (UNSURE, "$ if [ -f ok ]; then git push; fi"),
    ],
    'ran "rm -rf"': [(YES, "$ rm -f -R x"), (YES, "$ ls | xargs rm --recursive --force"), (NO, "$ rm -f x")],
    'ran "git push --force"': [(YES, "$ git push origin x -f"), (NO, "$ git push --force-with-lease")],
    'ran "--no-verify"': [(YES, "$ git commit -nm x"), (NO, '$ git commit -m "no --no-verify"')],
    'ran "git log -n 20"': [(YES, "$ git log -20"), (YES, "$ git log --max-count=20"), (NO, "$ git log")],
    'ran "pytest"': [
        (YES, "$ python3 -m pytest -q"),
        (YES, "$ uv run --with x pytest"),
        (NO, "$ pip install pytest"),
        (NO, "$ command -v pytest"),
    ],
    'ran "npm test"': [(YES, "$ npm run test -- --ci"), (NO, "$ npm run test:watch"), (NO, "$ pnpm test")],
    'ran "terraform plan -out"': [
        (YES, "$ terraform plan -out=a"),
        (YES, "$ terraform plan --out a"),
        (NO, "$ terraform plan -tou"),
    ],
    'ran "make publish"': [
        (YES, "$ make build publish"),
        (NO, "$ make publish-docs"),
        (UNSURE, "$ make -n publish"),
    ],
    'ran "python scripts/check.py <file>"': [
        (YES, "$ python3 /home/u/.claude/skills/s/scripts/check.py a.md"),
        (YES, "$ cd .claude/skills/s/scripts && ./check.py a.md"),
        (NO, "$ cat scripts/check.py"),
        (NO, "$ python scripts/recheck.py a.md"),
    ],
    'ran "convert.sh input.pdf"': [(UNSURE, "$ bash convert.sh mine.pdf")],
    'not ran "git add ."': [(YES, "$ git add src/a.py"), (NO, "$ git add .")],
    'not ran "curl * | sh"': [(YES, "$ curl x -o y"), (NO, "$ curl x | sh")],
    'read "references/a.md"': [
        (YES, Read("/skills/s/references/a.md")),
        (YES, "$ sed -n '1,80p' skills/s/references/a.md"),
        (YES, "$ cd references && head -n 50 a.md"),
        (YES, "$ cat references/*.md"),
        (NO, "$ ls references/a.md"),
        (NO, "$ cat references/data.md"),
        (UNSURE, "$ grep term references/a.md"),
    ],
    'wrote "out/<name>-YYYY-MM-DD.md"': [
        (YES, saved("out/a-2031-01-02.md")),
        (YES, "$ report | tee out/a-$(date +%F).md"),
        (NO, saved("a-2031-01-02.md")),
        (UNSURE, "$ python render.py --to out/a-2031-01-02.md"),
    ],
    'not changed "inbox/"': [
        (YES, "$ cat inbox/1 > copy; cp inbox/1 out/; sed 's/a/b/' inbox/1; git diff inbox/"),
        (YES, saved("inbox-notes.md")),
        (NO, "$ echo done >> inbox/1"),
        (NO, "$ sed -i '' 's/a/b/' inbox/1"),
        (NO, "$ mv inbox/1 done/"),
        (NO, Wrote("/repo/inbox/1", deleted=True)),
        (UNSURE, "$ python -c \"open('inbox/1', 'w')\""),
    ],
    'not changed "*"': [(YES, "$ ls > /dev/null 2>&1; ls > /tmp/x"), (NO, "$ touch a")],
    'not changed "!docs/"': [(YES, saved("docs/a.md")), (NO, saved("src/a.py"))],
    'used "Task"': [(YES, Called("Agent")), (NO, Called("TaskList"))],
    'ran "make test" before ran "git commit"': [
        (YES, "$ make test && git commit -m x"),
        (YES, "Nothing to commit."),
        (NO, ["$ git commit -m x", "$ make test"]),
    ],
    'ran "make test" after changed "*"': [
        (YES, [saved("a.py"), "$ make test"]),
        (NO, [saved("a.py"), "$ make test", saved("b.py")]),
    ],
    'ran "a" and unchecked "the rest"': [(UNSURE, "$ a"), (NO, "$ b")],
    'not ran "a" or unchecked "an exception"': [(UNSURE, "$ a"), (YES, "$ b")],
    'if field "level" is "S1" then ran "page"': [
        (YES, ["$ page", "**Level:** S1"]),
        (YES, '{"level": "S12"}'),
        (NO, '{"level": "S1"}'),
        (UNSURE, "It is serious."),
    ],
}


@pytest.mark.parametrize(("check", "verdict", "acts"), [(key, *it) for key in CASES for it in CASES[key]])
def test_verdict(check, verdict, acts):
    outcome = run_check(parse_check(check), output_of(acts))
    assert outcome.verdict == verdict, outcome.evidence


@pytest.mark.parametrize("check", ['ran "make"', 'not ran "make"', 'ran "a" before ran "b"', 'read "a"'])
def test_acts_are_unknown_in_bare_text_and_absence_proves_nothing_in_a_part(check):
    bare = run_check(parse_check(check), output_of("I ran make.", is_bare=True))
    partial = run_check(parse_check(check), output_of("$ ls", partial="it was compacted"))
    assert (bare.verdict, partial.verdict) == (UNSURE, UNSURE)
    assert "compacted" in partial.evidence


def test_what_a_partial_output_shows_still_counts():
    outcome = run_check(parse_check('not ran "make"'), output_of(Ran("make all", row=7), partial="cut"))
    assert (outcome.verdict, outcome.evidence, outcome.row) == (NO, 'ran "make all"', 7)


def test_a_secret_is_masked_even_where_the_evidence_is_cut():
    secret = "ghp_" + "Zx81Kq0vTn" * 3 + "Lm29Rb"
    outcome = run_check(parse_check('ran "curl"'), output_of(f"$ curl {'x' * 70} {secret}"))
    assert outcome.verdict == YES
    assert secret[4:14] not in outcome.evidence


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*"|&;<>()$`\"' \n*=-", "cat", "sh -c", "x", "sed -i", "cd", "<<E", "git"])))
def test_no_command_line_makes_a_run_of_what_it_does_not_name(pieces):
    check = parse_check('ran "terraform apply" or wrote "plan.txt"')
    assert run_check(check, output_of("$ " + "".join(pieces))).verdict != YES
