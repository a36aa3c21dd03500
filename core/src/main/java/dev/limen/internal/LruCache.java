package dev.limen.internal;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The few costly values that were last asked for. Threads that want one value wait for one of them to make it. */
public final class LruCache<V> {
    private final int capacity;
    private final Map<Object, CacheSlot<V>> slots = new LinkedHashMap<>(4, 0.75f, true);

    public LruCache(int capacity) {
        this.capacity = capacity;
    }

    public V get(Object key, Supplier<V> make) {
        return slot(key).get(make);
    }

    private synchronized CacheSlot<V> slot(Object key) {
        CacheSlot<V> slot = slots.computeIfAbsent(key, absent -> new CacheSlot<>());
        if (slots.size() > capacity) {
            slots.remove(slots.keySet().iterator().next());
        }
        return slot;
    }

    private static final class CacheSlot<V> {
        private @Nullable V value;

        synchronized V get(Supplier<V> make) {
            if (value == null) {
                value = make.get();
            }
            return value;
        }
    }
}
