# Build from the top of the repository: docker build -f docs/deploy/Dockerfile -t reversi .
FROM rust:1.95-bookworm AS build
WORKDIR /src
COPY . .
RUN docs/deploy/package.sh "$(dpkg --print-architecture)"
RUN mkdir -p image/bin image/data && mkdir -m 1777 image/tmp && chown 1000:1000 image/data
RUN tar -xf target/dist/*.tar.gz -C image/bin --strip-components 1 --wildcards '*/reversi'

FROM scratch
COPY --from=build /src/image /
USER 1000:1000
ENV PATH=/bin REVERSI_LISTEN=0.0.0.0:8080 REVERSI_DB=/data/reversi.db container=docker
VOLUME /data
EXPOSE 8080
HEALTHCHECK CMD ["reversi", "health"]
CMD ["reversi"]
