-- The application's own tables. fairmatch keeps its own in the schema "fairmatch".

CREATE TABLE IF NOT EXISTS members (
    id text PRIMARY KEY,
    login text NOT NULL UNIQUE,
    password_hash text NOT NULL,
    name text NOT NULL,
    gender text NOT NULL,
    seeks text NOT NULL,
    born date NOT NULL,
    ocean double precision[] NOT NULL,
    closed_at timestamptz
);

CREATE TABLE IF NOT EXISTS orders (
    id text PRIMARY KEY,
    seller_id text NOT NULL,
    amount numeric NOT NULL,
    currency text NOT NULL,
    sold_on date NOT NULL
);
