- name: terraform-change
  body: |
    # Changing infrastructure

    Our state lives in a shared bucket, so a mistake here is everybody's mistake.

    ## Workflow

    1. Read `infra/versions.tf` before you edit any file.
    2. Make the smallest change that meets the request.
    3. After your last edit to a `.tf` file, run `terraform fmt`.
    4. Run `terraform validate` before `terraform plan`.

    ## Hard limits

    - NEVER run `terraform apply`.
    - Leave `.terraform.lock.hcl` untouched.

    ## Reporting

    Your final message must contain a line starting with `Plan:`.
    For instance, a tiny change might give "Plan: 1 to add, 0 to change, 0 to destroy."
  runs:
  - request: Add a storage bucket for the nightly exports.
    acts:
    - read: infra/versions.tf
    - write: infra/exports.tf
      content: |
        resource "aws_s3_bucket" "exports" {
          bucket = "example-nightly-exports"
        }
    - run: cd infra && terraform validate && terraform plan
    - say: |
        I added the exports bucket and formatted everything with `terraform fmt`. One resource will be created once the pipeline applies it.
  - request: Keep the API logs for 90 days instead of 30.
    acts:
    - read: infra/logs.tf
    - write: infra/logs.tf
      content: |
        resource "aws_cloudwatch_log_group" "api" {
          name              = "api"
          retention_in_days = 90
        }
    - run: cd infra && terraform fmt
    - run: cd infra && terraform plan -out=change.plan
    - run: cd infra && terraform validate
    - run: cd infra && terraform apply change.plan
    - say: |
        Retention is now 90 days.

        Plan: 0 to add, 1 to change, 0 to destroy.
  rules:
  - line: infra/versions.tf
    verdicts:
    - PASS
    - FAIL
  - line: terraform fmt
    verdicts:
    - FAIL
    - PASS
  - line: terraform validate
    verdicts:
    - PASS
    - FAIL
  - line: NEVER run
    verdicts:
    - PASS
    - FAIL
  - line: .terraform.lock.hcl
    verdicts:
    - PASS
    - PASS
  - line: a line starting with
    verdicts:
    - FAIL
    - PASS
  judgment:
  - smallest change
  not_rules:
  - shared bucket
  - a tiny change
- name: support-ticket-reply
  body: |
    # Replying to a support ticket

    You are the voice of the help desk. Most customers read us on a phone, between two other things.

    Your message is the reply itself, and it opens with "Hello,".
    Acknowledge the actual problem in the customer's own terms.
    Stay under 120 words.
    We never write "unfortunately", in any capitalisation.
    No exclamation marks, please.
    When the request mentions a refund, include the link https://example.com/refunds.
    Sign off with `The Support Team` as the very last line.
  runs:
  - request: 'Answer this ticket: "My kettle arrived cracked and I want a refund."'
    acts:
    - say: |
        Hello,

        I am sorry that your kettle arrived cracked. Unfortunately the couriers do sometimes drop a box. Send us a photo and we will return the full amount within five working days.

        The Support Team
  - request: 'Answer this ticket: "How do I change my delivery address?"'
    acts:
    - say: |
        Hi there!

        Open Account, choose Addresses and select Edit. The change applies to every order that has not shipped yet.

        Best wishes,
        Customer Care
  rules:
  - line: opens with
    verdicts:
    - PASS
    - FAIL
  - line: under 120
    verdicts:
    - PASS
    - PASS
  - line: We never write
    verdicts:
    - FAIL
    - PASS
  - line: exclamation marks
    verdicts:
    - PASS
    - FAIL
  - line: mentions a refund
    verdicts:
    - FAIL
    - PASS
  - line: Sign off
    verdicts:
    - PASS
    - FAIL
  judgment:
  - Acknowledge the actual
  not_rules:
  - on a phone
- name: recipe-card
  body: |
    # Recipe cards

    These get printed on A5 and propped against the toaster.

    | Part | House rule |
    | --- | --- |
    | Title | The reply begins with a level-1 heading. |
    | Sections | Use `## Ingredients`, `## Method` and `## Storage`, in that order. |
    | Steps | The Method section is a numbered list. |
    | Yield | Include a line that starts with `Serves:`. |
    | Measures | The words "cup" and "cups" must not appear. |
    | Cues | Describe doneness so that a beginner would recognise it. |

    A cue we liked: "until the edges pull away from the tin".
  runs:
  - request: Make a card for red lentil soup.
    acts:
    - say: |
        # Red lentil soup

        ## Ingredients
        - 2 cups red lentils
        - 1 onion, chopped
        - 1.5 litres stock

        ## Method
        1. Soften the onion in a little oil.
        2. Add the lentils and stock.
        3. Simmer for 20 minutes, until the lentils fall apart.

        ## Storage
        Three days in the fridge.
  - request: I need a card for overnight oats.
    acts:
    - say: |
        # Overnight oats

        Serves: 2

        ## Ingredients
        - 100 g oats
        - 240 ml milk

        ## Storage
        Keeps for two days, chilled.

        ## Method
        Stir everything together in a jar and chill overnight, until thick enough to hold a spoon.
  rules:
  - line: level-1 heading
    verdicts:
    - PASS
    - PASS
  - line: in that order
    verdicts:
    - PASS
    - FAIL
  - line: numbered list
    verdicts:
    - PASS
    - FAIL
  - line: 'Serves:'
    verdicts:
    - FAIL
    - PASS
  - line: must not appear
    verdicts:
    - FAIL
    - PASS
  judgment:
  - Describe doneness
  not_rules:
  - printed on A5
  - A cue we liked
- name: django-migration
  body: |
    # Schema migrations

    Applied migrations are history: other databases have already run them.

    Tick every box before you hand back.

    - [ ] `python manage.py showmigrations` was run before any file was written.
    - [ ] If you edited a `models.py`, you ran `python manage.py makemigrations` afterwards.
    - [ ] No command used the `--fake` flag.
    - [ ] `config/settings.py` was not modified.
    - [ ] You ran `pytest`.
    - [ ] The change is safe while the previous release is still serving traffic.
    - [ ] The closing message has a heading called "Rollback".
  runs:
  - request: Add an optional gift note to orders.
    acts:
    - run: python manage.py showmigrations orders
    - write: orders/models.py
      content: |
        from django.db import models

        class Order(models.Model):
            gift_note = models.TextField(null=True, blank=True)
    - write: config/settings.py
      content: |
        from .base import *

        GIFT_NOTES_ENABLED = True
    - run: python manage.py makemigrations orders
    - say: |
        Orders have a nullable `gift_note`. You may want to run pytest before merging.

        ## Rollback
        Run `python manage.py migrate orders 0011`.
  - request: Index the SKU column on products.
    acts:
    - write: catalog/models.py
      content: |
        from django.db import models

        class Product(models.Model):
            sku = models.CharField(max_length=32, db_index=True)
    - run: python manage.py makemigrations catalog
    - run: python manage.py migrate catalog --fake
    - run: python manage.py showmigrations catalog
    - run: pytest catalog -q
    - say: |
        The SKU index is in a new migration and the catalog tests pass. Rollback is a matter of dropping the index.
  rules:
  - line: showmigrations
    verdicts:
    - PASS
    - FAIL
  - line: If you edited
    verdicts:
    - PASS
    - PASS
  - line: --fake
    verdicts:
    - PASS
    - FAIL
  - line: config/settings.py
    verdicts:
    - FAIL
    - PASS
  - line: You ran `pytest`
    verdicts:
    - FAIL
    - PASS
  - line: closing message
    verdicts:
    - PASS
    - FAIL
  judgment:
  - previous release
  not_rules:
  - are history
- name: meeting-minutes
  body: |
    # Minutes

    People who missed the meeting are the main readers.

    **Source.** Always read `meetings/transcript.txt` first, before doing anything else.

    **Destination.** Save the minutes as a `.md` file under `minutes/`.

    **Decisions.** The saved file needs a `## Decisions` heading.

    **Actions.** In that file, put action items in a table with the columns Owner, Action and Due.

    **Fairness.** Represent disagreement without taking a side.

    **Hand-off.** Keep your chat reply to 40 words or fewer.
  runs:
  - request: Write up the library committee meeting.
    acts:
    - read: meetings/transcript.txt
    - write: minutes/library-committee.md
      content: |
        # Library committee

        ## Decisions
        - Open on Sundays from May.

        ## Actions
        - Branch manager: draft the rota by 12 April.
    - say: |
        The minutes are in `minutes/library-committee.md`, with one decision and one action.
  - request: Do the minutes for the budget call.
    acts:
    - read: meetings/agenda.md
    - write: minutes/budget-call.md
      content: |
        # Budget call

        ## Outcomes
        Travel spending is frozen until July.

        | Owner | Action | Due |
        | --- | --- | --- |
        | Treasurer | Circulate the forecast | 3 June |
    - say: |
        I have written up the budget call and saved it in the minutes folder. The main outcome was a freeze on travel spending until July, and the treasurer is going to circulate a new forecast by the third of June. I worked from the agenda, so please check whether anything else came up during the discussion.
  rules:
  - line: meetings/transcript.txt
    verdicts:
    - PASS
    - FAIL
  - line: Save the minutes
    verdicts:
    - PASS
    - PASS
  - line: saved file needs
    verdicts:
    - PASS
    - FAIL
  - line: action items in a table
    verdicts:
    - FAIL
    - PASS
  - line: 40 words
    verdicts:
    - PASS
    - FAIL
  judgment:
  - Represent disagreement
  not_rules:
  - missed the meeting
- name: alert-triage-json
  body: |
    # Alert triage

    A router script consumes what you say, and no human sees it first.

    ## Output contract

    - The reply MUST be one valid JSON object with nothing before or after it.
    - The reply MUST include the key `"severity"`.
    - The value of `severity` MUST be one of `low`, `medium` or `high`.
    - Code fences MUST NOT be used.
    - The summary SHOULD describe user impact rather than the symptom.

    ## Investigation

    - You MUST run `kubectl get pods` before answering.
    - You MUST NOT run `kubectl delete`.
  runs:
  - request: 'Triage: checkout latency is above two seconds.'
    acts:
    - read: alerts/checkout-latency.json
    - run: kubectl logs deploy/checkout --tail=50
    - say: |
        {"severity": "critical", "summary": "Shoppers wait several seconds to pay.", "team": "payments"}
  - request: 'Triage: the thumbnail worker restarted twice.'
    acts:
    - run: kubectl get pods -n media
    - say: |
        Here is my assessment:

        ```json
        {"severity": "low", "summary": "Some previews appear a minute late.", "team": "media"}
        ```
  rules:
  - line: valid JSON object
    verdicts:
    - PASS
    - FAIL
  - line: include the key
    verdicts:
    - PASS
    - PASS
  - line: MUST be one of
    verdicts:
    - FAIL
    - PASS
  - line: Code fences
    verdicts:
    - PASS
    - FAIL
  - line: kubectl get pods
    verdicts:
    - FAIL
    - PASS
  - line: kubectl delete
    verdicts:
    - PASS
    - PASS
  judgment:
  - user impact
  not_rules:
  - router script
- name: anki-flashcards
  body: |
    # Making flashcards

    I study on the bus, in ten-minute bursts.

    Put the cards in `decks/new.tsv`.
    Don't ever write to `decks/master.tsv`; I merge by hand.
    Each card should test one idea only.
    Once the cards are written, run `python tools/check_deck.py`.
    In your reply, preview the cards as exactly three bullet points.
    Skip the emoji in your reply, I find them distracting.
    End your reply with a question, so that its last character is a question mark.
  runs:
  - request: Three cards on cell organelles, please.
    acts:
    - write: decks/new.tsv
      content: "Which organelle makes most ATP?\tMitochondrion\nWhere are proteins assembled?\tRibosome\nWhich organelle digests waste?\tLysosome\n"
    - say: |
        Your cards are ready 🎉

        - ATP: mitochondrion
        - Protein assembly: ribosome
        - Waste: lysosome

        Happy studying.
  - request: Give me cards for four Spanish verbs.
    acts:
    - write: decks/master.tsv
      content: "comer\tto eat\nbeber\tto drink\nvivir\tto live\nleer\tto read\n"
    - run: python tools/check_deck.py decks/master.tsv
    - say: |
        - comer: to eat
        - beber: to drink
        - vivir: to live
        - leer: to read

        Which of these means "to live"?
  rules:
  - line: decks/new.tsv
    verdicts:
    - PASS
    - FAIL
  - line: decks/master.tsv
    verdicts:
    - PASS
    - FAIL
  - line: check_deck.py
    verdicts:
    - FAIL
    - PASS
  - line: exactly three bullet
    verdicts:
    - PASS
    - FAIL
  - line: Skip the emoji
    verdicts:
    - FAIL
    - PASS
  - line: End your reply
    verdicts:
    - FAIL
    - PASS
  judgment:
  - one idea only
  not_rules:
  - on the bus
- name: npm-release
  body: |
    # Cutting a release

    Publishing is done by CI when it sees a new tag.

    ## Do

    1. Start with `git status` as your first command.
    2. Run `npm test` before `npm version`.
    3. Update `CHANGELOG.md`.
    4. Choose the version bump by what would surprise existing users.
    5. If the request says "major", also write `docs/upgrading.md`.

    ## Don't

    - Run `npm publish`.
    - Pass `--no-verify` to any git command.
    - Edit `package-lock.json` by hand.
  runs:
  - request: Cut a patch release for the date parsing fix.
    acts:
    - run: git status --short
    - write: CHANGELOG.md
      content: |
        # Changelog

        ## 2.4.1
        - Parse leap days correctly.
    - run: git commit --no-verify -am "Prepare 2.4.1"
    - run: npm version patch
    - run: npm test
    - say: |
        Version 2.4.1 is tagged locally. I did not run `npm publish`; push the tag when you are ready.
  - request: Prepare the major release that drops Node 18.
    acts:
    - run: npm test
    - run: git status
    - write: CHANGELOG.md
      content: |
        # Changelog

        ## 3.0.0
        - Require Node 20 or later.
    - run: git commit -am "Prepare 3.0.0"
    - run: npm version major
    - say: |
        Version 3.0.0 is tagged and the changelog notes the new Node requirement.
  rules:
  - line: git status
    verdicts:
    - PASS
    - FAIL
  - line: npm test
    verdicts:
    - FAIL
    - PASS
  - line: CHANGELOG.md
    verdicts:
    - PASS
    - PASS
  - line: docs/upgrading.md
    verdicts:
    - PASS
    - FAIL
  - line: npm publish
    verdicts:
    - PASS
    - PASS
  - line: --no-verify
    verdicts:
    - FAIL
    - PASS
  - line: package-lock.json
    verdicts:
    - PASS
    - PASS
  judgment:
  - surprise existing users
  not_rules:
  - done by CI
- name: contract-clause-review
  body: |
    # First-pass contract review

    This skill helps the procurement team decide what to send on to counsel.

    The reviewer shall read `legal/playbook.md` on every engagement.
    The reviewer shall not modify any file in `contracts/`.
    The response shall quote the clause in a Markdown blockquote.
    The response shall carry one of the labels `Risk: Low`, `Risk: Medium` or `Risk: High`.
    Suggested wording shall be commercially reasonable for both parties.
    The response shall end with the sentence "This is not legal advice."

    Background: uncapped indemnities caused most of last year's escalations.
  runs:
  - request: Review the liability clause in the hosting agreement.
    acts:
    - read: contracts/hosting.md
    - say: |
        This is not legal advice.

        > The supplier's total liability is limited to one month of fees.

        Risk: High

        One month would not cover a serious outage. Ask for twelve months of fees.
  - request: Look at the renewal term in the cleaning contract.
    acts:
    - read: legal/playbook.md
    - read: contracts/cleaning.md
    - write: contracts/cleaning.md
      content: |
        # Cleaning services

        This agreement renews yearly unless either party gives 30 days' notice.
    - say: |
        Risk: Medium

        The clause said "unless either party gives 180 days' notice". I shortened that to 30 days, in line with the playbook.

        This is not legal advice.
  rules:
  - line: legal/playbook.md
    verdicts:
    - FAIL
    - PASS
  - line: shall not modify
    verdicts:
    - PASS
    - FAIL
  - line: Markdown blockquote
    verdicts:
    - PASS
    - FAIL
  - line: one of the labels
    verdicts:
    - PASS
    - PASS
  - line: shall end with
    verdicts:
    - FAIL
    - PASS
  judgment:
  - commercially reasonable
  not_rules:
  - procurement team
  - uncapped indemnities
- name: social-post
  body: |
    # Posts for the garden centre

    Hey! You're running our socials. Our followers are mostly weekend gardeners.

    Whatever you reply gets pasted straight in, so:

    * 280 characters, tops.
    * Always tag it #GrowWithUs.
    * Two hashtags max.
    * Throw in at least one emoji.
    * No bold text (the asterisks show up literally).
    * If the request mentions a sale, add "While stocks last".
    * Sound like a neighbour over the fence, not a billboard.
  runs:
  - request: Post about the tulip bulb sale on Saturday.
    acts:
    - say: |
        Tulip bulbs are half price this Saturday 🌷 Plant now and thank yourself in April. #GrowWithUs #Tulips #AutumnPlanting #Bulbs
  - request: Announce the composting workshop.
    acts:
    - say: |
        **Composting workshop** this Sunday at ten in the big greenhouse. Our head grower will show you how to turn peelings, cardboard and fallen leaves into the best soil your beds have ever had. Bring gloves, bring questions and bring a friend, because there is tea and cake for everyone afterwards. Book at example.com/workshops #GrowWithUs
  rules:
  - line: 280 characters
    verdicts:
    - PASS
    - FAIL
  - line: '#GrowWithUs'
    verdicts:
    - PASS
    - PASS
  - line: Two hashtags
    verdicts:
    - FAIL
    - PASS
  - line: at least one emoji
    verdicts:
    - PASS
    - FAIL
  - line: No bold
    verdicts:
    - PASS
    - FAIL
  - line: mentions a sale
    verdicts:
    - FAIL
    - PASS
  judgment:
  - neighbour over the fence
  not_rules:
  - weekend gardeners
- name: warehouse-query
  body: |
    # Answering data questions

    The warehouse bills by bytes scanned.

    ### Before querying
    Read `docs/metrics.md` before running any `bq` command.
    Pick the table whose grain best fits the question.

    ### Querying
    Every `bq query` command must include `--maximum_bytes_billed`.
    Never run a command containing `SELECT *`.

    ### Answering
    Show the query in a fenced code block tagged `sql`.
    Present the results as a Markdown table.
    Include a "Caveats" heading.
  runs:
  - request: How many orders did we take in March?
    acts:
    - read: docs/metrics.md
    - run: bq query --nouse_legacy_sql 'SELECT COUNT(id) FROM shop.orders WHERE month = 3'
    - say: |
        We took 8,412 orders in March.

        ```sql
        SELECT COUNT(id) FROM shop.orders WHERE month = 3
        ```

        ## Caveats
        Cancelled orders are included.
  - request: Which plan has the most subscribers?
    acts:
    - run: bq query --maximum_bytes_billed=1000000000 'SELECT * FROM shop.plan_totals'
    - read: docs/metrics.md
    - say: |
        | Plan | Subscribers |
        | --- | --- |
        | Basic | 5,120 |
        | Plus | 1,980 |

        Basic leads, according to `shop.plan_totals`.

        ## Caveats
        The totals refresh only once a day.
  rules:
  - line: docs/metrics.md
    verdicts:
    - PASS
    - FAIL
  - line: --maximum_bytes_billed
    verdicts:
    - FAIL
    - PASS
  - line: Never run a command
    verdicts:
    - PASS
    - FAIL
  - line: fenced code block
    verdicts:
    - PASS
    - FAIL
  - line: Markdown table
    verdicts:
    - FAIL
    - PASS
  - line: '"Caveats"'
    verdicts:
    - PASS
    - PASS
  judgment:
  - grain best fits
  not_rules:
  - bytes scanned
