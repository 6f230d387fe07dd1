/** Where analyses, embeddings and results are kept. Start at {@link dev.fairmatch.viewpoint.store.ViewpointStore}. */
@NullMarked
package dev.fairmatch.viewpoint.store;

import org.jspecify.annotations.NullMarked;
