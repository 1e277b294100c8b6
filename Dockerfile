FROM node:24-bookworm AS build
WORKDIR /app
COPY . .
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:24-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
# The link keeps a relative path, such as data/wayfinder.db, inside the volume.
RUN install -d -o node -g node /data && ln -s /data data
ENV NODE_ENV=production DEFAULT_DATABASE_URL=/data/wayfinder.db
VOLUME /data
USER node
ENTRYPOINT ["node", "dist/src/main.js"]
CMD ["bot"]
