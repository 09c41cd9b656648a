# gradecase with compilers, for the container back end. Untried: docs/security.md says how to use it.
# Give the versions that your assignments name, as in --build-arg JAVA=21.
ARG NODE=22
ARG JAVA=17
ARG PYTHON=3.12
FROM node:${NODE}-bookworm-slim AS node
FROM eclipse-temurin:${JAVA}-jdk AS java
FROM python:${PYTHON}-slim-bookworm

COPY --from=node /usr/local /usr/local
COPY --from=java /opt/java/openjdk /usr/lib/jvm/temurin
ENV PATH=$PATH:/usr/lib/jvm/temurin/bin

# Further packages of Debian's, such as clang.
ARG PACKAGES=
RUN apt-get update \
  && apt-get install -y --no-install-recommends g++ make $PACKAGES \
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
