# From the top of the repository: docker build -f docker/Dockerfile -t ouro .
FROM debian:bookworm-slim AS build
RUN apt-get update && apt-get install -y --no-install-recommends make
WORKDIR /src
COPY . .
RUN make deb && mv build/ouro_*.deb /ouro.deb

FROM debian:bookworm-slim
COPY --from=build /ouro.deb /tmp/ouro.deb
RUN apt-get update && apt-get install -y --no-install-recommends /tmp/ouro.deb \
    && apt-get clean && rm -rf /tmp/ouro.deb /var/lib/apt/lists/*
USER 65534:65534
EXPOSE 7878 8000
HEALTHCHECK --interval=10s --timeout=3s \
    CMD ["bash", "-c", "exec 3<>/dev/tcp/127.0.0.1/7878 && echo '{\"op\":\"ping\"}' >&3 && head -1 <&3 | grep -q pong"]
ENTRYPOINT ["ouro"]
CMD ["serve", "--host", "0.0.0.0"]
