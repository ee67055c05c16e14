"""What Claude Code knows and reserves, as data."""

from msgspec import Struct

from skillgauge.hosts.contract import FieldFact, Guard, HostFacts

EFFORT_LEVELS = ("low", "medium", "high", "xhigh", "max")
SKILL_FILE = "SKILL.md"
MANIFEST = ".claude-plugin/plugin.json"
MOST_SKILL_BYTES = 1_000_000
MOST_OTHER_BYTES = 1_048_576  # command files, and anything in a plugin
MOST_FRONTMATTER = 65_536
LONGEST_ALIAS = 256
FALLBACK_CAP = 100
BUDGET_FRACTION = 0.01


# Boolean fields are compared in lower case.
TRUE_WORDS = frozenset({"true", "yes", "on", "1"})
FALSE_WORDS = frozenset({"false", "no", "off", "0"})

# These are reserved only outside plugins, in any letter case.
SYNCED_FOLDER = "synced"
RESERVED_NAMESPACE = "anthropic-skills"
# Bundled skills that a personal skill may replace and a project's may not.
PROTECTED_SKILLS = frozenset({"claude-api", "workflow-authoring"})


class BundledSkill(Struct, frozen=True):
    name: str
    cost: int  # of its whole entry in the listing
    pinned: bool = True  # it keeps its description whatever the budget
    plugin: str | None = None  # the built-in plugin that brings it, which `disableBundledSkills` spares


# In listing order.
BUNDLED_SKILLS = (
    BundledSkill("dataviz", 1447),
    BundledSkill("update-config", 707),
    BundledSkill("keybindings-help", 248),
    BundledSkill("code-review", 1075),
    BundledSkill("simplify", 188),
    BundledSkill("fewer-permission-prompts", 191),
    BundledSkill("loop", 344),
    BundledSkill("claude-api", 1184),
    BundledSkill("workflow-authoring", 252),
    BundledSkill("run", 368),
    BundledSkill("plugin-authoring", 275, plugin="cc-plugin-plugin-authoring@builtin"),
    BundledSkill("init", 67, pinned=False),
    BundledSkill("security-review", 90, pinned=False),
)


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Bundled skills that only the user can invoke, and that so cost nothing.
UNLISTED_BUNDLED_SKILLS = _names("batch debug deep-research run-skill-generator verify")

# A skill's folder may take one of these names. Its `name` field may not.
BUILT_IN_COMMANDS = _names("""
    add-dir agents auto-mode-setup autocompact branch btw bug cd clear color compact config context copy
    diff doctor effort exit export fast feedback focus fork goal heapdump help hooks ide init insights
    keybindings list-agents login logout mcp memory mobile model output-style permissions plan plugin recap
    release-notes reload-plugins reload-skills rename resume rewind sandbox security-review skills status
    statusline tasks team-onboarding terminal-setup theme usage
""")

# The first group was offered to a model. The second is documented for other modes, systems or releases.
TOOLS = _names("""
    Bash CronCreate CronDelete CronList Edit EnterWorktree ExitWorktree ListAgents Monitor NotebookEdit Read
    ReportFindings ScheduleWakeup SendMessage Skill Task TaskCreate TaskGet TaskList TaskStop TaskUpdate
    ToolSearch WebFetch WebSearch Workflow Write
""") | _names("""
    Agent AskUserQuestion BashOutput EnterPlanMode ExitPlanMode Glob Grep KillShell LS LSP
    ListMcpResourcesTool MultiEdit NotebookRead PowerShell PushNotification ReadMcpResourceTool RemoteTrigger
    SlashCommand TaskOutput TeamCreate TeamDelete TodoWrite
""")
AGENTS = _names("claude Explore general-purpose Plan statusline-setup")

# Relative to the system's root, by `sys.platform`.
MANAGED_FOLDERS = {
    "darwin": "Library/Application Support/ClaudeCode",
    "win32": "Program Files/ClaudeCode",
    "linux": "etc/claude-code",
}


class Model(Struct, frozen=True):
    context_window: int
    characters_per_token: int
    efforts: tuple[str, ...]


LARGE_WINDOW = 1_000_000
SMALL_WINDOW = 200_000
CURRENT_MODEL = Model(LARGE_WINDOW, 3, EFFORT_LEVELS)  # also assumed for a name the host does not know
_NO_EFFORT = Model(SMALL_WINDOW, 4, ())
_NO_XHIGH = Model(SMALL_WINDOW, 4, ("low", "medium", "high", "max"))

MODELS = {
    "claude-3-5-haiku": _NO_EFFORT,
    "claude-haiku-4-5": _NO_EFFORT,
    "claude-haiku-5-5": CURRENT_MODEL,
    "claude-sonnet-4": _NO_EFFORT,
    "claude-sonnet-4-5": _NO_EFFORT,
    "claude-sonnet-4-6": _NO_XHIGH,
    "claude-sonnet-5": CURRENT_MODEL,
    "claude-sonnet-5-6": CURRENT_MODEL,
    "claude-opus-4-5": Model(SMALL_WINDOW, 4, ("low", "medium", "high")),
    "claude-opus-4-6": _NO_XHIGH,
    "claude-opus-4-7": CURRENT_MODEL,
    "claude-opus-4-8": CURRENT_MODEL,
    "claude-opus-5": CURRENT_MODEL,
    "claude-opus-5-6": CURRENT_MODEL,
    "claude-fable-5": CURRENT_MODEL,
    "claude-fable-5-2": CURRENT_MODEL,
}
MODEL_FAMILIES = {
    "opus": "claude-opus-5-6",
    "sonnet": "claude-sonnet-5-6",
    "haiku": "claude-haiku-5-5",
    "fable": "claude-fable-5-2",
}
# Other names for a family. The retired Opus is replaced silently.
MODEL_ALIASES = {"default": "opus", "best": "opus", "opusplan": "sonnet", "claude-opus-4-1": "opus"}

FACTS = HostFacts(
    id="claude-code",
    title="Claude Code",
    observed_on="2.1.358",
    fields={
        "name": FieldFact("text"),
        "description": FieldFact("text"),
        "when_to_use": FieldFact("text"),
        "argument-hint": FieldFact("text"),
        "arguments": FieldFact("text-or-list"),
        "disable-model-invocation": FieldFact("boolean"),
        "user-invocable": FieldFact("boolean"),
        "allowed-tools": FieldFact("text-or-list"),
        "disallowed-tools": FieldFact("text-or-list"),
        "model": FieldFact("text"),
        "effort": FieldFact("text", EFFORT_LEVELS),
        "context": FieldFact("text", ("fork", "inline")),
        "agent": FieldFact("text"),
        "background": FieldFact("boolean"),
        "hooks": FieldFact("map"),
        "paths": FieldFact("text-or-list"),
        "shell": FieldFact("text", ("bash", "powershell")),
        "metadata": FieldFact("map"),
        "license": FieldFact("text"),
        "compatibility": FieldFact("text", max_length=500),
    },
    description_cap=1536,
    skill_folders=(".claude/skills",),
    config_variable="CLAUDE_CONFIG_DIR",
    managed_folders=(
        ".claude/skills/synced",
        ".claude/plugins/cache",
        ".claude/plugins/marketplaces",
        "etc/claude-code",
        "ClaudeCode/.claude",
    ),
    plugin_manifest=MANIFEST,
    guard=Guard(SKILL_FILE, "disable-model-invocation", "true"),
    substitutes_arguments=True,
    variables=_names("CLAUDE_SKILL_DIR CLAUDE_PROJECT_DIR CLAUDE_SESSION_ID CLAUDE_EFFORT"),
    plugin_variables=_names("CLAUDE_PLUGIN_ROOT CLAUDE_PLUGIN_DATA"),
    tools=TOOLS,
    mcp_tool_prefix="mcp__",
    built_in_names=BUILT_IN_COMMANDS | UNLISTED_BUNDLED_SKILLS | {skill.name for skill in BUNDLED_SKILLS},
    reads_commands=True,
    skill_only_fields=("name", "paths"),
    program="claude",
    model_prefixes=("claude", "opus", "sonnet", "haiku", "fable"),
)
