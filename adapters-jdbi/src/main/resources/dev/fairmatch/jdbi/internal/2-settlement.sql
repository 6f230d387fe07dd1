-- Recording writes item, queue, due_count, order_totals and intake. A tick updates none of those rows,
-- and recording updates no other, so neither waits for the other. Amounts are in minor units.

-- Holds no rows. Locking a table, unlike any query, comes before a transaction's snapshot.
CREATE TABLE $schema.tick_lock ();

-- A row to lock for each seller, which can be made before anything else is known of them.
CREATE TABLE $schema.seller_lock (
    id text COLLATE "C" PRIMARY KEY
);

CREATE TABLE $schema.seller (
    id text COLLATE "C" PRIMARY KEY,
    status text NOT NULL CHECK (status IN ('ACTIVE', 'HELD')),
    weight double precision NOT NULL CHECK (weight > 0),
    delay_days integer NOT NULL CHECK (delay_days >= 0),
    minimum_payouts jsonb NOT NULL,
    turn bigint,
    fraction double precision NOT NULL,
    needs_review boolean NOT NULL
) WITH (fillfactor = 45);
CREATE INDEX ON $schema.seller (id) WHERE needs_review;

CREATE TABLE $schema.account (
    seller_id text COLLATE "C" NOT NULL REFERENCES $schema.seller,
    currency text COLLATE "C" NOT NULL,
    is_opened boolean NOT NULL,
    opening bigint NOT NULL,
    settled_items bigint NOT NULL CHECK (settled_items >= 0),
    settled_debits bigint NOT NULL CHECK (settled_debits >= 0),
    sales bigint NOT NULL CHECK (sales >= 0),
    refunds bigint NOT NULL CHECK (refunds >= 0),
    fees bigint NOT NULL,
    adjustments bigint NOT NULL,
    payouts bigint NOT NULL CHECK (payouts >= 0),
    PRIMARY KEY (seller_id, currency)
) WITH (fillfactor = 45);

CREATE TABLE $schema.intake (
    seller_id text COLLATE "C" NOT NULL,
    currency text COLLATE "C" NOT NULL,
    items bigint NOT NULL CHECK (items >= 0),
    debits bigint NOT NULL CHECK (debits >= 0),
    turnover bigint NOT NULL CHECK (turnover >= debits),
    PRIMARY KEY (seller_id, currency),
    FOREIGN KEY (seller_id, currency) REFERENCES $schema.account
) WITH (fillfactor = 70);

CREATE TABLE $schema.item (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    amount bigint NOT NULL,
    -- As charged; negative where a refund returned it.
    fee bigint NOT NULL,
    own_fee bigint CHECK (own_fee >= 0),
    day date NOT NULL,
    due date NOT NULL,
    kind text COLLATE "C" NOT NULL CHECK (kind IN ('SALE', 'REFUND', 'ADJUSTMENT')),
    key text COLLATE "C" NOT NULL,
    seller_id text COLLATE "C" NOT NULL,
    currency text COLLATE "C" NOT NULL,
    order_key text COLLATE "C",
    UNIQUE (key, kind),
    CHECK (amount >= 0 OR kind = 'ADJUSTMENT'),
    CHECK (due >= day)
);

-- The items that are not settled yet.
CREATE TABLE $schema.queue (
    id bigint NOT NULL,
    amount bigint NOT NULL,
    fee bigint NOT NULL,
    due date NOT NULL,
    seller_id text COLLATE "C" NOT NULL,
    kind text NOT NULL,
    currency text NOT NULL,
    PRIMARY KEY (seller_id, id)
) WITH (autovacuum_vacuum_scale_factor = 0.02);
CREATE INDEX ON $schema.queue (seller_id, due);
-- The condition is always true. It keeps the planner from walking all sellers' items to find one's.
CREATE INDEX ON $schema.queue (id) WHERE id > 0;

-- How many items fall due on each date, so that a tick need not count those that it cannot settle.
CREATE TABLE $schema.due_count (
    due date NOT NULL,
    seller_id text COLLATE "C" NOT NULL,
    items bigint NOT NULL CHECK (items > 0),
    PRIMARY KEY (due, seller_id)
);

CREATE TABLE $schema.order_totals (
    seller_id text COLLATE "C" NOT NULL,
    currency text COLLATE "C" NOT NULL,
    order_key text COLLATE "C" NOT NULL,
    sold bigint NOT NULL,
    fee_charged bigint NOT NULL,
    refunded bigint NOT NULL,
    fee_returned bigint NOT NULL,
    PRIMARY KEY (order_key, seller_id, currency),
    CHECK (fee_returned BETWEEN 0 AND fee_charged)
);

CREATE TABLE $schema.tick (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    day date NOT NULL,
    number integer NOT NULL,
    capacity integer NOT NULL,
    used integer NOT NULL,
    items_left bigint NOT NULL,
    served integer NOT NULL,
    passed_over integer NOT NULL,
    oldest_wait_seller text,
    oldest_wait_days bigint,
    oldest_passed_over_seller text,
    oldest_passed_over_days bigint,
    UNIQUE (day, number),
    CHECK (used BETWEEN 0 AND capacity)
);

CREATE TABLE $schema.settled_item (
    item_id bigint PRIMARY KEY,
    tick_id bigint NOT NULL
);

CREATE TABLE $schema.tick_line (
    tick_id bigint NOT NULL,
    sales bigint NOT NULL,
    refunds bigint NOT NULL,
    adjustments bigint NOT NULL,
    fees bigint NOT NULL,
    payout bigint NOT NULL CHECK (payout >= 0),
    balance bigint NOT NULL,
    place integer NOT NULL,
    items integer NOT NULL,
    seller_id text COLLATE "C" NOT NULL,
    currency text NOT NULL,
    PRIMARY KEY (tick_id, place),
    CHECK (payout = 0 OR balance >= 0)
);
CREATE INDEX ON $schema.tick_line (seller_id);

CREATE TABLE $schema.payout (
    number bigint GENERATED ALWAYS AS IDENTITY,
    amount bigint NOT NULL CHECK (amount > 0),
    first_sent timestamptz,
    not_before timestamptz NOT NULL,
    tick_day date NOT NULL,
    tick_number integer NOT NULL,
    key text COLLATE "C" PRIMARY KEY,
    seller_id text COLLATE "C" NOT NULL,
    currency text COLLATE "C" NOT NULL,
    status text COLLATE "C" NOT NULL CHECK (status IN ('PENDING', 'UNKNOWN', 'NEEDS_OPERATOR', 'ACCEPTED', 'PAID',
                                                       'REJECTED', 'RETURNED', 'CANCELLED', 'CONTRADICTED')),
    UNIQUE (seller_id, currency, tick_day, tick_number)
);
CREATE INDEX ON $schema.payout (status);
CREATE INDEX ON $schema.payout (not_before, key) WHERE status IN ('PENDING', 'UNKNOWN');

CREATE FUNCTION $schema.refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION 'what % records is final', TG_TABLE_NAME USING ERRCODE = 'integrity_constraint_violation';
END
$$;
CREATE TRIGGER is_final BEFORE UPDATE OR DELETE ON $schema.item EXECUTE FUNCTION $schema.refuse_change();
CREATE TRIGGER is_final BEFORE UPDATE OR DELETE ON $schema.settled_item EXECUTE FUNCTION $schema.refuse_change();
CREATE TRIGGER is_final BEFORE UPDATE OF key, seller_id, currency, amount OR DELETE ON $schema.payout
    EXECUTE FUNCTION $schema.refuse_change();
