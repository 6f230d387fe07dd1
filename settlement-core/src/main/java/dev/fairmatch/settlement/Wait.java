package dev.fairmatch.settlement;

/** How long a seller's earliest due item had waited when a tick began. */
public record Wait(String sellerId, long days) {}
