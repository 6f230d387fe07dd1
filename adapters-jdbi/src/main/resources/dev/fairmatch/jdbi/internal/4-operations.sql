-- Its columns are the ones that db-scheduler expects.
CREATE TABLE $schema.scheduled_task (
    task_name text NOT NULL,
    task_instance text NOT NULL,
    task_data bytea,
    execution_time timestamptz NOT NULL,
    picked boolean NOT NULL,
    picked_by text,
    last_success timestamptz,
    last_failure timestamptz,
    consecutive_failures integer,
    last_heartbeat timestamptz,
    version bigint NOT NULL,
    priority smallint,
    PRIMARY KEY (task_name, task_instance)
);

-- What has been alerted, so that only one node does it, and only once.
CREATE TABLE $schema.alert (
    subject text COLLATE "C" PRIMARY KEY,
    tried_at timestamptz NOT NULL,
    -- The text, until it has been sent.
    unsent text
);
CREATE INDEX ON $schema.alert (tried_at) WHERE unsent IS NOT NULL;
