package dev.fairmatch.matching.internal;

import dev.fairmatch.internal.vector.Kernel;
import dev.fairmatch.matching.RunListener;
import dev.fairmatch.matching.internal.snapshot.Rules;
import java.time.InstantSource;
import java.util.concurrent.Executor;

/** A matchmaker's rules, and the means by which it runs them, which never affect a result. */
public record Settings(
        Rules rules, Kernel kernel, int threads, Executor executor, InstantSource clock, RunListener listener) {}
