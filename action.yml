name: skillgauge
description: Check that Agent Skills load and are safe, or gate one for a registry.
branding:
  icon: check-circle
  color: green

inputs:
  command:
    description: "`audit` or `gate`."
    default: audit
  paths:
    description: Skills or folders, one on each line. `audit` defaults to the repository, `gate` to the changed skill.
    default: ""
  base:
    description: For `gate`, the revision that holds the settings and approvals. Check out with `fetch-depth` 0.
    default: ${{ github.event.pull_request.base.sha }}
  arguments:
    description: More flags, separated by spaces, such as `--fail-on warning`.
    default: ""
  upload-sarif:
    description: Send the findings to code scanning. The job needs the `security-events` write permission.
    default: "false"

outputs:
  exit-code:
    description: 0 passed, 1 failed, 2 wrong call, 3 no verdict or manual review.
    value: ${{ steps.run.outputs.exit-code }}
  sarif:
    description: The path of the SARIF report.
    value: ${{ steps.run.outputs.sarif }}
  json:
    description: The path of the JSON report.
    value: ${{ steps.run.outputs.json }}

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v5
      with:
        python-version: "3.12"
        update-environment: false

    - name: Install skillgauge
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      # -I keeps a `venv.py` or `pip.py` in the checked-out pull request from being imported.
      run: |
        "$PYTHON" -I -m venv "$RUNNER_TEMP/skillgauge"
        programs="$RUNNER_TEMP/skillgauge/bin"
        if [ "$RUNNER_OS" = Windows ]; then programs="$RUNNER_TEMP/skillgauge/Scripts"; fi
        "$programs/python" -I -m pip install --quiet "${GITHUB_ACTION_PATH}[api]"
        echo "SKILLGAUGE=$programs/skillgauge" >> "$GITHUB_ENV"

    - id: run
      name: Run skillgauge
      shell: bash
      env:
        COMMAND: ${{ inputs.command }}
        PATHS: ${{ inputs.paths }}
        BASE: ${{ inputs.base }}
        ARGUMENTS: ${{ inputs.arguments }}
      run: |
        read -r -d '' -a flags <<< "$ARGUMENTS" || true
        IFS=$'\n' read -r -d '' -a paths <<< "$PATHS" || true
        case "$COMMAND" in
          audit) if [ "${#paths[@]}" = 0 ]; then paths=(.); fi ;;
          gate) if [ -n "$BASE" ]; then flags+=(--base "$BASE"); fi ;;
          *) echo "::error::command must be audit or gate"; exit 2 ;;
        esac
        report="$(mktemp -d "$RUNNER_TEMP/skillgauge-XXXXXX")/report"
        code=0
        "$SKILLGAUGE" "$COMMAND" --format github --also "$report.sarif" --also "$report.json" \
          --also "$report.md" "${flags[@]}" -- "${paths[@]}" || code=$?
        echo "exit-code=$code" >> "$GITHUB_OUTPUT"
        if [ -f "$report.sarif" ]; then
          printf 'sarif=%s\njson=%s\n' "$report.sarif" "$report.json" >> "$GITHUB_OUTPUT"
          # GitHub drops a summary over 1 MiB.
          head -c 1000000 "$report.md" >> "$GITHUB_STEP_SUMMARY"
        fi

    - if: inputs.upload-sarif == 'true' && steps.run.outputs.sarif != ''
      uses: github/codeql-action/upload-sarif@v4
      with:
        sarif_file: ${{ steps.run.outputs.sarif }}
        category: skillgauge-${{ inputs.command }}

    - name: Pass on the verdict
      shell: bash
      env:
        CODE: ${{ steps.run.outputs.exit-code }}
      run: exit "$CODE"
