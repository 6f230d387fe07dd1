package dev.fairmatch.viewpoint.store;

import java.time.Instant;

/** One keyword's embedding. */
public record StoredEmbedding(String keyword, UnitVector vector, Instant expiresAt) {}
