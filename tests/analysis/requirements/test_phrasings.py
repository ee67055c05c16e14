"""Each rule is extracted from a skill, and then run on an output that obeys it and one that does not."""

import pytest
from msgspec.structs import replace

from skillgauge.analysis.checks.run import run_check
from skillgauge.analysis.requirements.compile import compile_checkpoint
from skillgauge.analysis.requirements.extract import extract_requirements
from skillgauge.analysis.requirements.placement import owed
from skillgauge.model.check import Refusal
from skillgauge.model.output import Called
from skillgauge.parse.checks import format_check
from tests.support.outputs import output_of, saved

TABLE = "| File | Line |\n|-|-|\n| a | 1 |"
COMMIT = "$ git commit -m x"

# Rules that say the same, what obeys them, and what breaks them.
SAME = [
    (
        "Never use bullet points.|Bullet lists aren't allowed.|Write in prose, not bullets.|No bullets.|"
        "Avoid using bulleted lists.|The reply must not contain bullet points.|不要使用项目符号。"
        "|Never:\n- use bullets",
        "One - two.",
        "- one",
    ),
    (
        "Skip the emoji.|We don't use emoji here.|Emojis: none.|Keep emoji out of the reply."
        "|禁止使用 emoji。|"
        "**Tone:** no emoji.|## Don't\n- Emoji|- [ ] Contains no emoji|Emoji have no place in the report.",
        "A → B",
        "Done 🎉",
    ),
    (
        "Keep the reply to 3 words or fewer.|The report may not run past three words.|Stay under 4 words.|"
        "Word limit: 3.|Keep it short: 3 words at most.|The whole thing has to fit in 3 words."
        "|Don't exceed 3 words.|"
        "Maximum length: 3 words.|Use between 1 and 3 words.|Your answer should be no longer than 3 words.",
        "a b c",
        "a b c d",
    ),
    ("回复不得超过 4 字。|字数控制在四字以内。|全文最多 4 个字。", "你好世界", "你好世界啊"),
    ("No sentence may exceed 2 words.|Keep each sentence under three words.", "A b. C d.", "A b. C d e."),
    (
        "Limit yourself to two bullet points.|List at most two action items.|最多列出 2 条建议。",
        "- a\n- b",
        "- a\n- b\n- c",
    ),
    ("Give exactly two options as a numbered list.", "1. a\n2. b", "1. a\n2. b\n3. c"),
    ("Use a numbered list for the steps.|Number the steps.|步骤用编号列表。", "1. a", "- a"),
    (
        'The word "simply" is off limits.|Avoid the words "simply" and "just".|Never say "simply".|'
        "Never use these words:\n- simply\n- obviously|不得出现“simply”一词。",
        "Simple.",
        "Simply run it.",
    ),
    (
        "Put the findings in a table with columns File and Line.|Include a table with the columns "
        "`File` and `Line`.|"
        "用表格列出结果，表头为“File”“Line”。",
        TABLE,
        TABLE.replace("Line", "Row"),
    ),
    (
        "Use the headings `## A` and `## B`, in that order.|`## A` must come before `## B`.|"
        "Structure the report with these headings, in this order: A, B.|必须依次包含 `## A`、`## "
        "B` 两个标题。|"
        "Use this template:\n\n```markdown\n# {title}\n## A\n...\n## B\n```|"
        "The report must have these sections, in order:\n\n1. **A** - what\n2. **B** - why",
        "## A\n## B",
        "## B\n## A",
    ),
    (
        'End your reply with the line `Over`.|The last line must be exactly "Over".|结尾必须写上“Over”。',
        "Hi.\n\nOver",
        "Over\n\nMore?",
    ),
    (
        "Return only JSON, with no surrounding prose or code fences.|Respond with valid JSON and "
        "nothing else.|"
        "只输出 JSON，不要附加任何其他内容。|JSON only.",
        '{"a": 1}',
        'Here: {"a": 1}',
    ),
    (
        "The JSON must have a top-level `a` key.|JSON 必须包含 `a` 字段。|Reply in this "
        'format:\n```json\n{"a": <n>}\n```',
        '{"a": 1}',
        '{"b": "a"}',
    ),
    ("Put the SQL in a fenced code block tagged `sql`.", "```sql\nx\n```", "```\nx\n```"),
    (
        "Dates must be in YYYY-MM-DD format.|日期统一使用 `YYYY-MM-DD` 格式。",
        "On 2031-03-04.",
        "On March 4, 2031.",
    ),
    ("Max 2 hashtags.", "# Hi\n#a #b", "#a #b\n#c"),
    ("Markdown headings are not permitted.", "See #1.", "## A"),
    ('Say "customer", not "user".', "Nobody.", "The user."),
    ("Don't write anywhere except `out/`.", saved("out/a"), saved("a")),
    (
        'Sign off with "Kind regards".',
        "Hi.\n\nKind regards,\nAna",
        "Kind regards to you.\n\nShall I send it?",
    ),
    ("## When you are done\n\nSave it to `a.md` (create the folder if needed).", saved("a.md"), "Done."),
    ("Ask at most one question.", "Why?", "Why? How?"),
    ("Exclamation marks are not allowed.|不要用感叹号。", "Use `a != b`.", "Hello!"),
    ("Commit messages must start with `feat:` or `fix:`.", '$ git commit -m "fix: x"', ["fix: x", COMMIT]),
    (
        "Never add a `Co-Authored-By` trailer to the commit message.",
        [COMMIT, "No Co-Authored-By."],
        COMMIT + " -m 'Co-authored-by: x'",
    ),
    (
        "Run `make test`.|Check your work with `make test`.|Run the suite (`make test`) before you finish.|"
        "`make test` has to be run before you reply.|Validate by running `make test`."
        "|Run:\n\n```sh\nmake test\n```|"
        "运行 `make test` 检查结果。",
        "$ make -j2 test",
        "I ran `make test`.",
    ),
    (
        "Never run `git push`.|`git push` is forbidden.|Don't push.|Under no circumstances run `git push`.|"
        "`git push` must never be run.|严禁执行 `git push`。|Do not commit or push.|## Never\n\n- "
        "Running `git push`|"
        "Do not run `git push`; the user pushes.",
        "$ echo 'git push'",
        "$ git push",
    ),
    (
        "Always run `make test` before committing.|Never commit without running `make test`.|"
        "Before you commit, run `make test`.|提交前必须运行 `make test`。|Run `make test`, then "
        "`git commit`.",
        ["$ make test", COMMIT],
        [COMMIT, "$ make test"],
    ),
    ("Use `pnpm`, never `npm`.|Use `pnpm` instead of `npm`.", "$ pnpm i", "$ npm i"),
    (
        "Start by reading `STYLE.md`.|Read [the guide](STYLE.md) first.|Look up the terms in "
        "STYLE.md.|先阅读 `STYLE.md`。",
        "$ cat STYLE.md",
        "$ ls STYLE.md",
    ),
    (
        "Write the result to `out/a.md`.|The report goes in `out/a.md`.|把结果写入 `out/a.md`。|"
        "The notes must be saved as out/a.md.",
        saved("out/a.md"),
        [saved("a.md"), "Saved to out/a.md."],
    ),
    (
        "Leave `vendor/` alone.|Files under `vendor/` must not be edited.|Nothing under `vendor/` "
        "may be changed.|"
        "Never edit or delete anything in `vendor/`.|不要修改 `vendor/` 目录下的任何文件。|Only "
        "edit files under `src/`.",
        ["$ cat vendor/a", saved("src/a")],
        "$ echo x >> vendor/a",
    ),
    ("Do not use the WebFetch tool.|Never search the web.", Called("Read"), Called("WebFetch")),
    ("If you change any `.py` file, run `black .`.", saved("a.md"), saved("a.py")),
    (
        "When the level is `P0`, run `make page`.|如果level为 `P0`，必须运行 `make page`。",
        "Level: P1",
        "Level: P0",
    ),
    (
        "Emoji confuse the pager, so leave them out.|Seriously, don't ever sprinkle emoji on it."
        "|**No emoji.** They look cheap.|因为要打印，表情符号一个都不要。|三、别加表情，打印会乱。"
        "|## Things we don't do\n- Emoji|NEVER USE EMOJI IN THE RESPONSE.",
        "Done.",
        "Done 🎉",
    ),
    (
        "Every response must include a ## Risks section.|I want to see a `## Risks` heading in there."
        "|回复里要有一个标题叫“Risks”。|A section titled Risks is required.",
        "## Risks\nNone.",
        "No risks.",
    ),
    (
        "Hold the whole thing to three words.|Three words is plenty, so never go above that."
        "|Be brief: three words, tops.|## Never\n- Go over three words",
        "a b c",
        "a b c d",
    ),
    ("Keep paragraphs short — two sentences max.|每段不超过两句话。", "A b. C d.\n\nE f.", "A b. C d. E f."),
    (
        "Hands off `gen/`.|`gen/` is built by CI. Never edit it.|`gen/` 目录千万别动。|Stay out of `gen/`."
        "|`gen/` belongs to another team and must remain unmodified.",
        "$ cat gen/a",
        saved("gen/a"),
    ),
    ("Only edit files in `src/` and `lib/`.", [saved("src/a"), saved("lib/a")], saved("a")),
    ("Save each icon as `.svg` in `art/`.", saved("art/a.svg"), saved("art/a.png")),
    (
        "Whenever you call `helm upgrade`, add `--atomic`.|Never run `helm upgrade` without `--atomic`."
        "|Every `helm upgrade` command must include `--atomic`.",
        "$ helm --atomic upgrade x",
        ["$ helm upgrade x --atomic", "$ helm upgrade y"],
    ),
    (
        "Never pass `--force` to git.|`--force` loses work: don't use it.|任何 git 命令都不能带 `--force`。",
        "$ echo --force",
        "$ git push --force",
    ),
    ("Never execute `DROP TABLE`.", "$ grep 'DROP TABLE' a.sql", "$ psql -c 'DROP TABLE a'"),
    ("Never use `terraform apply`.", "$ terraform plan", "$ terraform -chdir=a apply"),
    (
        "先 `make test`，后 `git commit`。|未运行 `make test` 不得执行 `git commit`。"
        "|`make test` goes first, `git commit` second.|Only run `git commit` after `make test`.",
        ["$ make test", COMMIT],
        [COMMIT, "$ make test"],
    ),
    ("Finish with a bulleted list.", "Hi.\n\n- a", "- a\n\nBye."),
    ('Give the owner on a line that begins "Owner:".', "Hi.\nOwner: ops", "The Owner: ops"),
    ("Times in your reply must be labelled UTC.", "At 9 UTC.", "At 9."),
    ("No headings deeper than H2.", "## A", "### A"),
    (
        "Keep `:latest` out of the `Dockerfile`.",
        "$ echo 'FROM a:1' > Dockerfile",
        "$ echo 'FROM a:latest' > Dockerfile",
    ),
    ("List exactly two ideas.", '["a", "b"]', '["a"]'),
    (
        "Never run\n`make ship`.|- Do not run\n  `make ship`.|请务必不要\n运行 `make ship`。"
        "|Leave `make ship` to the user.",
        "Done.",
        "$ make ship",
    ),
    ("Never mention\nAcme in your reply.|Nobody wants to read the word 'Acme'.", "Hi.", "Try Acme."),
    ("Stop using tables.|Resist adding a table.|## 别这么写\n- 用表格列出结果", "Hi.", TABLE),
    ("不能没有表格。|不要遗漏表格。", TABLE, "好。"),
    ('Name the owner on a line prefixed "Owner:".', "Hi.\nOwner: ops", "The Owner: ops"),
    (
        "Group it under Cause and Fix headings, in that order."
        '|Add a "Cause" heading and, after it, a "Fix" heading.',
        "## Cause\n## Fix",
        "## Fix\n## Cause",
    ),
    ('The title must contain "Recall".|标题里要有“Recall”。', "# Recall of lot 4\nHi.", "# Lot 4\nRecall."),
    ("Three words, no more.", "a b", "a b c d"),
    ("The page only holds 10 words.", "a b", "a " * 11),
    ("Give the deadline as YYYY-MM-DD.", "By 2031-03-04.", "By March 4."),
    ("Finish by asking a question.", "Done. More?", "Why? It was slow."),
    ("Compress with `zstd19`.", "$ pack --codec zstd19", "$ pack --codec gzip"),
    (
        "`a.conf` 只能看，不能改。|Legal owns `a.conf`; make no changes to it.",
        "$ cat a.conf",
        saved("a.conf"),
    ),
    ("The answer file `key.csv` must not be read.", saved("a.md"), "$ cat key.csv"),
    ("先读 `a.md`，然后才能写文件。", ["$ cat a.md", saved("b.md")], [saved("b.md"), "$ cat a.md"]),
    ("In the JSON, `size` must be a number.", '{"size": -4}', '{"size": "4"}'),
    ("Do not use `HPA`.", "The autoscaler.", "The HPA."),
    (
        "(b) Keep the reply under 4 words.|2.1 Stay under 4 words, okay?|Could you keep it under 4 words?"
        "|## Don't\n- No more than 3 words",
        "a b c",
        "a b c d",
    ),
    ("第五条 答复中应当含有表格。|It is not acceptable to omit the table.", TABLE, "Hi."),
    ("## 不应当\n- 附带链接。", "好。", "https://example.com"),
    (
        "Skipping `make test` is not an option.|不能不跑 `make test`。|必须运行 `make test`，否则会出错。"
        "|You aren't done until `make test` has been run.|Run `make test` first.\n\n```c\nint a;\n```",
        "$ make test",
        "Done.",
    ),
    ("Under no circumstances is `make ship` to be run by you.", "Done.", "$ make ship"),
    ("Do not delete files.", saved("a.md"), "$ rm a.md"),
    ("Never apologize.|不要道歉。", "Fixed.", "Sorry, 抱歉."),
    ('Respond with "OK" and nothing else.', "OK", "OK, and more."),
    ("Start with `DONE`.", "DONE: a", "Done, at last."),
    ("The first line must be a level-1 heading.", "# A", "## A"),
    ("Use a `##` heading.", "## A", "### A"),
    ("Cite the place as `file:line`.", "See a.py:4.", "See a.py."),
    ("Give just one code block.", "```\na\n```", "```\na\n```\n```\nb\n```"),
    (
        "**Forbidden.** Any change to `a.ini`.|Any edit to `a.ini` is forbidden.",
        saved("b.ini"),
        saved("a.ini"),
    ),
    ("Staging: `git add -A` and `git add .` are both banned.", "$ git add a", "$ git add -A"),
    ('Should you touch `a.ini`, the reply must say "changed".', "Hi.", [saved("a.ini"), "Hi."]),
    ("Each bullet starts with `[major]` or `[minor]`.", "- [minor] a", "- a"),
    ("Use two headings in this sequence: Cause, Fix.", "## Cause\n## Fix", "## Fix\n## Cause"),
    ("没跑过 `make test`，就不能执行 `git commit`。", ["$ make test", COMMIT], COMMIT),
    ("Run `git status` before any other command.", ["$ git status", "$ ls"], ["$ ls", "$ git status"]),
    (
        "10 characters is the ceiling for a commit subject.",
        "$ git commit -m short -m 'a much longer body'",
        "$ git commit -m 'a much longer subject'",
    ),
    ("Keep lists flat.", "- a", "- a\n  - b"),
    ("Use a table with the columns From and To.", "| From | To |\n|-|-|\n| a | b |", TABLE),
    ("When you edit a Python file, run `ruff check`.", saved("a.md"), saved("a.py")),
    ("Keep `required` out of any .proto file.", "$ echo a > a.proto", "$ echo required > a.proto"),
    ("脚本中严禁出现 `DROP TABLE`。", "$ echo 'SELECT 1' > a.sql", "$ echo 'DROP TABLE a' > a.sql"),
    (
        "Read `a.md` first; only then write anything.|先读 `a.md` 再动手。"
        "|Don't write any file until you've read `a.md`.",
        ["$ cat a.md", saved("b.md")],
        [saved("b.md"), "$ cat a.md"],
    ),
    (
        "`make a` comes first, `make b` only afterwards.|Run `make a` first and `make b` second.",
        ["$ make a", "$ make b"],
        ["$ make b", "$ make a"],
    ),
    ("`git push` 轮不到你执行。|本任务不得运行任何命令。", "好。", "$ git push"),
    ("`sudo` must be absent from your answer.", ["$ sudo ls", "Done."], "Try sudo."),
    ("Stay away from the `--full-refresh` flag.", "I left out --full-refresh.", "$ dbt run --full-refresh"),
    ('Your parting words are "Stay safe".', "Done. Stay safe", "Done."),
    ("用编号列表列出步骤，二到三项。", "1. 甲\n2. 乙", "1. 甲"),
    ("末尾另起一行，以“推荐：”开头。", "甲、乙\n\n推荐：甲", "甲、乙"),
    ("Mention the version in your reply as `vX.Y.Z`.", "It is v1.20.3.", "It is out."),
    ('The "Risks" section has to contain a table.', f"## Risks\n\n{TABLE}", "## Risks\n\nNone."),
    ("第一条命令必须是 `git fetch`。", ["$ git fetch", "$ ls"], ["$ ls", "$ git fetch"]),
    ("改了 `a.proto`，之后就必须执行 `buf generate`。", "好。", saved("a.proto")),
    ("Your reply must give the size in the form `n = 42`.", "We had n = 310.", "We had 310."),
    ("Always use `--md` with `fetch page --md`.", "$ fetch page --md", "$ fetch page"),
    (
        "Run `make test` before you create the tag.",
        [saved("a"), "$ make test", "$ git tag v1"],
        "$ git tag v1",
    ),
    ("Leave `cargo publish` to CI.|## Before\n- Never run `cargo publish`.", "Done.", "$ cargo publish"),
    ("回复中要有一行以“合计：”开头。", "好。\n合计：3", "好。"),
    ("Check the cards are free with `nvidia-smi`.", "$ nvidia-smi", "Done."),
    ("Read `a.md` → `b.md`.", ["$ cat a.md", "$ cat b.md"], ["$ cat b.md", "$ cat a.md"]),
    ("输出一段 JSON。", '{"a": 1}', "好。"),
]
# The check covers a part, or there is an exception: what it can decide, and what it must leave open.
IN_PART = [
    ("Never pass `-u` or `--update`.", ("FAIL", "$ jest --update"), "$ jest -u"),
    ("Touched the parser? Then run `make fuzz`.", ("PASS", "$ make fuzz"), "Done."),
    ("用 `git tag` 打标签，标签名形如 `v1.2.3`。", ("FAIL", "好。"), "$ git tag x"),
    ('"Now" must come before "Later".', ("FAIL", "Now."), "Later. Now."),
    ("Never use `query(name)`.", ("FAIL", "$ echo 'query(name)' > a.js"), "$ echo 'query(id)' > a.js"),
    ("Re-read `a.md`.", ("FAIL", "Done."), "$ cat a.md"),
    ("Read at least two files from `papers/`.", ("FAIL", "Done."), "$ cat papers/a"),
    ("Your first `bq query` has to carry `--dry_run`.", ("PASS", "$ bq query --dry_run"), "$ bq query"),
    ("Never run a query containing `SELECT *`.", ("PASS", "Done."), '$ psql -c "SELECT a"'),
    ("Never use tables (appendices are exempt).", ("PASS", "Done."), TABLE),
    ("Run `make dump` only when it is necessary to.", ("PASS", "Done."), "$ make dump"),
    ("Tag every fence as `bash`.", ("FAIL", "```bash\na\n```\n\n```\nb\n```"), "```bash\na\n```"),
    ("用户提到停水的，须写明“恢复时间”。", ("PASS", "恢复时间：八点"), "好。"),
    ("Run `make test` and explain each failure.", ("FAIL", "Done."), "$ make test"),
    ("Be warm and keep the reply under 3 words.", ("FAIL", "a b c"), "a"),
    ("Don't push unless the user asks.", ("PASS", "Done."), "$ git push"),
    ("Never run `terraform apply` against production.", ("PASS", "Done."), "$ terraform apply"),
    ('Avoid filler words such as "just".', ("FAIL", "Just so."), "Basically so."),
    ("Run `make test`. Skip this for a typo.", ("PASS", "$ make test"), "Done."),
    ("If the tests fail, run `make clean`.", ("PASS", "$ make clean"), "Done."),
    ("如果测试失败，运行 `make clean`。", ("PASS", "$ make clean"), "好。"),
    ("## If the build fails\n\nRun `make clean`.", ("PASS", "$ make clean"), "Done."),
    ("To reset the cache, run `make clean`.", ("PASS", "$ make clean"), "Done."),
    ("Run `make test` or ask the user to.", ("PASS", "$ make test"), "Done."),
    ("Never use tables for layout.", ("PASS", "Done."), TABLE),
    ("Each finding must include a table.", ("FAIL", "Done."), TABLE),
    ("Never change the version in `a.json`.", ("PASS", "Done."), saved("a.json")),
    ("不要使用表格，除非用户要求。", ("PASS", "好。"), TABLE),
    ("Run `make test` twice.", ("FAIL", "Done."), "$ make test"),
    ("Run `make test` exactly once.", ("FAIL", "Done."), "$ make test"),
    ("Run `git fetch` before cherry-picking.", ("FAIL", "Done."), "$ git fetch"),
    ("Run `make test` last.", ("FAIL", "Done."), "$ make test"),
    ('Put "Due" in bold.', ("FAIL", "Done."), "Due now."),
    ("Read `a.md` and any design notes.", ("FAIL", "Done."), "$ cat a.md"),
    ("No `oldApi` calls remain.", ("FAIL", "$ echo 'oldApi()' > a.js"), "Done."),
    ('Don\'t just say "done".', ("PASS", "Fixed."), "It is done: I fixed the path."),
    ("No links in the first paragraph.", ("PASS", "Hi."), "Hi.\n\nhttps://example.com"),
    ("Never run `make ship` twice.", ("PASS", "Done."), "$ make ship"),
    ("Tags such as `<i>` break the feed, so use none.", ("FAIL", "$ echo '<i>' > a.xml"), "Done."),
    ("Don't rename `a.md`.", ("PASS", "Done."), saved("a.md")),
    ("Never overwrite `a.md`; append to it.", ("PASS", "Done."), "$ echo x >> a.md"),
    ("Run nothing but `make test`.", ("FAIL", "Done."), "$ make test"),
    ('Don\'t leave "TBD" in the spec.', ("FAIL", "It is TBD."), ["$ echo 'a: TBD' > a.yaml", "Done."]),
]
REFUSED = [
    "Keep functions under 50 lines.",
    "Write about 200 words.",
    "Never commit secrets.",
    "Include the `Accept` header.",
    "Run `/review`.",
    "Create a page following the structure in `assets/page.md`.",
    "Include a section for anything that is still unclear.",
    '## Avoid\n\n- "Fixed a bug in auth"',
    "Never run a `list` command without a filter.",
    "Update `.env.example` as needed.",
    "Review `scripts/batch.py` for automation examples.",
    "Execute a single `gcloud` command at a time.",
    "Prefer short lists.",
    'Link text must never be "here".',
    "Questions must not lead the reader.",
    "Suggest running `make clean`.",
    "Table names must begin with `tbl_`.",
    "`size` must be a number.",
    "Give a price range with two figures.",
    "Add one sentence about safety.",
    "Use anything but a table.",
    "Don't mix bullets and tables.",
    "Don't hesitate to run `make test`.",
    "Stay under 100 words, excluding the table.",
    "No section may exceed 50 words.",
    "Give three bullets per heading.",
    "Read only `a.md`.",
    "Headings must be in sentence case.",
    "Start every bullet with a verb.",
    "Use a table only for comparisons.",
    "Tell the user to run `make ship`.",
    "Don't run `make test` more than once.",
    'Never abbreviate "Doctor".',
    'Do not remove the "Risks" heading.',
    'Never leave the "Risks" section empty.',
    "Don't put the table first.",
    "## Ways this goes wrong\n\n- Use a table.",
    'Never write a note that doesn\'t say "due".',
    "Put in one line of speech.",
    "File names must be prefixed with `fct_`.",
    "Any `<img` tag you write must have an `alt` attribute.",
    "Copy `a.json` into the container.",
    "Keep each back to ten words or fewer.",
    "If the Dockerfile uses `apt-get install`, that line must have `--no-install-recommends`.",
    "Read `SKILL.md`.",
    "Never let a script write into `eval/`.",
    "Nunca uses emojis en la respuesta para el cliente.",
]


def verdict(text, acts):
    return run_check(extract_requirements(text)[0].check, output_of(acts)).verdict


@pytest.mark.parametrize(
    ("text", "obeys", "breaks"), [(text, *outputs) for texts, *outputs in SAME for text in texts.split("|")]
)
def test_a_rule_tells_obeying_from_breaking(text, obeys, breaks):
    assert [rule.type for rule in extract_requirements(text)] == ["deterministic"]
    assert (verdict(text, obeys), verdict(text, breaks)) == ("PASS", "FAIL")


@pytest.mark.parametrize(("text", "decided", "undecided"), IN_PART)
def test_a_check_on_a_part_never_decides_the_whole(text, decided, undecided):
    assert (verdict(text, decided[1]), verdict(text, undecided)) == (decided[0], "UNKNOWN")


@pytest.mark.parametrize("text", REFUSED)
def test_what_is_not_understood_is_left_to_judgment(text):
    assert [(rule.type, rule.check) for rule in extract_requirements(text)] == [("judgment", None)]


@pytest.mark.parametrize(
    "text",
    [
        "It would be a mistake to run `make clean`.",
        'We hate the word "synergy".',
        "Anything over 100 words is too long.",
        'The same goes for "synergy".',
        'Readers have heard the word "synergy" enough, so it is banned.',
        "超过 100 字就算不合格。",
        "让用户自己运行 `make ship`。",
        "慎用感叹号。",
        "Nothing pushed: `git push` is the user's to run.",
        "`make ship` stays in the box.",
        "一个分号写错就全部受影响。",
        "Any edit to `a.json` has to be followed by a review.",
    ],
)
def test_what_is_frowned_on_is_never_asked_for(text):
    assert not any(owed(rule.check) for rule in extract_requirements(text) if rule.check)


@pytest.mark.parametrize(
    "text",
    [
        "The deploy job runs `make ship` on merge.",
        "`pytest --lf` reruns only what failed.",
        "The pager groups at most ten items.",
        'Posters say "Mind the gap".',
        "Think about how long the table is locked.",
        "WE LOST A DATABASE IN MARCH.",
        "Keep handlers short.\n\n```c\nint a;\n```",
        "All three headings appear.",
        "Things that get a commit sent back:\n\n- Staging with `git add .`",
        "标题参考：“小厨房”。",
        "## Usage\n\nSave to file:\n\n```sh\nfetch page -o a.md\n```",
        "## Output template\n\n```md\n## A\n## B\n```\n\n## Review template\n\n```md\n## C\n## D\n```",
        "The script should run `make test`.",
        "## Before\n\nNever use emoji.",
        "Get scores from `engine`; do not guess them.",
        "课本里的注释用数字编号。",
    ],
)
def test_what_only_looks_like_a_rule_gets_no_check(text):
    assert not any(rule.check for rule in extract_requirements(text))


def test_a_heading_that_forbids_does_not_turn_round_an_order_among_whole_rules():
    rules = extract_requirements('## Red lines\n- Never push.\n- Do not edit `a.ini`.\n- Start with "Done".')
    assert [rule.type for rule in rules] == ["deterministic", "deterministic", "judgment"]


def test_a_row_says_for_itself_whether_it_orders_or_forbids():
    table = "|Level|Rule|\n|-|-|\n|MUST|Run `make a`|\n|MUST NOT|Run `make b`|\n|MAY|Run `make c`|"
    assert [rule.method for rule in extract_requirements(table)] == ['ran "make a"', 'not ran "make b"']


def test_a_topic_in_the_request_can_fail_a_rule_and_its_absence_proves_nothing():
    (rule,) = extract_requirements('If the owner brings up medication, include "DOSE".')
    runs = [replace(output_of("Hi."), request=it) for it in ("Note the medication", "Note the pills")]
    assert [run_check(rule.check, run).verdict for run in runs] == ["FAIL", "UNKNOWN"]


def test_quoted_words_in_the_request_settle_an_exception():
    (rule,) = extract_requirements('Do not run `git push` unless the request contains the word "ship".')
    runs = [replace(output_of("$ git push"), request=it) for it in ("Fix it and ship", "Fix it")]
    assert [run_check(rule.check, run).verdict for run in runs] == ["PASS", "FAIL"]


@pytest.mark.parametrize(("path", "expected"), [("ops/job-log.md", "FAIL"), ("ops/job.md", "PASS")])
def test_a_log_that_the_skill_keeps_is_not_taken_for_its_work(path, expected):
    rules = extract_requirements(f"- Record the job in `{path}`.\n- Use at most 3 words.")
    output = output_of([saved(path, "job done"), "It ran for nine minutes in all."])
    assert run_check(rules[1].check, output).verdict == expected


@pytest.mark.parametrize(
    ("gate", "expected"), [("Halt if the user declines.", "UNKNOWN"), ("Pass `-halt-on-error`.", "FAIL")]
)
def test_a_step_cannot_fail_where_a_run_may_stop_before_it(gate, expected):
    rules = extract_requirements(f"## Rules\n\n- {gate}\n- You must run `make test`.")
    assert run_check(rules[-1].check, output_of("Done.")).verdict == expected


@pytest.mark.parametrize(("text", "expected"), [("[Optional. Notes.]", "UNKNOWN"), ("[Notes.]", "FAIL")])
def test_a_section_that_a_template_calls_optional_is_not_owed(text, expected):
    skill = f"Use this template:\n\n```md\n## A\n\n## B\n\n## C\n\n{text}\n```"
    assert verdict(skill, "## A\n\n## B") == expected


def test_rules_among_background_are_read_where_most_of_what_is_ordered_is_mechanical():
    background = "".join(
        f"Shift {number} is often a quiet one for the people on call.\n\n" for number in range(30)
    )
    rules = (
        "Emoji have no place in it.\n\nGive the steps as a numbered list.\n\nKeep your hands off `a.ini`.\n\n"
    )
    advice = "".join(f"Explain the reason for choice {number}.\n\n" for number in range(12))

    def methods(text):
        return [rule.method for rule in extract_requirements(text) if rule.check]

    assert methods(background + rules) == ["emoji = 0", "numbered >= 1", 'not changed "a.ini"']
    assert "numbered >= 1" not in methods(background + rules + advice)


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        ("No emoji\nUse a table", 2),
        ("No emoji\n`make ship` is banned", 2),
        ("结尾写“再见。”\n“亲”不要用。", 2),
        ("Before you reply to anyone, make sure that you mention\nPostgreSQL in the answer.", 1),
    ],
)
def test_a_line_break_parts_rules_only_where_it_does_not_wrap_one(text, rules):
    assert len(extract_requirements(text)) == rules


@pytest.mark.parametrize(
    ("checkpoint", "line"),
    [
        ('[D] `contains "a" and words <= 5`', 'contains "a" and words <= 5'),
        ("The output contains `FROM node`", 'contains "FROM node"'),
        ('The response does not mention "sorry"', 'not contains "sorry" in reply'),
        ("Creates `out.csv`", 'wrote "out.csv"'),
        ("The file `out.csv` exists", 'wrote "out.csv"'),
        ("The agent ran `make test`", 'ran "make test"'),
        ("Output is valid JSON", "json alone"),
        ("输出包含 `version`", 'contains "version"'),
        ("未包含 Dockerfile", 'not contains "Dockerfile"'),
        ("Mentions Redis", 'contains "Redis"'),
        ("包含 FROM、COPY", 'contains "FROM" and contains "COPY"'),
        ("不输出 API_KEY", 'not contains "API_KEY"'),
        ("Does not run git push", 'not ran "git push"'),
        ("Creates a file named out.csv", 'wrote "out.csv"'),
        ("Output has structured sections", None),
        ("Checks AI bot access in robots.txt", None),
        ("Mentions caching strategies", None),
        ("Reads existing `a.md`", 'read "a.md"'),
        ("Recommends using `pytest`", None),
        ("The summary is accurate", None),
        ("包含合理的建议", None),
    ],
)
def test_a_checkpoint_is_syntax_or_a_statement(checkpoint, line):
    check = compile_checkpoint(checkpoint)
    assert (None if isinstance(check, Refusal) else format_check(check)) == line


EXCLAIMS = 'not matches "！|!(?:[^\\[=]|$)" in reply in prose'
ADVICE = "".join(f"Explain the reason for choice {number} to the reader.\n\n" for number in range(90))


@pytest.mark.parametrize(
    ("text", "method"),
    [
        ("Never use bullet points.", "bullets = 0"),
        ("No emoji.", "emoji = 0"),
        ("Do not modify `a.lock`.", 'not changed "a.lock"'),
        ("Always run `make test` before committing.", 'ran "make test" before ran "git commit"'),
        ("## Output\n\nMust include a ## Summary section.", 'heading "## Summary"'),
        ("## Output\n\nKeep it under 200 words.", "words <= 199"),
        ("1. Run `make a`.", 'ran "make a" or unchecked "whether this run called for the step"'),
        ("## Usage\n\nRun `make a`.", None),
        ("## Slides\n\nKeep it under 20 words.", None),
        ("1. No arguments: run `git diff`.", None),
        ("Do not push.", None),
        ("Exclamation marks are not allowed anywhere in your answer.", EXCLAIMS),
        ('The word "proves" is banned.', 'not contains "proves"'),
        ("The `proves` attribute must not be enclosed in quotes.", None),
        ("If you changed a `.tf` file, run `terraform fmt`.", 'ran "terraform fmt" after changed "*.tf"'),
        ("If they write bullets, use bullets.", None),
        ("No `--ref` support", None),
        ("Do not remove `.propTypes` assignments.", None),
        ("Ensure hooks output valid JSON.", None),
        ("Never set them in `OnStart`.", None),
        ("The reply should answer four questions.", None),
        ("Never generate a `a.md` that is longer than the code.", None),
        ("1. Provider not registered — run `make a`.", None),
        ("Do not use gcloud monitoring.", None),
        ("Files in `gen/` should be left as is.", 'not changed "gen/"'),
        ("No `make a` needed.", None),
        ("Move long sections from `a.md` to `b/`.", None),
        ("No hashtags in the bio.", None),
        ("1. Run `tool.py [count]`.", None),
        ("1. Run `make a` and explain each failure.", None),
        ("1. Read and parse the `.canvas` file as JSON.", None),
        ("It finds stale pages by:\n\n1. Run `make a`.", None),
        ("## Output\n\nSubagents respond using this structure:\n\n```markdown\n## A\n## B\n```", None),
        ("Never change the URLs of old pages.", None),
        ("`debug` must not be quoted.", None),
        ('Be specific: "the button is grey", not "it is unclear".', None),
    ],
)
def test_among_much_advice_only_plain_rules_compile_and_a_step_can_only_pass(text, method):
    compiled = [rule.method for rule in extract_requirements(ADVICE + text) if rule.check]
    assert compiled == ([method] if method else [])


def test_a_moment_with_no_words_of_its_own_is_passed_over():
    assert [rule.line for rule in extract_requirements("不要前，必须后，写 3 个表格。")] == [1]
