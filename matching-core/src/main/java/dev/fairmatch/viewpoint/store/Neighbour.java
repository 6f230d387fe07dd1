package dev.fairmatch.viewpoint.store;

/** A stored item with its topic vector. */
public record Neighbour(StoredItem item, UnitVector topic) {}
