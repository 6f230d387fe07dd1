package dev.fairmatch.viewpoint.internal;

import java.util.concurrent.Executor;
import java.util.concurrent.ThreadFactory;

/** Gives each call a thread that ends with it, so there is no pool to close. The thread is virtual where the JDK has those. */
public final class ThreadPerCall implements Executor {
    private static final int FIRST_JDK_WITH_VIRTUAL_THREADS = 21;

    private final ThreadFactory threads =
            Runtime.version().feature() >= FIRST_JDK_WITH_VIRTUAL_THREADS ? virtualThreads() : Thread::new;

    @Override
    public void execute(Runnable call) {
        Thread thread = threads.newThread(call);
        thread.setName("fairmatch-viewpoint");
        thread.setDaemon(true);
        thread.start();
    }

    /** By name, since this is compiled for JDK 17. */
    private static ThreadFactory virtualThreads() {
        try {
            Object builder = Thread.class.getMethod("ofVirtual").invoke(null);
            return (ThreadFactory) Class.forName("java.lang.Thread$Builder")
                    .getMethod("factory")
                    .invoke(builder);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("this JDK should have virtual threads", e);
        }
    }
}
