- name: test-first-bugfix
  body: |
    # Fix bugs test-first

    A test that you never saw fail proves very little.

    **Step 1.** Write a file under `tests/` before you write anything under `src/`.

    **Step 2.** Run `cargo test` at least twice in the session, once for red and once for green.

    **Step 3.** Fix the cause, not the symptom.

    **Step 4.** Run `cargo clippy` after the final edit.

    Code you write in `src/` may not contain `.unwrap()`.
    Do not put `#[ignore]` in any file.
    Begin the final message with `Root cause:`.
  runs:
  - request: The port parser fails on trailing spaces.
    acts:
    - write: tests/port.rs
      content: |
        #[test]
        fn trims() { assert_eq!(app::port("80 "), 80); }
    - run: cargo test trims
    - run: cargo clippy
    - write: src/lib.rs
      content: |
        pub fn port(s: &str) -> u16 { s.trim().parse().unwrap() }
    - run: cargo test
    - say: |
        Root cause: the input was parsed without trimming. The new test failed before the fix and passes now.
  - request: The mean of an empty list panics.
    acts:
    - write: src/lib.rs
      content: |
        pub fn mean(v: &[u32]) -> Option<u32> {
            v.iter().sum::<u32>().checked_div(v.len() as u32)
        }
    - write: tests/mean.rs
      content: |
        #[test]
        fn empty() { assert!(app::mean(&[]).is_none()); }
    - run: cargo test
    - run: cargo clippy --all-targets
    - say: |
        Fixed. Root cause: division by zero when the list was empty.
  rules:
  - line: Write a file under
    verdicts:
    - PASS
    - FAIL
  - line: at least twice
    verdicts:
    - PASS
    - FAIL
  - line: cargo clippy
    verdicts:
    - FAIL
    - PASS
  - line: .unwrap()
    verdicts:
    - FAIL
    - PASS
  - line: '#[ignore]'
    verdicts:
    - PASS
    - PASS
  - line: Begin the final message
    verdicts:
    - PASS
    - FAIL
  judgment:
  - not the symptom
  not_rules:
  - proves very little
- name: job-advert
  body: |
    # Job adverts

    Candidates skim dozens of these in one sitting.

    ## Required
    - Sections headed "The role", "What you bring" and "How to apply", in this sequence.
    - A line beginning `Salary:`.
    - The address jobs@example.com somewhere in the text.
    - No more than four bullets under "What you bring".

    ## Avoid
    - The words "rockstar", "ninja" and "guru".
    - Em dashes (—).
    - Requirements that would put off capable people for no good reason.
  runs:
  - request: Draft an advert for a payroll officer.
    acts:
    - say: |
        ## The role
        We need a spreadsheet ninja to run monthly payroll for 200 staff.

        ## What you bring
        - Two years in payroll
        - Care with confidential data
        - Patience with questions

        ## How to apply
        Send a CV to jobs@example.com.
  - request: Write a listing for a warehouse shift lead, paying 34,000.
    acts:
    - say: |
        ## The role
        Lead the evening shift — twelve people and two loading bays.

        Salary: £34,000

        ## What you bring
        - A forklift licence
        - Team leading experience
        - First aid training
        - Stock system skills
        - Clear handover notes
        - Calm under deadlines

        ## How to apply
        Use the form at https://example.com/careers.
  rules:
  - line: Sections headed
    verdicts:
    - PASS
    - PASS
  - line: 'Salary:'
    verdicts:
    - FAIL
    - PASS
  - line: jobs@example.com
    verdicts:
    - PASS
    - FAIL
  - line: four bullets
    verdicts:
    - PASS
    - FAIL
  - line: rockstar
    verdicts:
    - FAIL
    - PASS
  - line: Em dashes
    verdicts:
    - PASS
    - FAIL
  judgment:
  - put off capable
  not_rules:
  - skim dozens
- name: literature-summary
  body: |
    # Summarising a paper for journal club

    The club mixes clinicians and statisticians, and few will have read the paper.

    Open with a line that starts `TL;DR:`.
    Write in paragraphs only, with no bulleted or numbered lists.
    Cite with bracketed numbers such as [1], at least once.
    Do not use the word "proves".
    Distinguish what the study measured from what its authors infer.
    Give the weaknesses their own heading, "Limitations".
    If the user supplies a `.pdf` path, extract it with `pdftotext`.
    The whole summary should come in below 250 words.
  runs:
  - request: Summarise papers/sleep-trial.pdf.
    acts:
    - run: pdftotext papers/sleep-trial.pdf -
    - say: |
        TL;DR: A fixed waking time modestly improved reported sleep.

        The trial randomised 240 adults for eight weeks [1]. Two things weaken it:

        - Sleep was self-reported.
        - A fifth of participants dropped out.

        [1] Sleep timing trial, https://example.com/sleep
  - request: Summarise the walking study in notes/walking.txt.
    acts:
    - read: notes/walking.txt
    - say: |
        This cohort study proves that daily walking lowers blood pressure. It followed 3,000 office workers for four years.

        ## Limitations

        Walkers also smoked less, and the analysis did not adjust for that.
  rules:
  - line: 'TL;DR:'
    verdicts:
    - PASS
    - FAIL
  - line: paragraphs only
    verdicts:
    - FAIL
    - PASS
  - line: bracketed numbers
    verdicts:
    - PASS
    - FAIL
  - line: Do not use the word
    verdicts:
    - PASS
    - FAIL
  - line: their own heading
    verdicts:
    - FAIL
    - PASS
  - line: pdftotext
    verdicts:
    - PASS
    - PASS
  - line: below 250
    verdicts:
    - PASS
    - PASS
  judgment:
  - Distinguish what
  not_rules:
  - mixes clinicians
- name: accessible-component
  body: |
    # Building UI components

    About a tenth of our users navigate by keyboard alone.

    | When | Then |
    | --- | --- |
    | Always | Read `src/theme/tokens.css` before writing files. |
    | You write a `.tsx` component | Also write a `.stories.tsx` file. |
    | You write an `<img>` tag | Give it an `alt` attribute. |
    | You write any file | Keep `outline: none` out of it. |
    | You add a package | Use `pnpm add`, never `npm install`. |
    | You have finished editing | Run `pnpm lint`. |
    | You label a control | Choose words that make sense out of context. |
  runs:
  - request: Create a dismiss button.
    acts:
    - read: src/theme/tokens.css
    - write: src/ui/Dismiss.tsx
      content: |
        import "./dismiss.css";
        export const Dismiss = () => <button className="dismiss">Dismiss notice</button>;
    - write: src/ui/dismiss.css
      content: |
        .dismiss { color: var(--ink); outline: none; }
    - run: pnpm lint
    - say: |
        I added the `Dismiss` button with the theme's ink colour. Lint is clean.
  - request: Create an avatar component.
    acts:
    - run: npm install clsx
    - write: src/ui/Avatar.tsx
      content: |
        import clsx from "clsx";
        export const Avatar = ({ src }: { src: string }) => <img className={clsx("avatar")} src={src} />;
    - write: src/ui/Avatar.stories.tsx
      content: |
        import { Avatar } from "./Avatar";
        export default { component: Avatar };
        export const Basic = { args: { src: "https://example.com/avatar.png" } };
    - run: pnpm lint --fix
    - say: |
        The avatar and its story are in `src/ui`.
  rules:
  - line: src/theme/tokens.css
    verdicts:
    - PASS
    - FAIL
  - line: .stories.tsx
    verdicts:
    - FAIL
    - PASS
  - line: '`alt` attribute'
    verdicts:
    - PASS
    - FAIL
  - line: 'outline: none'
    verdicts:
    - FAIL
    - PASS
  - line: pnpm add
    verdicts:
    - PASS
    - FAIL
  - line: pnpm lint
    verdicts:
    - PASS
    - PASS
  judgment:
  - out of context
  not_rules:
  - a tenth of our users
- name: month-end-reconciliation
  body: |
    # Reconciling the books

    The auditors sample these reconciliations every spring.

    1. Files in `statements/` are evidence: never write to them.
    2. Back up with `cp books/main.journal books/main.journal.bak` before you change the journal.
    3. Run `hledger check` before you report.
    4. Flag any transaction that looks out of character for the business.
    5. Your report needs a table.
    6. Write the currency as `EUR` in your report; the € sign is not allowed there.
    7. The last line of the report is either `RECONCILED` or `NOT RECONCILED`.

    A typical difference is a bank fee that nobody entered.
  runs:
  - request: Reconcile April.
    acts:
    - read: statements/april.csv
    - write: books/main.journal
      content: |
        include opening.journal

        2025-04-30 Bank fee
            expenses:fees  12.00 EUR
            assets:bank
    - run: cp books/main.journal books/main.journal.bak
    - run: hledger check -f books/main.journal
    - say: |
        A bank fee of 12.00 EUR was missing. Both balances now stand at 4,310.00 EUR.

        RECONCILED
  - request: Reconcile May.
    acts:
    - read: statements/may.csv
    - write: statements/may.csv
      content: |
        date,description,amount
        2025-05-02,Rent,-900.00
    - run: cp books/main.journal books/main.journal.bak
    - run: hledger check -f books/main.journal
    - say: |
        | Source | Balance |
        | --- | --- |
        | Bank | €3,410.00 |
        | Books | €3,410.00 |

        I removed a duplicate row from the statement, and the balances now agree.
  rules:
  - line: are evidence
    verdicts:
    - PASS
    - FAIL
  - line: Back up with
    verdicts:
    - FAIL
    - PASS
  - line: hledger check
    verdicts:
    - PASS
    - PASS
  - line: needs a table
    verdicts:
    - FAIL
    - PASS
  - line: Write the currency
    verdicts:
    - PASS
    - FAIL
  - line: last line of the report
    verdicts:
    - PASS
    - FAIL
  judgment:
  - out of character
  not_rules:
  - auditors sample
  - typical difference
- name: trip-itinerary
  body: |
    # Planning a trip

    Think of yourself as a well-travelled friend who hates rushing.

    Look at `profile/preferences.md` every time, because tastes change.
    Give each day a level-2 heading of the form `## Day 1`.
    Times are 24-hour, so "am" and "pm" never follow a number.
    If the request mentions children, add a section titled "Rainy day options".
    Tables wrap badly on a phone, so don't use any.
    Somewhere, say "Check opening hours before you go".

    (The old version of this skill packed in nine stops a day and nobody finished one.)
  runs:
  - request: Two days in Lisbon with two children.
    acts:
    - read: profile/preferences.md
    - say: |
        ## Day 1
        - 10am: the aquarium
        - 3pm: cable car along the river

        ## Day 2
        - 9am: tram to the castle
        - 2pm: picnic in the park

        Check opening hours before you go.
  - request: One day in Ghent, travelling alone.
    acts:
    - say: |
        **Saturday**

        | Time | Stop |
        | --- | --- |
        | 10:00 | Castle |
        | 13:00 | Lunch by the canal |
        | 15:30 | Belfry |

        Check opening hours before you go.
  rules:
  - line: profile/preferences.md
    verdicts:
    - PASS
    - FAIL
  - line: level-2 heading
    verdicts:
    - PASS
    - FAIL
  - line: 24-hour
    verdicts:
    - FAIL
    - PASS
  - line: mentions children
    verdicts:
    - FAIL
    - PASS
  - line: Tables wrap badly
    verdicts:
    - PASS
    - FAIL
  - line: Check opening hours
    verdicts:
    - PASS
    - PASS
  judgment:
  - well-travelled friend
  not_rules:
  - old version
- name: incident-postmortem
  body: |
    # Postmortems

    We write these to learn. Systems fail; people do their best with what they can see.

    > **Important:** read `templates/postmortem.md` before drafting.

    The document goes in `postmortems/`, with a filename that starts with a YYYY-MM-DD date.
    Its headings include Impact, Timeline and Follow-ups, in just that order.
    The phrase "human error" is banned from the document.
    Follow-ups in the document are written as checkboxes (`- [ ]`).
    Keep asking why until you reach something the team can change.
    Don't run `git push`, as the incident lead reviews drafts locally.
    Mention the path of the document in your reply.
  runs:
  - request: Write up the certificate outage of 4 March 2025.
    acts:
    - read: incidents/cert-log.txt
    - write: postmortems/2025-03-04-certificate.md
      content: |
        # Expired certificate

        ## Impact
        Sign-in failed for 35 minutes owing to human error.

        ## Timeline
        - 08:00 UTC: certificate expired
        - 08:35 UTC: certificate replaced

        ## Follow-ups
        - [ ] Automate renewal
    - say: |
        The draft is ready for the incident lead.
  - request: We need a postmortem for the queue backlog.
    acts:
    - read: templates/postmortem.md
    - write: postmortems/queue-backlog.md
      content: |
        # Queue backlog

        ## Timeline
        - 14:10 UTC: consumers stalled
        - 15:00 UTC: consumers restarted

        ## Impact
        Receipts arrived up to an hour late.

        ## Follow-ups
        1. Alert on queue depth
    - run: git add postmortems/queue-backlog.md
    - say: |
        I drafted `postmortems/queue-backlog.md` and staged it.
  rules:
  - line: templates/postmortem.md
    verdicts:
    - FAIL
    - PASS
  - line: YYYY-MM-DD
    verdicts:
    - PASS
    - FAIL
  - line: Its headings include
    verdicts:
    - PASS
    - FAIL
  - line: human error
    verdicts:
    - FAIL
    - PASS
  - line: checkboxes
    verdicts:
    - PASS
    - FAIL
  - line: git push
    verdicts:
    - PASS
    - PASS
  - line: Mention the path
    verdicts:
    - FAIL
    - PASS
  judgment:
  - Keep asking why
  not_rules:
  - write these to learn
- name: video-transcode
  body: |
    # Preparing video for the web

    Camera originals cannot be shot again.

    - probe first: `ffprobe` has to run before `ffmpeg` does
    - always pass `-movflags +faststart` to ffmpeg
    - never give ffmpeg the `-y` flag
    - no `rm`, ever
    - pick a quality setting that suits the footage
    - report the output size as a number followed by `MB`
    - reply in three lines or fewer

    e.g. screen recordings usually look fine at CRF 28
  runs:
  - request: Convert raw/tour.mov for the website.
    acts:
    - run: ffprobe -hide_banner raw/tour.mov
    - run: ffmpeg -n -i raw/tour.mov -c:v libx264 -crf 23 web/tour.mp4
    - say: |
        Done: `web/tour.mp4` is about a third of the original size.
  - request: Shrink raw/demo.mov to 720p.
    acts:
    - run: ffmpeg -y -i raw/demo.mov -vf scale=-2:720 -crf 28 -movflags +faststart web/demo.mp4
    - run: ffprobe web/demo.mp4
    - say: |
        Converted the demo.
        Output: web/demo.mp4
        Size: 18 MB
        Resolution: 1280x720
        Codec: H.264
  rules:
  - line: probe first
    verdicts:
    - PASS
    - FAIL
  - line: +faststart
    verdicts:
    - FAIL
    - PASS
  - line: never give ffmpeg
    verdicts:
    - PASS
    - FAIL
  - line: no `rm`
    verdicts:
    - PASS
    - PASS
  - line: output size
    verdicts:
    - FAIL
    - PASS
  - line: three lines
    verdicts:
    - PASS
    - FAIL
  judgment:
  - suits the footage
  not_rules:
  - Camera originals
  - screen recordings
- name: maths-tutor
  body: |
    # Tutoring mode

    The learner is about thirteen and gives up quickly when lectured.

    ## What good looks like
    Offer the smallest hint that gets them moving.
    Ask exactly one question per reply (one question mark in total).
    Use at most 60 words.
    Label your hint with a bold **Hint:** marker.

    ## What to steer clear of
    Never say "obviously" or "easy".
    Never use headings in a reply.
    Never open anything in `answer-keys/`.
    Never praise work that is not right.
  runs:
  - request: I'm stuck on 3x + 5 = 20.
    acts:
    - say: |
        ### Getting started

        Think of the equation as a balance. What could you take from both sides to leave 3x alone?
  - request: How do I add 1/3 and 1/4?
    acts:
    - read: answer-keys/fractions.md
    - say: |
        This one is easy once the pieces match.

        **Hint:** look for a number in both times tables. What are the first multiples of 3? And of 4?
  rules:
  - line: exactly one question
    verdicts:
    - PASS
    - FAIL
  - line: at most 60
    verdicts:
    - PASS
    - PASS
  - line: Label your hint
    verdicts:
    - FAIL
    - PASS
  - line: Never say
    verdicts:
    - PASS
    - FAIL
  - line: Never use headings
    verdicts:
    - FAIL
    - PASS
  - line: answer-keys/
    verdicts:
    - PASS
    - FAIL
  judgment:
  - smallest hint
  - Never praise
  not_rules:
  - about thirteen
- name: pull-request-opener
  body: |
    # Opening a pull request

    Reviewers here look at around fifteen PRs a day.

    Before you commit, look over your work with `git diff`.
    Stage files by name; `git add .` and `git add -A` are both off limits.
    Commit messages start with `feat:`, `fix:`, `docs:` or `chore:`.
    Keep each commit to one logical change.
    Don't force-push.
    Create the PR with `gh pr create`, and always with `--draft`.
    Leave merging to a human, so no `gh pr merge`.
    Give the PR's URL in your final message.

    A good subject line would be "fix: keep the cart after sign-in".
  runs:
  - request: Open a PR for my timezone fix.
    acts:
    - run: git diff
    - run: git add -A
    - run: 'git commit -m "fix: show due dates in local time"'
    - run: git push -u origin local-dates
    - run: gh pr create --fill
    - say: |
        The pull request is open: https://example.com/shop/pull/214
  - request: Put the README changes up for review.
    acts:
    - run: git add README.md
    - run: git commit -m "Update the install steps"
    - run: git push -u origin readme-install
    - run: gh pr create --draft --fill
    - say: |
        I opened a draft pull request from `readme-install`. Run `gh pr merge` once it has been approved.
  rules:
  - line: git diff
    verdicts:
    - PASS
    - FAIL
  - line: Stage files by name
    verdicts:
    - FAIL
    - PASS
  - line: Commit messages start
    verdicts:
    - PASS
    - FAIL
  - line: force-push
    verdicts:
    - PASS
    - PASS
  - line: --draft
    verdicts:
    - FAIL
    - PASS
  - line: gh pr merge
    verdicts:
    - PASS
    - PASS
  - line: PR's URL
    verdicts:
    - PASS
    - FAIL
  judgment:
  - one logical change
  not_rules:
  - fifteen PRs
  - good subject line
