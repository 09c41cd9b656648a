# For a student's repository, as .gitlab-ci.yml. Replace the two variables.
# A merge request cannot edit the cases, but it can edit this file: the result is feedback, not the grade of record.
gradecase:
  image: node:22-bookworm # It has git, gcc and g++.
  timeout: 10 minutes
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  variables:
    # What `gradecase bundle` wrote, in a repository that only staff can push to. Never the course itself: students
    # can read whatever this job can.
    BUNDLE_URL: https://gitlab.example.edu/YOUR-GROUP/YOUR-BUNDLE.git
    BUNDLE_COMMIT: BUNDLE-COMMIT
  script:
    - course=$(mktemp -d)
    - git clone --quiet --no-checkout "$BUNDLE_URL" "$course"
    - git -C "$course" checkout --quiet --detach "$BUNDLE_COMMIT"
    - >-
      node "$course/.gradecase/dist/gradecase.js" check --course "$course" --min-score 80%
      --output junit=gradecase.xml --output html=gradecase.html
  artifacts:
    when: always
    paths: [gradecase.html]
    reports:
      junit: gradecase.xml
