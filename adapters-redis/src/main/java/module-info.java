/** The party store on Redis. Start at {@link dev.fairmatch.redis.RedisPartyStore}. */
@SuppressWarnings({"requires-automatic", "requires-transitive-automatic"
}) // Jedis has a stable name, but no descriptor.
module dev.fairmatch.redis {
    requires transitive dev.fairmatch.matching;
    requires transitive redis.clients.jedis;
    requires static transitive org.jspecify;

    exports dev.fairmatch.redis;
}
