FROM python:3.11-slim AS build
RUN apt-get update && apt-get install --yes --no-install-recommends gcc libc6-dev
WORKDIR /source
COPY . .
RUN python -m venv /opt/foxgeese
RUN FOXGEESE_REQUIRE_C=1 /opt/foxgeese/bin/pip install --constraint constraints.txt '.[postgresql]'

FROM python:3.11-slim
COPY --from=build /opt/foxgeese /opt/foxgeese
COPY docker/foxgeese /usr/local/bin/foxgeese
RUN install --directory --owner=10000 --group=10000 /data
USER 10000:10000
ENV FOXGEESE_HOST=0.0.0.0 FOXGEESE_TABLES=/data/tables
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=10s CMD ["foxgeese", "healthcheck"]
ENTRYPOINT ["foxgeese"]
CMD ["serve"]
