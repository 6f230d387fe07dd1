/** {@code examples/cluster/run}. Read {@link dev.fairmatch.cli.cluster.ClusterCommand} first. */
@NullMarked
package dev.fairmatch.cli.cluster;

import org.jspecify.annotations.NullMarked;
