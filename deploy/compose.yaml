# Settings go in .env beside this file; docs/deployment.md has the steps.
name: collocant

x-collocant: &collocant
  build: ..
  volumes: [data:/data]
  init: true
  restart: unless-stopped
  stop_grace_period: 45s
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  healthcheck: {disable: true}

x-settings: &settings
  env_file: .env
  environment:
    COLLOCANT_API_KEYS: ${COLLOCANT_API_KEYS:?set it in deploy/.env to a long random key}
    COLLOCANT_REDIS_URL: redis://redis:6379/0

services:
  api:
    <<: [*collocant, *settings]
    command: collocant serve --host 0.0.0.0 --no-jobs
    healthcheck: {disable: false}
    ports: ["${PUBLISH:-127.0.0.1:8000}:8000"]
    depends_on:
      redis: {condition: service_started}
      postgres: {condition: service_healthy, required: false}

  jobs:
    <<: [*collocant, *settings]
    command: collocant worker
    depends_on:
      api: {condition: service_healthy}

  redis:
    image: redis:7-alpine
    # It holds only what can be had again.
    command: redis-server --save "" --maxmemory 512mb --maxmemory-policy allkeys-lru
    restart: unless-stopped

  postgres:
    profiles: [postgres]
    image: postgres:15-alpine
    environment:
      POSTGRES_USER: collocant
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes: [postgres:/var/lib/postgresql/data]
    restart: unless-stopped
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username collocant
      interval: 5s
      start_period: 1m

  dask:
    <<: *collocant
    profiles: [dask]
    command: dask scheduler --no-dashboard

  dask-workers:
    <<: *collocant
    profiles: [dask]
    # By default a process gets one core's share of the memory, and pauses for good if its models nearly fill that.
    command: >-
      dask worker tcp://dask:8786 --nworkers ${DASK_PROCESSES:-2} --nthreads 1
      --memory-limit ${DASK_MEMORY:-4GB} --no-dashboard
    environment: {POLARS_MAX_THREADS: 1}
    depends_on: [dask]

volumes:
  data:
  postgres:
