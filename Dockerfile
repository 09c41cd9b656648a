# gradecase with compilers, for the container back end. Untried: docs/security.md says how to use it.
FROM node:22-bookworm-slim

RUN apt-get update \
  && apt-get install -y --no-install-recommends g++ make python3 default-jdk-headless \
  && rm -rf /var/lib/apt/lists/*

WORKDIR /opt/gradecase
COPY . .
RUN npm run build && ln -s /opt/gradecase/dist/gradecase.js /usr/local/bin/gradecase

# Only root may enter /grading, so what is mounted below it is closed to programs whatever its own permissions.
RUN install -d -m 700 /grading
ENV XDG_CACHE_HOME=/grading/cache
WORKDIR /grading/course

# The grader stays root, so that it can run each program as an unprivileged user.
ENTRYPOINT ["gradecase"]
