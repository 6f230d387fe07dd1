/** The party store on Redis. Read {@link dev.fairmatch.redis.RedisPartyStore} first. */
@NullMarked
package dev.fairmatch.redis;

import org.jspecify.annotations.NullMarked;
