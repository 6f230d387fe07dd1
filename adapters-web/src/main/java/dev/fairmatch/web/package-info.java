/** Outside services: models, searches and alerts. Start at {@link dev.fairmatch.web.OpenAi}, {@link dev.fairmatch.web.YouTube} or {@link dev.fairmatch.web.SlackWebhook}. */
@NullMarked
package dev.fairmatch.web;

import org.jspecify.annotations.NullMarked;
