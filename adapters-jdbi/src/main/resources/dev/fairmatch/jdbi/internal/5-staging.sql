-- What a run across machines shares while it lasts. None of it is logged: it is quick to write, and no backup of the log
-- or replica ever holds it. A crash of the server empties all these tables together, and the run starts again.

-- The frozen snapshot. There is at most one.
CREATE UNLOGGED TABLE $schema.staging (
    id bigint PRIMARY KEY,
    day date NOT NULL,
    rules text NOT NULL,
    partitions integer NOT NULL,
    -- Null until the manager has prepared the run, which workers do meanwhile.
    fingerprint text,
    -- The latest publication and erasure that it allows for.
    publication bigint NOT NULL,
    erasure bigint NOT NULL,
    inactive integer NOT NULL,
    faulty integer NOT NULL,
    faults jsonb NOT NULL,
    -- Null once an erasure has removed the chunks.
    frozen_at timestamptz
);

-- Members, blocks and history, packed. Compressing them would cost more than it saves.
CREATE UNLOGGED TABLE $schema.staged_chunk (
    staging_id bigint NOT NULL REFERENCES $schema.staging ON DELETE CASCADE,
    content bytea NOT NULL
);
ALTER TABLE $schema.staged_chunk ALTER content SET STORAGE EXTERNAL;

-- A result holds positions in the snapshot, and no id or trait.
CREATE UNLOGGED TABLE $schema.staged_partition (
    staging_id bigint NOT NULL REFERENCES $schema.staging ON DELETE CASCADE,
    number integer NOT NULL,
    result bytea,
    scored_by text,
    failures integer NOT NULL DEFAULT 0,
    failure text,
    PRIMARY KEY (staging_id, number)
);
ALTER TABLE $schema.staged_partition ALTER result SET STORAGE EXTERNAL;

CREATE UNLOGGED TABLE $schema.staged_worker (
    staging_id bigint NOT NULL REFERENCES $schema.staging ON DELETE CASCADE,
    name text NOT NULL,
    -- Past this it is taken for lost, and its partition is free.
    alive_until timestamptz NOT NULL,
    partition integer,
    refusal text,
    -- It came after an erasure had removed the chunks.
    is_late boolean NOT NULL DEFAULT false,
    PRIMARY KEY (staging_id, name)
);

-- Requests to workers. Its columns are the ones that Spring Integration expects; the region is the staging's id.
CREATE UNLOGGED TABLE $schema.staged_channel_message (
    message_id char(36) NOT NULL,
    group_key char(36) NOT NULL,
    created_date bigint NOT NULL,
    message_priority bigint,
    message_sequence bigint GENERATED ALWAYS AS IDENTITY,
    message_content bytea,
    region varchar(100) NOT NULL,
    PRIMARY KEY (region, group_key, created_date, message_sequence)
);

-- Every machine must see the same members, so one cannot be taken out: an erasure removes all the chunks. Machines that
-- have begun to read them carry on, and publishing drops the member's pairs. A new snapshot gets a second for workers to
-- begin, or erasures that queued up while it was written could remove each one before anybody saw it.
CREATE FUNCTION $schema.drop_staged_members() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM pg_sleep_until(frozen_at + interval '1 second') FROM $schema.staging WHERE frozen_at <= clock_timestamp();
    UPDATE $schema.staging SET frozen_at = NULL, faults = '{}' WHERE frozen_at IS NOT NULL;
    DELETE FROM $schema.staged_chunk;
    RETURN NULL;
END $$;
CREATE TRIGGER drop_staged_members AFTER INSERT ON $schema.erasure
    FOR EACH ROW EXECUTE FUNCTION $schema.drop_staged_members();
