FROM node:22-slim AS build
WORKDIR /source
COPY . .
RUN npm pack && npm install --prefix /app ./boneyard-*.tgz

FROM node:22-slim
COPY --from=build /app /app
RUN install -d -o node -m 700 /data
USER node
ENV BONEYARD_STORE=/data/rooms.db
VOLUME /data
EXPOSE 4173
ENTRYPOINT ["/app/node_modules/.bin/boneyard", "--host", "0.0.0.0"]
