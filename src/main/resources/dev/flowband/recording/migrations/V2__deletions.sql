-- Recent deletions, each under a hash of the id, so that play which is recorded late does not bring anybody back.
CREATE TABLE deletion (
    game TEXT NOT NULL,
    subject_hash TEXT NOT NULL,
    deleted_at BIGINT NOT NULL,
    noted_at BIGINT NOT NULL,
    PRIMARY KEY (game, subject_hash, deleted_at)
);
CREATE INDEX deletion_by_time ON deletion (game, deleted_at);
