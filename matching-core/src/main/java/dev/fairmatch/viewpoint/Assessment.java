package dev.fairmatch.viewpoint;

import dev.fairmatch.internal.Require;
import dev.fairmatch.viewpoint.internal.Checks;

/**
 * What a piece of content is about, and where it stands.
 *
 * @param viewpoint from 0 to 1 on the {@link Scale}
 */
public record Assessment(Keywords keywords, double viewpoint) {
    public Assessment {
        Require.present(keywords, "keywords");
        Checks.between(0, 1, viewpoint, "viewpoint");
    }
}
