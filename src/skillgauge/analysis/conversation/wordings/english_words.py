"""The English word classes from which a rejection is put together."""

from skillgauge.analysis.conversation.wordings.language import any_of

RESPELLINGS = (
    (r"\b(?:can'?t|cannot)\b", "can not"),
    (r"\bwon'?t\b", "will not"),
    (r"\b(is|are|was|were|do|does|did|has|have|would|could|should)n'?t\b", r"\1 not"),
    (r"\b(that|this|it|there|what|here|one|everything)'s\b", r"\1 is"),
    (r"\b(that|it)s\b", r"\1 is"),
    (r"'re\b", " are"),
    (r"'ve\b", " have"),
    (r"'ll\b", " will"),
    (r"'d\b", " would"),
    (r"\bi'?m\b", "i am"),
    (r"\bu\b", "you"),
    (r"\bain'?t\b", "is not"),
    (r"\banything but\b", "not"),
    (r"\bfail(?:s|ed) to\b", "did not"),
    (r"\boff[ -]topic(?=,? but\b|:| question)", "an aside"),
)

# Only the agent is likely to have made these, so they may be followed by what they are about.
PRODUCT = any_of(
    "answers?, drafts?, summar(?:y|ies), briefs?, write-?ups?, recs, recommendations?, suggestions?, advice, "
    "analysis, rewrite, explanation, framing, tips, triage, assessment, sections?, takeaways, conclusions?"
)
WORK = any_of(
    f"{PRODUCT}, outputs?, responses?, repl(?:y|ies), results?, reports?, notes?, reviews?, plans?, "
    "changelog, versions?, attempt, text, writing, work, thing, stuff, ideas, proposal, essay, post, piece, "
    "one, ones, tone, structure, wording, content, quality, message, description, email, copy, doc, "
    "document, article, feedback, points, bullets, outline, translation, letter, memo, slides, deck, "
    "options, findings, insights, revision, take, approach, reasoning, skill, session, rest, effort, "
    "solution, prose, headlines, examples, critique, overview, recap, list, format(?:ting)?, picks, "
    "checklist, template"
)
DEGREE = any_of(
    r"(?!hardly|barely|scarcely|only|slightly|rarely|previously|formerly|usually)\w+ly, so+, too, way+, far, "
    "much, very, just, all, still, pretty, quite, rather, kind of, kinda, sort of, sorta, somewhat, a bit, "
    "(?:a )?bit of, "
    "a little, a lot, super, plain, flat[ -]out, downright, straight[ -]up, even, such, pure, total, "
    "complete, utter, absolute, dead, the same, also, now, again, somehow, beyond, more, real, fucking, damn"
)
# What joins a subject to a quality. None of these denies it.
LINK = any_of(
    "is, are, was, were, been, being, has, have, keeps?, kept, gets?, getting, got(?:ten)?, bec[oa]mes?, "
    "went, gone, going, (?:feels?|felt|looks?|seems?|seemed|sounds?|reads?|smells?)(?: like| as)?, "
    "(?:turned|came) out, ended up, (?:comes?|came) (?:across|off) as, strikes me as, remains?, "
    "(?:full|a bunch|a load|a pile|a piece|a wall) of, (?:riddled|filled|stuffed) with, "
    "nothing (?:but|more than)"
)
BAD = any_of(
    # Of poor quality
    "(?<!too )bad, meh+, terrible, awful, horrible, horrendous, dreadful, atrocious, abysmal, appalling, "
    "lousy, poor, weak, mediocre, subpar, sub-par, substandard, lame, lazy, sloppy, pathetic, crappy, "
    "shitty, amateur(?:ish)?, half-(?:baked|assed), low[ -](?:quality|effort|value), embarrassing, "
    r"disappointing, underwhelming, lackluster, unimpressive, unacceptable, (?:badly|poorly) \w+, worse, "
    "worst, downhill, unprofessional, cringe(?:y|worthy)?, inadequate, unsatisfactory, stupid, dumb, "
    # Empty
    "generic, vague, bland, shallow, superficial, thin, hollow, fluffy, cookie[ -]cutter, uninspired, "
    "uninspiring, unoriginal, formulaic, boring, dull, canned, robotic, hand-?wavy, wishy-washy, "
    "clich[eé][ds]?, surface[ -]level, trite, banal, vacuous, soulless, templated, one-size-fits-all, "
    "phoned in, churned out, (?<=too )(?:high[ -]level|abstract|broad|general|basic|obvious), "
    "(?<=just )common sense, "
    # Of no use
    "useless, unusable, unhelpful, worthless, pointless, meaningless, unworkable, impractical, unrealistic, "
    "unreadable, incoherent, incomprehensible, confusing, unconvincing, unfocused, rambling, nonsensical, "
    "all over the place, over-? ?(?:framed|thought|engineered|complicated|wrought|blown), "
    # Wrong, or about something else
    "wrong, incorrect, inaccurate, misleading, made[ -]up, invented, fabricated, hallucinated, backwards, "
    "irrelevant, off[ -](?:topic|base|target|track|point), off the (?:mark|rails), wide of the mark, "
    "(?:way|totally|completely|miles) off, beside the point, tone[ -]deaf, misguided, "
    # Nouns
    "garbage, rubbish, trash, crap, junk, nonsense, boilerplate, fluff, filler, slop, mess, disaster, "
    "gibberish, bullshit, bs, shit, platitudes, buzzwords, word salad, waffle, drivel, padding, "
    "generalities, (?:corporate|marketing|consultant)[ -]?(?:speak|jargon), let-?down, "
    "disappointment, dud, train ?wreck, waste of (?:my |our |everyone's )?(?:time|tokens), "
    "lot of nothing, (?:big|epic|huge) (?:miss|fail), step (?:backwards?|down), "
    "(?<=a )(?:joke|miss|fail|failure), misread(?:ing)?, "
    "(?:(?<=of )|(?<=with ))(?:errors|mistakes|inaccuracies|holes), no good, no help, (?:of )?no use"
)
GOOD = any_of(
    "good(?: enough)?, great, helpful, helping, useful, usable, right(?! now| away), correct, acceptable, "
    "relevant, accurate, actionable, convincing, insightful, satisfactory, (?:specific|concrete) enough, "
    "even close, cutting it, up to (?:par|scratch|standard|snuff), fit for purpose, on[ -](?:topic|point), "
    "worth (?:reading|sending|anything|much), (?:going to|gonna) (?:work|fly|help|cut it), your best, "
    "true, close(?= at all|[.!]|$), an improvement, (?<=any )better, doing it for me, "
    r"something (?:i|we) (?:can|could|would) (?:ever )?(?:use|send|ship)"
)
WORTH = any_of(
    "value, use(?! (?:of|for|in|the|any)), substance, insights?, depth, specifics, specificity, relevance, "
    "originality, content, sense, meat, anything (?:new|useful|concrete|actionable|of value)"
)
