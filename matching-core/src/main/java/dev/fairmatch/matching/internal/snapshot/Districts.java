package dev.fairmatch.matching.internal.snapshot;

import dev.fairmatch.internal.Order;
import dev.fairmatch.matching.Participant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Divides members into boxes, so that a run skips whole boxes that are out of reach. A box is cut where it is emptiest,
 * which tends to keep a city whole. Boxes decide speed and never a result.
 */
final class Districts {
    private static final int AXES = 3;
    private static final int SLICES = 64;

    /** Smaller boxes would save few pairs. */
    private static final int MIN_MEMBERS_TO_CUT = 600;
    /** Nor is a box cut below this share of the market, since the table grows with the square of their number. */
    private static final double MIN_SHARE_TO_CUT = 0.002;

    private static final int MAX_DEPTH = 60;

    private final Reach reach;
    private final double usualLimit;
    private final List<Box> boxes = new ArrayList<>();
    private final int[] boxOf;

    /** Limits are rounded up to a few sizes, so that few wishes differ. */
    private record Wish(int box, double limit) {}

    private Districts(Reach reach) {
        this.reach = reach;
        this.boxOf = new int[reach.size()];
        this.usualLimit = IntStream.range(0, reach.size())
                .mapToDouble(reach::limit)
                .sorted()
                .skip(reach.size() / 2)
                .findFirst()
                .orElseThrow();
        cut(Order.upTo(reach.size()), 0);
    }

    static Optional<GroupTable> table(Reach reach, List<Participant> participants) {
        Districts districts = new Districts(reach);
        return GroupTable.of(
                districts::wish,
                member -> districts.boxOf[member],
                districts::accepts,
                StageLabel.of("filter", "distance"),
                participants);
    }

    private Wish wish(int member) {
        double limit = reach.limit(member);
        double step = Math.scalb(1.0, Math.getExponent(limit) - 1);
        return new Wish(boxOf[member], Double.isFinite(limit) ? (Math.floor(limit / step) + 1) * step : limit);
    }

    private boolean accepts(Wish wish, int box) {
        return boxes.get(wish.box).gapTo(boxes.get(box)) <= wish.limit;
    }

    private void cut(int[] members, int depth) {
        Box box = new Box(members);
        int axis = box.longestAxis();
        double length = box.high[axis] - box.low[axis];
        if (members.length < Math.max(MIN_MEMBERS_TO_CUT, MIN_SHARE_TO_CUT * reach.size())
                || length <= 2 * usualLimit
                || depth == MAX_DEPTH) {
            Arrays.stream(members).forEach(member -> boxOf[member] = boxes.size());
            boxes.add(box);
            return;
        }
        int[] counts = new int[SLICES + 1];
        IntUnaryOperator slice = member -> (int) (SLICES * (reach.coordinate(member, axis) - box.low[axis]) / length);
        Arrays.stream(members).forEach(member -> counts[slice.applyAsInt(member)]++);
        int emptiest = IntStream.range(SLICES / 4, 3 * SLICES / 4)
                .boxed()
                .min(Comparator.comparingInt(i -> counts[i]))
                .orElseThrow();
        cut(
                Arrays.stream(members)
                        .filter(member -> slice.applyAsInt(member) < emptiest)
                        .toArray(),
                depth + 1);
        cut(
                Arrays.stream(members)
                        .filter(member -> slice.applyAsInt(member) >= emptiest)
                        .toArray(),
                depth + 1);
    }

    private final class Box {
        final double[] low = {Double.MAX_VALUE, Double.MAX_VALUE, Double.MAX_VALUE};
        final double[] high = {-Double.MAX_VALUE, -Double.MAX_VALUE, -Double.MAX_VALUE};

        Box(int[] members) {
            for (int member : members) {
                for (int axis = 0; axis < AXES; axis++) {
                    low[axis] = Math.min(low[axis], reach.coordinate(member, axis));
                    high[axis] = Math.max(high[axis], reach.coordinate(member, axis));
                }
            }
        }

        int longestAxis() {
            return IntStream.range(0, AXES)
                    .boxed()
                    .max(Comparator.comparingDouble(axis -> high[axis] - low[axis]))
                    .orElseThrow();
        }

        double gapTo(Box other) {
            double squares = 0;
            for (int axis = 0; axis < AXES; axis++) {
                double gap = Math.max(0, Math.max(low[axis] - other.high[axis], other.low[axis] - high[axis]));
                squares += gap * gap;
            }
            return Math.sqrt(squares);
        }
    }
}
