package dev.fairmatch.internal.commit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.Test;

class GroupCommitTest {
    @Test
    void aCommitThatAnInterruptStoppedIsMadeAgain() {
        Iterator<Boolean> stops = List.of(true, false).iterator();
        GroupCommit<String, Integer, Integer> commits = new GroupCommit<>(
                (key, items) -> {
                    if (stops.next()) {
                        Thread.currentThread().interrupt();
                        throw new IllegalStateException("interrupted");
                    }
                    return items;
                },
                3);

        assertThat(List.of(commits.submit("key", 7), Thread.interrupted())).containsExactly(7, true);
    }

    @Test
    void thoseWhoComeDuringACommitShareTheNextAndItsFailure() throws InterruptedException {
        CompletableFuture<Void> release = new CompletableFuture<>();
        List<Integer> sizes = Collections.synchronizedList(new ArrayList<>());
        GroupCommit<String, Integer, Integer> commits = new GroupCommit<>(
                (key, items) -> {
                    sizes.add(items.size());
                    release.join();
                    assertThat(Thread.currentThread().isInterrupted()).isFalse();
                    if (items.contains(2)) {
                        throw new IllegalStateException("failed");
                    }
                    return items.stream().map(item -> -item).toList();
                },
                3);
        Map<Integer, Object> results = new ConcurrentHashMap<>();
        List<Thread> callers = new ArrayList<>();
        for (int item : List.of(1, 2, 3, 4, 5, 6)) {
            Thread caller = new Thread(() -> {
                Thread.currentThread().interrupt();
                try {
                    results.put(item, List.of(commits.submit("key", item), Thread.interrupted()));
                } catch (IllegalStateException e) {
                    results.put(item, e.getMessage());
                }
            });
            callers.add(caller);
            caller.start();
            while (caller.getState() != Thread.State.WAITING) {
                Thread.onSpinWait();
            }
        }

        release.complete(null);
        for (Thread caller : callers) {
            caller.join();
        }

        assertThat(sizes).containsExactly(1, 3, 2);
        assertThat(results)
                .isEqualTo(Map.of(
                        1,
                        List.of(-1, true),
                        2,
                        "failed",
                        3,
                        "failed",
                        4,
                        "failed",
                        5,
                        List.of(-5, true),
                        6,
                        List.of(-6, true)));
    }
}
