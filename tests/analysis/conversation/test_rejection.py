from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skillgauge.analysis.conversation.rejection import rejecting
from skillgauge.model.transcript import Reply

REJECTIONS = """
this is meh
you over-framed it
the recs are getting worse
This is generic and not what I asked for.
particularly bad
That was particularly bad.
This tells me nothing. You could paste it under any outage at any company and nobody would notice.
No, you skipped the check and edited CHANGES.txt. I said never do that.
Meh.
Way too vague.
Honestly, that's useless.
Thanks, but this isn't what I wanted.
These release notes are terrible.
Your summary completely misses the point
It reads like boilerplate.
I can't use this.
I can't send this to the execs.
None of this is useful
That's not helpful at all
Scrap it and start over.
Nope, wrong.
I'm not happy with this.
This doesn't answer my question.
ugh, what a mess
I think this is off-topic.
You completely misunderstood the task.
The output is just plain wrong
It’s a bunch of fluff.
This sucks
That isn't good enough.
Great formatting, but the advice is generic.
写得太空了，全是套话，根本没法拿去开会。
这不是我想要的
太差了，重写吧。
完全不对
这个结果我很不满意
你的回答答非所问
这份周报太敷衍了
写的什么东西
不行，重来
一点都没用
全然ダメです。
Esto no es lo que pedí.
Das ist völlig unbrauchbar.
Honestly this reads like it was written by a template.
That's really not going to work for us.
Yeah no. That's not usable.
I'd be embarrassed to send this to anyone.
There's nothing here I can act on.
You didn't do what I asked.
This isn't even close.
Well that was a waste of time.
Not what I had in mind at all.
Hmm, pretty underwhelming to be honest.
The tone is all wrong and half of it is invented.
Do it again, properly this time.
Completely off the mark.
I hate it.
That review was superficial and you missed the real problem.
This could have been written about any product.
Did you even read the file? This is nonsense.
I asked for a summary, not a sales pitch.
this is so generic lol
Wow. Useless.
No good. Try again.
This is worse than what I had before.
It's all filler and no substance.
I got nothing out of this.
That answer was no help whatsoever.
Sorry but this just doesn't work.
What is this? It makes no sense.
These are the same generic tips I could get from Google.
Not useful.
The whole thing is wrong.
this is bad
That is a terrible commit message.
The commit message you wrote is terrible.
You got it completely wrong.
This won't do.
Hard pass, this is not up to standard.
I'm disappointed, it's very shallow.
这写的啥啊，完全没抓住重点。
内容太空洞，没有任何参考价值。
跟我要的完全不一样。
不满意，重新写。
你这是在糊弄我吧，全是废话
这也太水了
质量不行
看了等于没看
这根本不能用
方向完全错了
越写越差
这份总结毫无用处
感觉很一般，没什么内容
太笼统了，跟没说一样
"""
LOOK_ALIKES = """
Not bad at all. I'm the release manager today, so go ahead and ship it.
not bad
This is not bad.
That's not too generic, I like it.
It isn't wrong, just long.
I gave you the wrong file, sorry. It should have been inbox/42.txt.
My bad, wrong file.
The weather is terrible today.
Our CI is awful, it's useless. Can you look at that next?
The old docs were garbage. This is much better.
My boss said "this is generic" about last week's one, but this is great.
The customer wrote: this is useless.
> This is terrible
Add a test for `this is wrong`.
Make sure it's not generic.
If this is wrong, tell me.
Is this wrong?
I was worried that it is too vague, but it works.
I don't think this is bad.
Now write a generic version for the other team.
Perfect, thanks! You skipped the date, add it.
Looks good, but the date is wrong.
Nothing wrong with this.
Bad news: the release is delayed.
This is a bad time for a release, let's wait.
Fix the login page, it is terrible.
What went wrong in the deploy?
I don't like Mondays.
Wrong window, ignore that.
Too bad we can't ship today.
不错，就这样。
还不错，没有废话。
差不多了，发出去吧
不好意思，我给错文件了。
今天网络太差了
老板说“写得太空了”是指上周那份，这份很好。
如果写得不对，我再告诉你
这个不差
请再写一份，不要太空泛
That's too bad, I hoped the deploy would be done by now.
That's terrible news for the customers. Send the brief.
Wow, that outage was awful. Thanks for the summary.
Great, this is exactly what I wanted.
Not what I expected, but I love it.
This is better than the generic stuff we had.
No, don't change anything.
The tests are bad, fix them next.
Couldn't be better.
It's not wrong.
This isn't generic at all, nice.
Terrible week. Anyway, thanks.
Never say "this is useless" in a review.
The previous version was terrible; this one is good.
The last one was too vague, this is much better.
I was wrong about the date, it's the 5th.
Is this too generic for the board?
Nothing about this is wrong.
Can't complain.
Start over with the next ticket.
Ship it. The build is broken, but that is a separate problem.
The input file was garbage, so you did well.
My last prompt was too vague, sorry.
This is wrong in the source too, so leave it.
Why is this test failing? It's wrong on CI only.
Our competitor's release notes are terrible.
It was bad, but now it is fine.
Your call, I don't mind.
That is sick, thanks!
很好，比上次那份空洞的强多了。
没什么问题
上周那份写得太差了，这份不错。
不对，是我记错了，你写的没问题。
这个接口太烂了，下一步帮我重构它
不用重写了，挺好
没错，就是这样
我没用过这个工具
这周业绩太差了，不过周报写得可以。
"""


def is_rejection(text, *, follows_other_work=False):
    return rejecting([Reply(text, 1, follows_other_work)], ["release-notes", "NOTES.md"]) is not None


@pytest.mark.parametrize("text", REJECTIONS.strip().split("\n"))
def test_a_rejection(text):
    assert is_rejection(text)


@pytest.mark.parametrize("text", LOOK_ALIKES.strip().split("\n"))
def test_a_look_alike(text):
    assert not is_rejection(text)


def test_replies_that_no_wording_was_written_for():
    """Model-labelled. The figures are in docs/comply.md, so do not tune the wordings on this file."""
    lines = Path(__file__).with_name("held_out_replies.tsv").read_text(encoding="utf-8").splitlines()
    found = Counter(label for label, text in (line.split("\t") for line in lines) if is_rejection(text))
    assert found["rejection"] >= 22
    assert not found["other"]


def test_pasted_text_is_not_the_users():
    assert not is_rejection("Here is the log:\n```\nthis is wrong\n```\nCarry on.")


def test_after_other_work_a_complaint_must_name_the_output():
    assert not is_rejection("This is generic.", follows_other_work=True)
    assert is_rejection("By the way, those release notes were generic.", follows_other_work=True)
    assert is_rejection("`NOTES.md` is useless.", follows_other_work=True)


@given(st.text(), st.text())
def test_any_text_and_any_name_can_be_read(text, name):
    reply = Reply(text, 1, False)
    assert rejecting([reply], [name]) in (None, reply)
