package dev.fairmatch.matching.internal;

import dev.fairmatch.internal.Order;
import dev.fairmatch.internal.Workers;
import dev.fairmatch.matching.internal.snapshot.Snapshot;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A run's rows, held as arrays in the order of member ids. Records are made only as they are read. */
public final class ResultRows<T> {
    private final String[] ids;
    private final int[] starts;
    private final int[] partners;
    private final short[] labels;
    private final double[] scores;
    private final RowFactory<T> factory;

    /** Makes the public form of a row. Its label is a slot's number or a rank. */
    @FunctionalInterface
    interface RowFactory<T> {
        T make(String memberId, String partnerId, int label, double score);
    }

    /** Copies {@code count} rows for each member. Partners and labels are asked for by member and place. */
    ResultRows(
            Snapshot snapshot,
            Workers workers,
            IntUnaryOperator count,
            IntBinaryOperator partner,
            IntBinaryOperator label,
            RowFactory<T> factory) {
        int size = snapshot.size();
        this.factory = factory;
        this.ids = new String[size];
        this.starts = new int[size + 1];

        int[] idPlaces = new int[size];

        workers.forEachItem(size, place -> {
            int member = snapshot.byId(place);
            ids[place] = snapshot.participant(member).id();
            idPlaces[member] = place;
            starts[place + 1] = count.applyAsInt(member);
        });
        for (int place = 0; place < size; place++) {
            starts[place + 1] = Math.addExact(starts[place], starts[place + 1]);
        }
        this.partners = new int[starts[size]];
        this.labels = new short[starts[size]];
        this.scores = new double[starts[size]];
        workers.forEachItem(size, member -> {
            int first = starts[idPlaces[member]];
            for (int place = 0; place < count.applyAsInt(member); place++) {
                int other = partner.applyAsInt(member, place);
                partners[first + place] = idPlaces[other];
                labels[first + place] = (short) label.applyAsInt(member, place);
                scores[first + place] = snapshot.score(member, other);
            }
        });
    }

    public List<T> of(String memberId) {
        int place = Arrays.binarySearch(ids, memberId);
        return place < 0 ? List.of() : rowsAt(place).toList();
    }

    public Stream<T> stream() {
        return IntStream.range(0, ids.length).boxed().flatMap(this::rowsAt);
    }

    /** Visits each pair of mutual rows once, from the end with the lower id. */
    public void forEachPair(PairVisitor<T> visitor) {
        for (int member = 0; member < ids.length; member++) {
            for (int row = starts[member]; row < starts[member + 1]; row++) {
                int partner = partners[row];
                if (member < partner) {
                    int mirror = starts[partner];
                    while (partners[mirror] != member) {
                        mirror++;
                    }
                    visitor.visit(row(member, row), row - starts[member], mirror - starts[partner]);
                }
            }
        }
    }

    /** Receives a row, with its place among its member's rows and its mirror's place among the partner's. */
    @FunctionalInterface
    public interface PairVisitor<T> {
        void visit(T row, int place, int mirrorPlace);
    }

    int size() {
        return partners.length;
    }

    int membersWithRows() {
        return Order.filter(Order.upTo(ids.length), place -> starts[place] < starts[place + 1]).length;
    }

    private Stream<T> rowsAt(int place) {
        return IntStream.range(starts[place], starts[place + 1]).mapToObj(row -> row(place, row));
    }

    private T row(int place, int row) {
        return factory.make(ids[place], ids[partners[row]], labels[row], scores[row]);
    }
}
