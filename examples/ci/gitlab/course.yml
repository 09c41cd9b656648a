# For a course's private repository, as .gitlab-ci.yml. Replace the two variables.
verify:
  image: node:22-bookworm # It has git, gcc and g++.
  timeout: 30 minutes
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  variables:
    GRADECASE_URL: https://gitlab.example.edu/YOUR-GROUP/gradecase.git
    GRADECASE_COMMIT: GRADECASE-COMMIT
  script:
    - tool=$(mktemp -d)
    - git clone --quiet --no-checkout "$GRADECASE_URL" "$tool"
    - git -C "$tool" checkout --quiet --detach "$GRADECASE_COMMIT"
    - npm --prefix "$tool" run build
    - node "$tool/dist/gradecase.js" verify
