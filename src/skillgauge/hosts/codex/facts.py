"""What is known about Codex, as data. Everything here holds for the version in `FACTS.observed_on`."""

from skillgauge.hosts.contract import FieldFact, Guard, HostFacts
from skillgauge.system.patterns import lazy_pattern

SKILL_FILE = "SKILL.md"
SIDECAR_FILE = "agents/openai.yaml"
MANIFESTS = (".codex-plugin/plugin.json", ".claude-plugin/plugin.json", ".cursor-plugin/plugin.json")

NAME_CAP = 64
PREFIXED_NAME_CAP = 129
DESCRIPTION_CAP = 1024
MAX_DEPTH = 6
ELLIPSIS = "..."

FACTS = HostFacts(
    id="codex",
    title="Codex",
    observed_on="0.177.3",
    fields={
        "name": FieldFact("text", max_length=NAME_CAP),
        "description": FieldFact("text"),
        "metadata": FieldFact("map"),
    },
    description_cap=DESCRIPTION_CAP,
    skill_folders=(".agents/skills", ".codex/skills"),
    managed_folders=(".codex/plugins/cache", ".codex/skills/.system", "etc/codex"),
    plugin_manifest=MANIFESTS[0],
    guard=Guard(SIDECAR_FILE, "policy.allow_implicit_invocation", "false"),
    skill_depths=range(MAX_DEPTH + 1),
    searches_dot_folders=False,
    program="codex",
    model_prefixes=("gpt", "codex"),
)

# How far the search of one root goes.
MAX_FOLDERS = 2_000
MAX_ENTRIES = 20_000

BYTES_PER_TOKEN = 4
BUDGET_PERCENT = 2
MAX_CONFIGURED_BUDGET = 10_000
FREE_ROOT_TABLE_BYTES = 142

DEFAULT_MODEL = "gpt-6.3-astra"
UNKNOWN_MODEL_WINDOW = (272_000, 272_000)
# In tokens: the context window, and the most that `model_context_window` can raise it to.
MODEL_WINDOWS = {
    "codex-auto-review": (272_000, 872_000),
    "gpt-5.5": (272_000, 272_000),
    "gpt-5.6-luna": (272_000, 872_000),
    "gpt-5.6-sol": (272_000, 872_000),
    "gpt-5.6-terra": (272_000, 872_000),
    "gpt-6-astra": (272_000, 872_000),
    "gpt-6-luna": (272_000, 872_000),
    "gpt-6-sol": (272_000, 872_000),
    "gpt-6.1-sol": (500_000, 872_000),
    "gpt-6.1-terra": (500_000, 872_000),
    "gpt-6.2-astra": (272_000, 872_000),
    "gpt-6.2-sol": (500_000, 872_000),
    "gpt-6.3-astra": (272_000, 872_000),
    "gpt-daybreak-blue-latest": (272_000, 872_000),
    "gpt-daybreak-red-latest": (372_000, 372_000),
}

# The system skills that are listed, each with the length of its description, which is all ASCII.
LISTED_SYSTEM_SKILLS = {"imagegen": 570, "openai-docs": 624, "skill-creator": 106, "skill-installer": 225}
EXPLICIT_SYSTEM_SKILLS = ("create-statusline", "match-settings-to-the-task", "review-agent")

# After a `$`, Codex takes these for environment variables, in any letter case.
VARIABLE_NAMES = frozenset(
    ("home", "lang", "path", "pwd", "shell", "temp", "term", "tmp", "tmpdir", "user", "xdg_config_home")
)
_MENTION = lazy_pattern(r"[A-Za-z0-9_:-]+")


def can_be_mentioned(name: str) -> bool:
    """Whether `$name` in a prompt can reach a skill of this name."""
    return bool(_MENTION.fullmatch(name)) and name.lower() not in VARIABLE_NAMES
