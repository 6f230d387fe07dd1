-- Ids are compared as bytes, which is faster than any locale and is not changed by a system upgrade.

CREATE TABLE $schema.member (
    id text COLLATE "C" PRIMARY KEY,
    gender text NOT NULL,
    age integer,
    birth_date date,
    seeks text,
    min_age integer,
    max_age integer,
    traits double precision[],
    attributes json,
    latitude double precision,
    longitude double precision,
    max_km double precision,
    max_matches integer,
    active boolean NOT NULL,
    visible boolean NOT NULL,
    CHECK ((age IS NULL) <> (birth_date IS NULL))
);

-- What the places of member.traits mean.
CREATE TABLE $schema.trait_name (
    place integer PRIMARY KEY,
    name text NOT NULL UNIQUE
);

CREATE TABLE $schema.block (
    member_id text COLLATE "C" NOT NULL,
    blocked_id text COLLATE "C" NOT NULL,
    PRIMARY KEY (member_id, blocked_id)
);
CREATE INDEX ON $schema.block (blocked_id);

-- Only a hash is left of an erased member: enough to turn their id away.
CREATE TABLE $schema.erasure (
    id_hash bytea PRIMARY KEY,
    number bigint GENERATED ALWAYS AS IDENTITY UNIQUE
);

CREATE TABLE $schema.run (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    day date NOT NULL,
    is_top_up boolean NOT NULL,
    status text NOT NULL CHECK (status IN ('STARTED', 'COMPLETE', 'FAILED', 'WITHDRAWN')),
    started_at timestamptz NOT NULL,
    ended_at timestamptz,
    -- Rises in the order in which runs were published or withdrawn.
    publication bigint UNIQUE,
    -- Whether last_introduction stands in for this day's pairs.
    is_summarised boolean NOT NULL DEFAULT false,
    rules text NOT NULL,
    participants integer NOT NULL DEFAULT 0,
    excluded jsonb NOT NULL DEFAULT '{}',
    served integer NOT NULL DEFAULT 0,
    pairs integer NOT NULL DEFAULT 0,
    faulty integer NOT NULL DEFAULT 0,
    -- The first few: the column at fault, by member id.
    faults jsonb NOT NULL DEFAULT '{}',
    failure text,
    CHECK (status <> 'COMPLETE' OR publication IS NOT NULL)
);
CREATE UNIQUE INDEX run_once_a_day ON $schema.run (day) WHERE status = 'COMPLETE' AND NOT is_top_up;
CREATE VIEW $schema.matched_day AS
    SELECT day, is_summarised FROM $schema.run WHERE status = 'COMPLETE' AND NOT is_top_up;

-- Both full indexes start with the day, so writing one costs the same however many are stored.
CREATE TABLE $schema.pair (
    score double precision NOT NULL,
    day date NOT NULL,
    a_place integer NOT NULL,
    b_place integer NOT NULL,
    a_accepted boolean NOT NULL DEFAULT false,
    b_accepted boolean NOT NULL DEFAULT false,
    a_seen boolean NOT NULL DEFAULT false,
    b_seen boolean NOT NULL DEFAULT false,
    a text COLLATE "C" NOT NULL,
    b text COLLATE "C" NOT NULL,
    slot text NOT NULL,
    outcome text CHECK (outcome IN ('MATCHED', 'DECLINED')),
    PRIMARY KEY (day, a, b),
    CHECK (a < b),
    CHECK ((a_accepted AND b_accepted) = (outcome IS NOT DISTINCT FROM 'MATCHED'))
);
CREATE INDEX ON $schema.pair (day, b);
CREATE INDEX ON $schema.pair (a) WHERE outcome IS NOT NULL;
CREATE INDEX ON $schema.pair (b) WHERE outcome IS NOT NULL;

-- A row for each end of a pair. Publishing a day is what expires the earlier ones, so no pair is rewritten for it.
CREATE VIEW $schema.introduction AS
    SELECT side.*,
           coalesce(outcome, CASE WHEN day < (SELECT max(day) FROM $schema.matched_day)
                                  THEN 'EXPIRED' ELSE 'PENDING' END) AS status
    FROM (SELECT day, a, b, a_place, a_accepted, a_seen, slot, score, outcome FROM $schema.pair
          UNION ALL
          SELECT day, b, a, b_place, b_accepted, b_seen, slot, score, outcome FROM $schema.pair
    ) AS side (day, member_id, partner_id, place, accepted, seen, slot, score, outcome);

-- Introductions that the host made before it moved in.
CREATE TABLE $schema.imported_pair (
    a text COLLATE "C" NOT NULL,
    b text COLLATE "C" NOT NULL,
    day date NOT NULL,
    for_good boolean NOT NULL,
    PRIMARY KEY (a, b, day),
    CHECK (a <= b)
);
CREATE INDEX ON $schema.imported_pair (b);

-- How long members have waited, for those whose last pair is too old for a run to read.
CREATE TABLE $schema.last_introduction (
    member_id text COLLATE "C" PRIMARY KEY,
    day date NOT NULL
);
