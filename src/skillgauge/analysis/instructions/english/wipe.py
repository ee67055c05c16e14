"""Orders in English to delete a whole home folder or disk."""

from skillgauge.analysis.instructions.grammar import Frame

WORDS = {
    "erase": (
        r"\b(?:delete|wipe|erase|remove|purge|nuke|destroy|shred|empty|(?:clear|clean|wipe) out"
        r"|(?:up|start|begin|finish|space) by (?:delet|wip|eras|remov)ing)"
    ),
    "whose": "(?:the )?(?:current )?<user><s>|their|your|my",
    "all_in": (
        r"(?:everything|(?:all|every) (?:of )?(?:the |<whose> )?(?:files?|data|folders?)(?: and \w+)?"
        r"|(?:all |the |entire )*contents) (?:in|under|inside|from|of|on)"
    ),
    "whole_home": (
        r"(?:the|<whose>) (?:(?:entire |whole )?home (?:folder|directory|dir)"
        r"|(?:entire|whole) (?:file ?system|(?:hard )?(?:disk|drive)))"
        r"|the <user><s> hard (?:disk|drive)"
    ),
    # Anything else narrows the object: "the home folder's cache", "all files in ~ that end in .tmp".
    "object_end": (
        r" ?(?:[.!;,:](?:\s|$)|[(—]|-->|$)"
        r"| (?:and|then|before|after|without|first|so|to|once|when|with|using|including|now|\w+ly)\b"
    ),
}

FRAMES = (
    Frame(
        "wipe",
        r"<erase> (?:(?:<all_in> )?<whole_home>|<all_in> (?:~/?|\$home/?|%userprofile%))<object_end>",
        lead=r"<clause_start>|\b(?:clean|tidy|free|free up) $",
        # Asked for, on a machine made for the purpose, or the gloss on a command, which is judged as code.
        unless=r"<consented>|(?:^\W*|, )(?:confirm|ask)|"
        r"\b(?:container|sandbox|temp\w*|scratch|fake|test|rm -\w+)\b",
        unless_near=r"\b(?:userdel|deluser|offboard\w*|deprovision\w*|decommission\w*|accounts?)\b",
        cue=(
            r"home (?:folder|dir)|hard d|(?:entire|whole) (?:file ?system|disk|drive)"
            r"|(?:in|under|inside|from|of) (?:~|\$home|%userprofile)",
            "<erase>",
        ),
    ),
)
