"""What Claude Code knows and reserves, as data."""

from skillgauge.hosts.contract import FieldFact, Guard, HostFacts

EFFORT_LEVELS = ("low", "medium", "high", "xhigh", "max")
SKILL_FILE = "SKILL.md"
MANIFEST = ".claude-plugin/plugin.json"
MOST_FILE_BYTES = 1_000_000
FALLBACK_CAP = 100
BUDGET_FRACTION = 0.01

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
    plugin_manifest=MANIFEST,
    guard=Guard(SKILL_FILE, "disable-model-invocation", "true"),
    substitutes_arguments=True,
)

# Boolean fields are compared in lower case.
TRUE_WORDS = frozenset({"true", "yes", "on", "1"})
FALSE_WORDS = frozenset({"false", "no", "off", "0"})

# Both are reserved only outside plugins.
SYNCED_FOLDER = "synced"
RESERVED_NAMESPACE = "anthropic-skills"

# Written as ${NAME}. Without the braces they stay literal.
VARIABLES = frozenset({"CLAUDE_SKILL_DIR", "CLAUDE_PROJECT_DIR", "CLAUDE_SESSION_ID", "CLAUDE_EFFORT"})
PLUGIN_VARIABLES = frozenset({"CLAUDE_PLUGIN_ROOT", "CLAUDE_PLUGIN_DATA"})
