name: gradecase
description: Checks a student's work against a course's cases, or verifies the course. See docs/bundles.md.

inputs:
  command:
    description: "`check` for a student's work, or `verify` for the course itself."
    default: check
  assignment:
    description: A folder's name under cases/. By default `check` finds it from the work, and `verify` takes all.
  submission:
    description: The folder or zip that holds the work. By default the workspace, or its work/ if it is a bundle.
  course:
    description: The folder that holds cases/. It may be a bundle or an instructor's course.
    default: .
  min-score:
    description: Succeed when the score reaches this, in points or as a percentage (80%). By default all must pass.
  junit:
    description: A file to write a JUnit report to.
  set-up-sandbox:
    description: Whether to install Ubuntu's packages and allow user namespaces. `false` leaves the system as it is.
    default: "true"

outputs:
  score:
    description: The points that `check` gave. Empty when the work could not be graded.
    value: ${{ steps.gradecase.outputs.score }}

# Inputs reach the shell through env alone, so that none can be read as a command.
runs:
  using: composite
  steps:
    - name: Set up the sandbox
      shell: bash
      env:
        SET_UP: ${{ inputs.set-up-sandbox }}
      run: |
        case "$SET_UP" in
          true) ;;
          false) exit 0 ;;
          *) echo '::error::set-up-sandbox must be true or false.'; exit 2 ;;
        esac
        if ! command -v apt-get >/dev/null; then
          echo '::warning::The sandbox can be set up only on Ubuntu and Debian.'
          exit 0
        fi
        as_root() { if [ "$EUID" = 0 ]; then "$@"; else sudo "$@"; fi; }
        if ! command -v bwrap >/dev/null; then
          as_root apt-get update -q
          as_root apt-get install -qy --no-install-recommends bubblewrap
        fi
        restriction=kernel.apparmor_restrict_unprivileged_userns
        if [ "$(sysctl -n "$restriction" 2>/dev/null)" = 1 ]; then
          as_root sysctl -w "$restriction=0" || echo '::warning::User namespaces could not be allowed.'
        fi

    - name: Find or build gradecase
      id: tool
      shell: bash
      env:
        COURSE: ${{ inputs.course }}
      run: |
        if [ -f "${COURSE:-.}/.gradecase/dist/gradecase.js" ]; then
          echo 'bundled=true' >>"$GITHUB_OUTPUT"
        else
          cd "$GITHUB_ACTION_PATH"
          node scripts/set-up.js
          node scripts/build.js --no-types
        fi

    - name: Find what the assignments need
      id: needs
      shell: bash
      env:
        BUNDLED: ${{ steps.tool.outputs.bundled }}
        ASSIGNMENT: ${{ inputs.assignment }}
        COURSE: ${{ inputs.course }}
      run: |
        home=$GITHUB_ACTION_PATH
        if [ "$BUNDLED" = true ]; then home=${COURSE:-.}/.gradecase; fi
        node -- "$home/dist/gradecase.js" "--course=${COURSE:-.}" doctor --format=json | node -e '
          const { assignments = [] } = JSON.parse(fs.readFileSync(0));
          const needs = assignments.filter(({ name }) => ["", name].includes(process.env.ASSIGNMENT)).map((each) => each.needs ?? {});
          const all = (key) => [...new Set(needs.flatMap((each) => each[key] ?? []))];
          const versions = Object.assign({}, ...all("versions"));
          for (const [name, version] of Object.entries(versions)) console.log(`${name}=${version}`);
          console.log(`packages=${all("github").join(" ")}\ninstall=${all("install").join("; ")}`);
        ' >>"$GITHUB_OUTPUT"

    - if: steps.needs.outputs.python
      uses: actions/setup-python@v5
      with:
        python-version: ${{ steps.needs.outputs.python }}
    - if: steps.needs.outputs.java
      uses: actions/setup-java@v5
      with:
        java-version: ${{ steps.needs.outputs.java }}
        distribution: temurin
    - if: steps.needs.outputs.node
      uses: actions/setup-node@v5
      with:
        node-version: ${{ steps.needs.outputs.node }}

    - name: Install compilers and libraries
      shell: bash
      env:
        SET_UP: ${{ inputs.set-up-sandbox }}
        COURSE: ${{ inputs.course }}
        PACKAGES: ${{ steps.needs.outputs.packages }}
        INSTALL: ${{ steps.needs.outputs.install }}
      run: |
        if [ "$SET_UP" = true ] && [ -n "$PACKAGES" ] && command -v apt-get >/dev/null; then
          as_root() { if [ "$EUID" = 0 ]; then "$@"; else sudo "$@"; fi; }
          read -ra packages <<<"$PACKAGES"
          as_root apt-get update -q
          as_root apt-get install -qy --no-install-recommends "${packages[@]}"
        fi
        # gradecase wrote these lines, from names that it has checked.
        cd -- "${COURSE:-.}"
        bash -ec "$INSTALL"

    - name: Run gradecase
      id: gradecase
      shell: bash
      env:
        BUNDLED: ${{ steps.tool.outputs.bundled }}
        COMMAND: ${{ inputs.command }}
        ASSIGNMENT: ${{ inputs.assignment }}
        SUBMISSION: ${{ inputs.submission }}
        COURSE: ${{ inputs.course }}
        MIN_SCORE: ${{ inputs.min-score }}
        JUNIT: ${{ inputs.junit }}
      run: |
        home=$GITHUB_ACTION_PATH
        if [ "$BUNDLED" = true ]; then home=${COURSE:-.}/.gradecase; fi
        gradecase=(node -- "$home/dist/gradecase.js" "--course=${COURSE:-.}")
        words=()
        if [ -n "$ASSIGNMENT" ]; then words+=("$ASSIGNMENT"); fi
        case "$COMMAND" in
          check) ;;
          verify) exec "${gradecase[@]}" verify -- "${words[@]}" ;;
          *) echo '::error::command must be check or verify.'; exit 2 ;;
        esac

        # Written as a path, a folder is never taken for an assignment of the same name.
        case "$SUBMISSION" in
          '') ;;
          .* | */*) words+=("$SUBMISSION") ;;
          *) words+=("./$SUBMISSION") ;;
        esac
        result=$(mktemp "$RUNNER_TEMP/gradecase-XXXXXX")
        flags=(--format=github "--output=json=$result")
        if [ -n "$MIN_SCORE" ]; then flags+=("--min-score=$MIN_SCORE"); fi
        if [ -n "$JUNIT" ]; then flags+=("--output=junit=$JUNIT"); fi
        status=0
        "${gradecase[@]}" check "${flags[@]}" -- "${words[@]}" || status=$?
        if [ -s "$result" ]; then
          node -p '"score=" + (JSON.parse(fs.readFileSync(0)).score.earned ?? "")' <"$result" >>"$GITHUB_OUTPUT"
        fi
        exit "$status"
