package dev.fairmatch.matching;

import java.util.function.ToDoubleFunction;

/** A lambda with a name. */
record NamedSelector(String name, ToDoubleFunction<Choice> function) implements DiversitySelector {
    @Override
    public double appeal(Choice choice) {
        return function.applyAsDouble(choice);
    }
}
