package dev.fairmatch.redis;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.UnifiedJedis;
import redis.clients.jedis.exceptions.JedisNoScriptException;

/** The Lua scripts, which only read and write. Each gets all of a service's {@link Key}s. */
final class Scripts {
    /** Takes a token with which to try for the lease, if any, then the number of request ids, those ids, and people. Returns the head, then a value or nil for each. */
    static final String START = """
            if ARGV[1] ~= '' then redis.call('SET', KEYS[9], ARGV[1], 'NX', 'PX', 2000) end
            local found = {redis.call('GET', KEYS[1]) or ''}
            for i = 3, #ARGV do
              found[i - 1] = redis.call('HGET', i <= ARGV[2] + 2 and KEYS[3] or KEYS[2], ARGV[i]) or ''
            end
            return found
            """;

    /** Takes the token, the old head, the new one, and {@link Writes}. Redis has no rollback, so all checks come before the first write. */
    static final String COMMIT = """
            local lease = redis.call('GET', KEYS[9])
            if lease and lease ~= ARGV[1] then return 0 end
            if lease then redis.call('DEL', KEYS[9]) end
            if (redis.call('GET', KEYS[1]) or '') ~= ARGV[2] then return 0 end
            if #ARGV == 3 then return 1 end
            for i, wanted in ipairs({'string', 'hash', 'hash', 'zset', 'zset', 'zset', 'hash', 'zset'}) do
              local found = redis.call('TYPE', KEYS[i]).ok
              if found ~= wanted and found ~= 'none' then return redis.error_reply('WRONGTYPE ' .. KEYS[i]) end
            end
            local writes, at = {{'SET', KEYS[1], ARGV[3]}}, 4
            while at <= #ARGV do
              local last = at + 2 + ARGV[at + 2]
              writes[#writes + 1] = {ARGV[at], KEYS[tonumber(ARGV[at + 1])], unpack(ARGV, at + 3, last)}
              at = last + 1
            end
            for _, write in ipairs(writes) do
              if not redis.acl_check_cmd(unpack(write)) then return redis.error_reply('NOPERM ' .. write[1] .. ' ' .. write[2]) end
            end
            for _, write in ipairs(writes) do redis.call(unpack(write)) end
            return 1
            """;

    /** Takes a person. Returns their position, their party, or nil. */
    static final String STANDING = """
            local rank = redis.call('ZRANK', KEYS[4], ARGV[1])
            if rank then return rank + 1 end
            local place = redis.call('HGET', KEYS[2], ARGV[1])
            if not place then return nil end
            local party = string.match(place, '^%d+')
            return redis.call('ZRANGE', KEYS[5], party, party, 'BYSCORE')[1]
            """;

    final UnifiedJedis redis;
    private final Map<String, String> digests = new ConcurrentHashMap<>();

    Scripts(UnifiedJedis redis) {
        this.redis = redis;
    }

    @Nullable
    Object run(String script, List<String> keys, List<String> arguments) {
        String digest = digests.get(script);
        if (digest == null) {
            digest = redis.scriptLoad(script, keys.get(0));
            digests.put(script, digest);
        }
        try {
            return redis.evalsha(digest, keys, arguments);
        } catch (JedisNoScriptException e) {
            // This node has restarted, or has not seen the script. Sending it whole also caches it.
            return redis.eval(script, keys, arguments);
        }
    }
}
