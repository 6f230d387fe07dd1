/** Self-contained HTML pages. Read {@link dev.fairmatch.cli.report.Page} first. */
@NullMarked
package dev.fairmatch.cli.report;

import org.jspecify.annotations.NullMarked;
