-- Assessed content. A judge is an analyser's model together with a scale.
CREATE TABLE $schema.viewpoint_item (
    judge text COLLATE "C" NOT NULL,
    id text COLLATE "C" NOT NULL,
    title text NOT NULL,
    link text NOT NULL,
    viewpoint double precision NOT NULL CHECK (viewpoint BETWEEN 0 AND 1),
    weights jsonb NOT NULL,
    -- These two follow from the weights, and are here for finding and ordering by overlap.
    weights_length double precision NOT NULL,
    keywords text[] NOT NULL,
    -- Empty for content that has only been scored as a candidate.
    queries text[] NOT NULL,
    expires_at timestamptz NOT NULL,
    PRIMARY KEY (judge, id)
);
CREATE INDEX viewpoint_item_by_keyword ON $schema.viewpoint_item USING gin (keywords);
CREATE INDEX viewpoint_item_by_expiry ON $schema.viewpoint_item (expires_at);

-- A space is an embedding model at one length. With pgvector, each gets an index of its own.
CREATE TABLE $schema.viewpoint_topic (
    judge text COLLATE "C" NOT NULL,
    id text COLLATE "C" NOT NULL,
    space uuid NOT NULL,
    vector real[] NOT NULL,
    PRIMARY KEY (judge, id, space),
    FOREIGN KEY (judge, id) REFERENCES $schema.viewpoint_item ON DELETE CASCADE
);

CREATE TABLE $schema.viewpoint_embedding (
    space uuid NOT NULL,
    keyword text COLLATE "C" NOT NULL,
    vector real[] NOT NULL,
    expires_at timestamptz NOT NULL,
    PRIMARY KEY (space, keyword)
);
CREATE INDEX viewpoint_embedding_by_expiry ON $schema.viewpoint_embedding (expires_at);

-- Embeddings do not compress, so trying would only cost time.
ALTER TABLE $schema.viewpoint_topic ALTER vector SET STORAGE EXTERNAL;
ALTER TABLE $schema.viewpoint_embedding ALTER vector SET STORAGE EXTERNAL;

CREATE TABLE $schema.viewpoint_result (
    settings text COLLATE "C" NOT NULL,
    id text COLLATE "C" NOT NULL,
    viewpoint double precision NOT NULL,
    ranking json NOT NULL,
    expires_at timestamptz NOT NULL,
    PRIMARY KEY (settings, id)
);
CREATE INDEX viewpoint_result_by_expiry ON $schema.viewpoint_result (expires_at);
