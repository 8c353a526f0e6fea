FROM python:3.13-slim AS build
RUN pip install --no-cache-dir uv==0.13.15
ENV UV_PROJECT_ENVIRONMENT=/opt/skullking UV_COMPILE_BYTECODE=1 UV_PYTHON_DOWNLOADS=never
WORKDIR /src
# Dependencies first, so that a change to the code reuses their layer.
COPY pyproject.toml uv.lock ./
RUN uv sync --frozen --no-dev --no-install-project
COPY . .
RUN uv sync --frozen --no-dev --no-editable

FROM python:3.13-slim
RUN useradd --uid 10001 skullking && install --directory --owner skullking /data
COPY --from=build /opt/skullking /opt/skullking
ENV PATH=/opt/skullking/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    SKULLKING_DB=/data/skullking.db \
    SKULLKING_HEALTH_PORT=8080 \
    SKULLKING_IN_CONTAINER=1
USER 10001
# `skullking setup` saves .env in the working directory, so the token is kept in the volume.
WORKDIR /data
VOLUME /data
HEALTHCHECK --start-period=2m CMD ["python", "-m", "cli.health_check"]
ENTRYPOINT ["skullking"]
