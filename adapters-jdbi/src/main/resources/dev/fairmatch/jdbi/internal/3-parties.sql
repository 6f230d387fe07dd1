-- Every change to a service holds this row's lock.
CREATE TABLE $schema.party_service (
    service text COLLATE "C" PRIMARY KEY,
    last_event bigint NOT NULL DEFAULT 0,
    last_join bigint NOT NULL DEFAULT 0,
    last_party bigint NOT NULL DEFAULT 0,
    waiting bigint NOT NULL DEFAULT 0,
    free_seats bigint NOT NULL DEFAULT 0,
    CHECK (least(waiting, free_seats) = 0)
) WITH (fillfactor = 50);

CREATE TABLE $schema.party (
    service text COLLATE "C" NOT NULL,
    number bigint NOT NULL,
    leader text NOT NULL,
    seats integer NOT NULL,
    members text[] NOT NULL,
    join_numbers bigint[] NOT NULL,
    PRIMARY KEY (service, number),
    CHECK (cardinality(members) <= seats AND cardinality(members) = cardinality(join_numbers))
);
CREATE INDEX ON $schema.party (service, number) WHERE cardinality(members) < seats;

-- A waiter has the party 0, and a leader the join number 0.
CREATE TABLE $schema.party_place (
    service text COLLATE "C" NOT NULL,
    person text COLLATE "C" NOT NULL,
    party bigint NOT NULL,
    join_number bigint NOT NULL,
    PRIMARY KEY (person, service)
);
CREATE UNIQUE INDEX ON $schema.party_place (service, join_number) WHERE party = 0;

-- How many wait whose join_number >> bits is the bucket. A position is then a few short sums, and not a count of all ahead.
CREATE TABLE $schema.party_tally (
    service text COLLATE "C" NOT NULL,
    bits integer NOT NULL,
    bucket bigint NOT NULL,
    waiting bigint NOT NULL,
    PRIMARY KEY (service, bits, bucket)
) WITH (fillfactor = 70);

CREATE TABLE $schema.party_event (
    service text COLLATE "C" NOT NULL,
    number bigint NOT NULL,
    type text NOT NULL CHECK (type IN ('OPENED', 'JOINED', 'SEATED', 'CANCELLED', 'LEFT', 'REMOVED', 'DISBANDED', 'DISPLACED')),
    person text NOT NULL,
    party bigint,
    request_id text NOT NULL,
    happened_at timestamptz NOT NULL,
    PRIMARY KEY (service, number)
);
CREATE INDEX ON $schema.party_event (service, party, number) WHERE party IS NOT NULL;

CREATE TABLE $schema.party_receipt (
    service text COLLATE "C" NOT NULL,
    request_id text COLLATE "C" NOT NULL,
    command text NOT NULL,
    last_event bigint NOT NULL,
    events integer NOT NULL,
    PRIMARY KEY (request_id, service)
);
