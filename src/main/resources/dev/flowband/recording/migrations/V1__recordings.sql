-- One schema for SQLite and PostgreSQL. Times are epoch milliseconds. In a game that adapts to groups, "player" is the
-- group. A "draw" is a stable random number below 2^31, so "draw < x" is a sample that an index can serve.

-- How far the journal has been recorded. It moves in the transaction that writes the rows, so nothing is written twice.
CREATE TABLE bookmark (
    topic TEXT NOT NULL,
    part INTEGER NOT NULL,
    next_offset BIGINT NOT NULL,
    PRIMARY KEY (topic, part)
);

-- A game's live play, or one import. Its counts spare pages from counting rows, and its row is its writers' lock.
CREATE TABLE source (
    game TEXT NOT NULL,
    source TEXT NOT NULL,
    name TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    complete INTEGER NOT NULL,
    last_at BIGINT NOT NULL DEFAULT 0,
    players BIGINT NOT NULL DEFAULT 0,
    sessions BIGINT NOT NULL DEFAULT 0,
    readings BIGINT NOT NULL DEFAULT 0,
    decisions BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (game, source)
);

CREATE TABLE sensor (
    game TEXT NOT NULL,
    source TEXT NOT NULL,
    name TEXT NOT NULL,
    type TEXT NOT NULL,
    sent INTEGER NOT NULL,
    PRIMARY KEY (game, source, name)
);

CREATE TABLE player (
    game TEXT NOT NULL,
    source TEXT NOT NULL,
    player TEXT NOT NULL,
    draw INTEGER NOT NULL,
    last_at BIGINT NOT NULL,
    sessions BIGINT NOT NULL,
    decisions BIGINT NOT NULL,
    profile BYTEA NOT NULL,
    PRIMARY KEY (game, source, player)
);
CREATE INDEX player_by_draw ON player (game, source, draw);
CREATE INDEX player_by_time ON player (game, last_at, source, player, decisions);

CREATE TABLE session (
    game TEXT NOT NULL,
    source TEXT NOT NULL,
    player TEXT NOT NULL,
    session BIGINT NOT NULL,
    name TEXT NOT NULL,
    first_n BIGINT NOT NULL,
    last_n BIGINT NOT NULL,
    first_at BIGINT NOT NULL,
    last_at BIGINT NOT NULL,
    clock BIGINT NOT NULL,
    duration BIGINT NOT NULL,
    readings BIGINT NOT NULL,
    triggers BIGINT NOT NULL,
    decisions BIGINT NOT NULL,
    PRIMARY KEY (game, source, player, session)
);
CREATE INDEX session_by_time ON session (game, last_at, source, player, session, decisions);

-- Consecutive points of one session, compressed together. A player's points are numbered by n.
CREATE TABLE stretch (
    game TEXT NOT NULL,
    source TEXT NOT NULL,
    player TEXT NOT NULL,
    first_n BIGINT NOT NULL,
    session BIGINT NOT NULL,
    draw INTEGER NOT NULL,
    first_t BIGINT NOT NULL,
    last_t BIGINT NOT NULL,
    last_at BIGINT NOT NULL,
    readings INTEGER NOT NULL,
    decisions INTEGER NOT NULL,
    points BYTEA NOT NULL,
    PRIMARY KEY (game, source, player, first_n)
);
CREATE INDEX stretch_by_draw ON stretch (game, source, draw);
CREATE INDEX stretch_by_time ON stretch (game, last_at) WHERE source = 'live';

-- Who played in which group, so that deleting a player finds all that they sent.
CREATE TABLE member (
    game TEXT NOT NULL,
    source TEXT NOT NULL,
    player TEXT NOT NULL,
    member TEXT NOT NULL,
    PRIMARY KEY (game, source, player, member)
);
CREATE INDEX member_by_name ON member (game, source, member);

-- Live Decisions again, for the feed, each with the game's latest word on it.
CREATE TABLE decision (
    game TEXT NOT NULL,
    source TEXT NOT NULL,
    player TEXT NOT NULL,
    n BIGINT NOT NULL,
    session BIGINT NOT NULL,
    version BIGINT NOT NULL,
    last_at BIGINT NOT NULL,
    decision TEXT NOT NULL,
    ack_status TEXT,
    ack_reason TEXT,
    PRIMARY KEY (game, source, player, n)
);
CREATE INDEX decision_by_time ON decision (last_at, n);
CREATE INDEX decision_by_game ON decision (game, last_at, n);

CREATE TABLE activity (
    game TEXT NOT NULL,
    minute_at BIGINT NOT NULL,
    readings BIGINT NOT NULL,
    decisions BIGINT NOT NULL,
    PRIMARY KEY (game, minute_at)
);

CREATE TABLE discovery (
    game TEXT NOT NULL PRIMARY KEY,
    player TEXT NOT NULL,
    received_at BIGINT NOT NULL,
    report BYTEA NOT NULL
);

-- Here and not in memory, so that any replica can report on a job, or cancel it.
CREATE TABLE job (
    id TEXT NOT NULL PRIMARY KEY,
    game TEXT NOT NULL,
    kind TEXT NOT NULL,
    owner TEXT NOT NULL,
    state TEXT NOT NULL,
    started_at BIGINT NOT NULL,
    updated_at BIGINT NOT NULL,
    progress DOUBLE PRECISION NOT NULL DEFAULT 0,
    readings BIGINT NOT NULL DEFAULT 0,
    result TEXT,
    problem TEXT
);
