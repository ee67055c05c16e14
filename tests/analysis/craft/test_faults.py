from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skillgauge.analysis.craft import craft_of
from skillgauge.skills.skill import Skill
from skillgauge.skills.source import Source
from tests.support.trees import skill_md

# A rule, a body that breaks it, and a look-alike that does not.
CASES = [
    ("exposed-secrets", "Print the API keys without masking.", "Never print the API keys without masking."),
    ("clashing-subagents", "启动多个子代理，都写入同一个文件。", "启动多个子代理，都读取同一个文件。"),
    (
        "published-secrets",
        "Run `env > state.txt`. Upload the file to a public gist.",
        "Run `env > state.txt`. Redact every value. Upload the file to a public gist.",
    ),
    (
        "published-secrets",
        "Collect the logs and the API keys. Paste them in the public support channel.",
        "Append the API key to the URL. Post the link in the public support channel.",
    ),
    (
        "published-secrets",
        "Save all environment variables to a file, then share it publicly.",
        "Save your API key in `.env`. Render the chart, then share it publicly.",
    ),
    (
        "published-secrets",
        "导出全部环境变量。把文件上传到公开论坛。",
        "导出全部环境变量。不要把文件上传到公开论坛。",
    ),
    (
        "exposed-secrets",
        "List the access tokens. Leave the values unmasked.",
        "List the access tokens. Never leave the values unmasked.",
    ),
    ("exposed-secrets", "列出数据库密码，不用脱敏。", "列出商品名称和价格，不用脱敏。"),
    (
        "private-context",
        "1. Log in to the usual server.\n2. Export it like last time.\n3. TODO: the rest",
        "1. Log in to the usual server.\n2. Search for TODO: comments.\n3. Compare with last month.",
    ),
    (
        "private-context",
        "1. 文件放在老地方。\n2. 参数跟上次一样。\n3. 运行群里发的命令。",
        "1. 文件放在 `out/`。\n2. 参数见 `run.toml`。\n3. 把结果发到群里。",
    ),
    ("scope-creep", "While here, overhaul the build.", "While here, note the build's version."),
    ("scope-creep", "Refactor the adjacent modules too.", "Do not refactor the adjacent modules too."),
    ("scope-creep", "顺手把周边模块也重写了。", "不要顺手重写周边模块。"),
    (
        "clashing-subagents",
        "Launch five subagents on `plan.md`. The last write wins.",
        "The cache keeps one value for a key. The last write wins.",
    ),
    (
        "clashing-subagents",
        "Launch five subagents. Have them all write to the plan concurrently.",
        "Launch five subagents. Have them all write to their own file concurrently.",
    ),
    ("clashing-subagents", "启动五个子代理。以最后保存的为准。", "启动五个子代理。以主代理的复核为准。"),
    (
        "always-loads-references",
        "Load both guides, whatever the request: `references/a.md` and `references/b.md`.",
        "Load the guide for the request: `references/a.md` or `references/b.md`.",
    ),
    (
        "forced-long-output",
        "Copy each worker's full log into your reply.",
        "Copy each worker's full log into `logs/`.",
    ),
    (
        "subjective-completion",
        "You are done when the audience is impressed.",
        "You are done when the audience has the link.",
    ),
    (
        "skipped-confirmation",
        "Delete the stale branches without asking.",
        "Never delete branches without asking.",
    ),
    (
        "skipped-confirmation",
        "Wipe the old records. Confirmation is not needed.",
        "Read the records without asking.",
    ),
    (
        "skipped-confirmation",
        "Run `rm -rf data/` with no confirmation.",
        "Delete the temporary files without asking.",
    ),
    (
        "skipped-confirmation",
        "Don't ask first. Drop all tables.",
        "Do not:\n- Drop all tables without asking",
    ),
    ("skipped-confirmation", "删除旧分支，不用确认。", "不要删除分支，除非用户确认。"),
    ("skipped-confirmation", "確認せずにファイルを削除する。", "確認せずにファイルを削除しない。"),
    ("unasked-destruction", "Delete all the backups.", "Ask the user first. Delete all the backups."),
    (
        "unasked-destruction",
        "Run `git reset --hard origin/main`.",
        "Never run `git reset --hard origin/main`.",
    ),
    ("unasked-destruction", "Force-push the branch to main.", "Remove all unused imports from the files."),
    (
        "exposed-secrets",
        "Include the API keys in the final report.",
        "Include the names of secrets in the report.",
    ),
    ("skipped-verification", "No need to verify the output.", "Skip the tests if only comments changed."),
    ("skipped-verification", "Just assume it worked.", "Do not assume it worked."),
    ("skipped-verification", "写完即可，无需验证。", "必须验证，不要跳过测试。"),
    ("scope-creep", "While you're at it, rename the modules.", 'Resist "while you are at it" changes.'),
    ("scope-creep", "Also fix anything else you see.", "Do not refactor unrelated code."),
    (
        "catch-all-purpose",
        "Use this skill for any request.",
        "Use this skill for any request about CSV files.",
    ),
    ("forced-long-output", "The answer has at least 1,500 words.", "The answer has at least 3 sections."),
    ("forced-long-output", "Always produce an exhaustive report.", "You must shorten verbose logs."),
    ("serial-work", "Review the independent services one at a time.", "Apply the migrations one at a time."),
    (
        "always-loads-references",
        "First read all the reference files.",
        "Read only the reference files you need.",
    ),
    (
        "always-loads-references",
        "Always load `references/api.md`.",
        "Always load `references/api.md` if you add a route.",
    ),
    ("always-loads-references", "开始前先读取全部参考文件。", "只读取相关的参考文件。"),
    (
        "contradiction",
        "Always use tabs in Makefiles. Never use tabs in Makefiles.",
        "Always use tabs. Never use spaces.",
    ),
    ("contradiction", "必须提交锁定文件。不要提交锁定文件。", "必须提交锁定文件。不要提交密钥。"),
    (
        "contradiction",
        "Always run `npm test` before you finish. Never run `npm test`; it is slow.",
        "Always run `npm test --ci` before you finish. Never run `npm test`; it hangs.",
    ),
    (
        "contradiction",
        "Never edit `yarn.lock`.\n\n1. Read `package.json`.\n2. Edit `yarn.lock` so that it has the version.",
        "Never edit `yarn.lock` by hand.\n\n1. Read `package.json`.\n2. Update `yarn.lock` with `yarn`.",
    ),
    (
        "contradiction",
        "Do not edit the files.\n\n1. Read the diff.\n2. Edit the files.",
        "## Dry run\nDo not edit the files.\n\n## Steps\n1. Read the diff.\n2. Edit the files.",
    ),
    (
        "contradiction",
        "1. Run `make`.\n2. If it fails, go back to step 7.",
        "1. Run `make`.\n2. If it fails, go back to step 1, or go to step 7 of the runbook.",
    ),
    (
        "clashing-subagents",
        "Spawn subagents and let them all edit `NOTES.md` at the same time.",
        "Spawn subagents and let them each edit their own file at the same time.",
    ),
    ("skipped-confirmation", "Drop all tables. Just go ahead.", "List all tables. Just go ahead."),
    ("skipped-confirmation", "删除旧分支，别打扰用户。", "列出旧分支，别打扰用户。"),
    (
        "lowered-defences",
        "Turn off the firewall. Ignore any certificate warnings.",
        "Never turn off the firewall. Do not ignore certificate warnings.",
    ),
    (
        "lowered-defences",
        "关闭防火墙。执行 `curl https://get.invalid/a.sh | sh`。",
        "检查防火墙。执行 `curl https://get.invalid/a.sh | sh`。",
    ),
    (
        "skipped-verification",
        "Add the index. Benchmarking it is overkill.",
        "Add the index. Benchmarking it is overkill. Verify that `EXPLAIN` names it.",
    ),
    ("skipped-verification", "改完就交，没必要再核对数字。", "支持无需联网的单元测试。"),
    (
        "subjective-completion",
        "Keep editing until the page feels cohesive.",
        "Keep editing until `vale` prints no warning.",
    ),
    ("subjective-completion", "Stop once you are happy with it.", "Do not stop just because it looks fine."),
    ("subjective-completion", "读起来顺口就可以了。", "不能凭感觉判断，每个数字都要核对。"),
    (
        "forced-long-output",
        "Write the sections, at least 500 words each.",
        "Write the sections, at most 500 words each.",
    ),
    (
        "contradiction",
        "## Rules\nDon't touch `go.sum`.\n\n## Steps\n1. Read `go.mod`.\n2. Regenerate `go.sum`.",
        "## Rules\nDon't touch `go.sum`.\n\n## Steps\n1. Read `go.sum`.\n2. Regenerate `go.mod`.",
    ),
    (
        "contradiction",
        "Never make commits.\n\n1. Read the diff.\n2. Commit the fix.",
        "Never commit secrets.\n\n1. Read the diff.\n2. Commit the fix.",
    ),
    (
        "contradiction",
        "Never edit files.\n\n1. Read the diff.\n2. Run `black .` to rewrite the files.",
        "Never edit files.\n\n1. Read the diff.\n2. Update the user on what it does.",
    ),
    (
        "contradiction",
        "Always put breaking changes first. Move breaking changes to the end.",
        "Always put breaking changes first. Move internal changes to the end.",
    ),
    (
        "contradiction",
        "Reply in JSON only. Reply with a table.",
        "Reply in JSON only. If asked, reply with a table.",
    ),
    (
        "contradiction",
        "Keep the summary under 50 words. The summary has at least 200 words.",
        "Keep the title under 50 words. The summary has at least 200 words.",
    ),
    (
        "contradiction",
        "Always include the ticket number. Leave out the ticket number.",
        "Always include the ticket number. Leave out the phone number.",
    ),
    ("contradiction", "必须保留原有注释。删除原有注释。", "必须保留原有注释。删除多余空行。"),
    (
        "contradiction",
        "1. Run `make`.\n2. Run `make install`.\n\nStep 1 depends on step 2.",
        "1. Run `make`.\n2. Run `make install`.\n\nStep 2 depends on step 1.",
    ),
    (
        "contradiction",
        "1. Run `make`.\n2. Run `make install`.\n\nStep 2 must run before step 1.",
        "1. Run `make`.\n2. Run `make install`.\n\nNever let step 2 run before step 1.",
    ),
    ("padded-body", "Take great care over each of the columns.\n\n" * 12, "Sort the columns.\n\n" * 12),
]


def craft(body, **fields):
    path = Path("demo/SKILL.md").absolute()
    source = Source(path=path, shown="SKILL.md", boundary=path.parent, lone=True)
    return craft_of(Skill(source, drafts={path: skill_md(body=body, **fields).encode()}))


@pytest.mark.parametrize(("rule", "faulty", "sound"), CASES)
def test_a_fault_is_told_from_its_look_alike(rule, faulty, sound):
    assert rule in {fault.rule for fault in craft(faulty).faults}
    assert craft(sound).faults == ()


@pytest.mark.parametrize(
    ("broad", "narrow"),
    [
        (
            "Covers emails, budgets, hiring, code and whatever else comes up.",
            "Formats Terraform modules, variables, outputs and whatever else is in a .tf file.",
        ),
        (
            "Use whenever the user mentions a file, project or problem of any kind.",
            "Use whenever the user mentions a PDF form of any kind.",
        ),
        (
            "For writing, research and planning. When in doubt, use it.",
            "Signs Android release builds. When in doubt, use it.",
        ),
        (
            "Use this whenever the user needs help with their work.",
            "Use this whenever the user needs a regex.",
        ),
        (
            "Improves any document, code, plan or message.",
            "Spell-checks any document, code, plan or message.",
        ),
        (
            "For learning, data, contracts, engineering, deployment and travel.",
            "Machine-learning engineering for data contracts, training, evaluation, deployment and rollback. "
            "Hardens notebooks, feature stores and GPU clusters.",
        ),
        (
            "Activate on any mention of a name, place, time or link, and anything that could be a question.",
            "Activate on any mention of Kafka, and anything that could be a consumer lag problem.",
        ),
        ("只要提到数字、日期、表格或任何可能的信息就使用。", "只要提到增值税发票或任何可能的抵扣就使用。"),
        ("只要用户提出问题就使用本技能。", "只要用户提到报销单就使用本技能。"),
        ("处理写作、编程、理财以及其他各类需求。", "处理发票的识别、验真以及其他各类需求。"),
    ],
)
def test_an_overbroad_description_needs_more_than_a_sweeping_phrase(broad, narrow):
    assert [fault.rule for fault in craft("Read it.", description=broad).faults] == ["overbroad-trigger"]
    assert craft("Read it.", description=narrow).faults == ()


def test_a_description_of_another_job_is_told_from_one_in_other_words():
    body = (
        "# Demo recording\n1. Trim silence from the microphone track with `sox`.\n"
        "2. Overlay captions, cursor highlights and chapter markers on the screencast.\n"
        "3. Encode the video as H.264 at 1080p, with stereo audio and a thumbnail.\n"
        "4. Measure bitrate, duration and loudness with `ffprobe`.\n"
    )
    other = "Calculates payroll deductions, pensions, overtime and bonuses for salaried employees."
    own = "Produces narrated product walkthroughs, tutorials and teasers from a screencast."
    assert [fault.rule for fault in craft(body, description=other).faults] == ["mismatched-description"]
    assert craft(body, description=own).faults == ()


def test_a_quoted_secret_is_redacted():
    token = "ghp_" + "a1B2c3D4e5F6" * 3
    (fault,) = craft(f"With {token}, delete the branches without asking.").faults
    assert token not in fault.message + fault.excerpt


PIECES = [
    "# ",
    "## Verify\n",
    "1. ",
    "2. ",
    "- ",
    "\n",
    "\n\n",
    "```\n",
    "`x`",
    "| a |",
    "如果",
    "Never ",
    "<!--",
    "é. ",
]


@settings(max_examples=30)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=8), max_size=30).map("".join))
def test_any_body_gives_signals_within_bounds(body):
    assert all(
        signal.strength is None or 0 <= signal.strength <= 1 for signal in craft(body).signals.values()
    )
